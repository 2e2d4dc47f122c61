// The fields of the selected nodes, or of the scene's environment while nothing is selected.
#pragma once

#include <QWidget>

namespace diorama {

class Workspace;

class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace diorama
