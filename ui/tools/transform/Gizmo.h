// The handles of one tool, laid out on the screen at a constant size. What is drawn is what can be taken.
#pragma once

#include "ui/tools/Overlay.h"
#include "ui/tools/transform/Handle.h"

#include <QLineF>
#include <QPolygonF>

namespace diorama {

/// The length of an arrow that lies across the view, in pixels.
inline constexpr double gizmoSize = 96;
inline constexpr double ringRadius = 0.85 * gizmoSize;

class Gizmo {
public:
    /// It has no handles if the tool is Select, or the frame is behind the eye.
    Gizmo(const ViewCamera& camera, const GizmoFrame& frame, GizmoMode mode);

    std::optional<Handle> handleAt(QPointF pixel) const;
    /// A pixel at which the handle can be taken; nothing while it is seen end on, and so hidden.
    std::optional<QPointF> gripOf(Handle handle) const;

    void draw(Overlay& overlay, std::optional<Handle> highlighted) const;
    void drawOnly(Overlay& overlay, Handle handle) const;

private:
    struct Part {
        Handle handle;
        QPointF grip;
        QList<QLineF> lines;
        QPolygonF area;
    };

    void addAxis(int axis, GizmoMode mode);
    void addPlane(int axis);
    void addRing(int axis);
    void addFree(double radius, bool isFilled);
    static void draw(Overlay& overlay, const Part& part, bool isHighlighted);

    glm::dmat3 m_axes;
    ScreenFrame m_screen;
    /// Later ones lie on top.
    QList<Part> m_parts;
};

} // namespace diorama
