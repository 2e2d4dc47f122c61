// The hierarchy of the scene, under a search field.
#pragma once

#include <QWidget>

namespace diorama {

class Workspace;

class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinerPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Puts the keyboard in the search field.
    void startSearch();
    /// Opens the name of the node that was selected last for typing.
    void startRename();
};

} // namespace diorama
