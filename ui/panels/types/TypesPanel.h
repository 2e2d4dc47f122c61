// The scene's types, under a search field. The inspector edits the one that is selected.
#pragma once

#include <QWidget>

namespace diorama {

class Workspace;

class TypesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TypesPanel(Workspace& workspace);

    QSize sizeHint() const override { return {260, 240}; }
};

} // namespace diorama
