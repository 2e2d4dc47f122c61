// The tool that is on unless another is. It selects, and moves, turns or scales the selection by the gizmo.
#pragma once

#include "ui/tools/Tool.h"
#include "ui/tools/transform/Gizmo.h"

namespace diorama {

class SelectTool : public Tool {
public:
    explicit SelectTool(Workspace& workspace) : m_workspace(workspace) {}

    /// The selection, the scene or the settings have changed.
    void forgetFrame() { m_isFrameKnown = false; }

    void hover(const std::optional<Pointer>& pointer) override;
    void click(const Pointer& press, bool isDouble) override;
    /// With Alt too, on a handle or a vertex, where it drags copies.
    bool takes(const Pointer& press) const override;
    bool hasDrags() const override { return true; }
    std::unique_ptr<Gesture> beginDrag(const Pointer& press) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    Gizmo gizmo() const;
    std::optional<Handle> handleAt(QPointF pixel) const { return gizmo().handleAt(pixel); }
    bool isOnVertex(const Pointer& press) const;

    Workspace& m_workspace;
    std::optional<Pointer> m_pointer;
    std::optional<glm::dvec3> m_vertex;
    /// Kept, because it takes time in proportion to the selection.
    mutable std::optional<GizmoFrame> m_frame;
    mutable bool m_isFrameKnown = false;
};

} // namespace diorama
