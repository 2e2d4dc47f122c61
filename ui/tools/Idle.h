// What the view offers between gestures: the gizmo, the axis widget, the hover highlight and the hint.
#pragma once

#include "ui/tools/Gesture.h"
#include "ui/tools/transform/Gizmo.h"

namespace diorama {

class Idle {
public:
    explicit Idle(Workspace& workspace) : m_workspace(workspace) {}

    /// The selection, the scene or the settings have changed.
    void forgetFrame() { m_isFrameKnown = false; }
    /// Nothing once it has left the view, or a gesture has it.
    void hover(const std::optional<Pointer>& pointer);

    std::optional<Handle> handleAt(QPointF pixel) const { return gizmo().handleAt(pixel); }

    void drawGizmo(Overlay& overlay) const;
    /// The axis widget, and a word on a view that is not the usual one.
    void drawSurroundings(Overlay& overlay) const;
    QString hint() const;

private:
    Gizmo gizmo() const;

    Workspace& m_workspace;
    std::optional<Pointer> m_pointer;
    std::optional<glm::dvec3> m_vertex;
    /// Kept, because it takes time in proportion to the selection.
    mutable std::optional<GizmoFrame> m_frame;
    mutable bool m_isFrameKnown = false;
};

} // namespace diorama
