// Draws a path with a click for each point. What it carries shows all along, and the whole is one step.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/RayCastIndex.h"
#include "ui/tools/Tool.h"

namespace diorama {

class Workspace;

class PathTool : public Tool {
public:
    /// Each path is a copy of this one. It may repeat a prefab or an object.
    PathTool(Workspace& workspace, Node path, Key repeated = noKey);

    void hover(const std::optional<Pointer>& pointer) override;
    void click(const Pointer& press, bool isDouble) override;
    /// Enter finishes, Backspace takes back a point, and Escape drops what is drawn.
    bool takesKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    std::optional<NodeHit> spotAt(const Pointer& pointer) const;
    bool isOnPoint(qsizetype index, QPointF pixel) const;
    Result<Edit> edit(const QList<glm::dvec3>& points, bool isClosed, KeySource& freshKeys) const;
    void showPreview();
    void commit(bool isClosed);
    void startOver();

    Workspace& m_workspace;
    Node m_path;
    Key m_repeated;
    QList<glm::dvec3> m_points;
    /// Whether all the points so far are on a terrain.
    bool m_isOnLand = true;
    std::optional<NodeHit> m_aim;
    bool m_aimsAtStart = false;
    /// Those of the preview, which keeps them from one move to the next. They never enter the scene.
    KeySource m_previewKeys;
};

} // namespace diorama
