// The scene's prefabs, under a search field.
#pragma once

#include <QWidget>

namespace diorama {

class ToolController;
class Workspace;

class PrefabsPanel : public QWidget {
    Q_OBJECT

public:
    /// Prefabs are dragged into the viewport.
    PrefabsPanel(Workspace& workspace, ToolController& tools, QWidget& viewport);

    QSize sizeHint() const override { return {260, 240}; }
};

} // namespace diorama
