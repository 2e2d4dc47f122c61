#include "ui/tools/transform/Gizmo.h"

#include "ui/tools/Drawing.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace diorama {
namespace {

constexpr double handleReach = 9;
constexpr double freeHandleRadius = 9;
constexpr int ringSegments = 64;

double angleOfSegment(int segment) {
    return 2 * std::numbers::pi * segment / ringSegments;
}

double distanceToLine(QPointF pixel, const QLineF& line) {
    const QPointF direction = directionOf(line.p2() - line.p1());
    const double along = std::clamp(QPointF::dotProduct(pixel - line.p1(), direction), 0.0, line.length());
    return lengthOf(line.p1() + direction * along - pixel);
}

} // namespace

Gizmo::Gizmo(const ViewCamera& camera, const GizmoFrame& frame, GizmoMode mode) : m_axes(frame.axes) {
    const auto screen = ScreenFrame::at(camera, frame.origin);
    if (!screen || mode == GizmoMode::Select) {
        return;
    }
    m_screen = *screen;
    if (mode == GizmoMode::Rotate) {
        addFree(gizmoSize * 1.05, false);
        for (int axis = 0; axis < 3; ++axis) {
            addRing(axis);
        }
        return;
    }
    for (int axis = 0; axis < 3; ++axis) {
        addPlane(axis);
    }
    for (int axis = 0; axis < 3; ++axis) {
        addAxis(axis, mode);
    }
    addFree(freeHandleRadius, true);
}

std::optional<Handle> Gizmo::handleAt(QPointF pixel) const {
    std::optional<Handle> nearest;
    double nearestGap = handleReach;
    for (const Part& part : m_parts) {
        // Being right on a line counts for more than being somewhere on a square behind it.
        double gap = part.area.containsPoint(pixel, Qt::OddEvenFill) ? 2 : 2 * handleReach;
        gap = std::min(gap, lengthOf(pixel - part.grip));
        for (const QLineF& line : part.lines) {
            gap = std::min(gap, distanceToLine(pixel, line));
        }
        if (gap <= nearestGap) {
            nearest = part.handle;
            nearestGap = gap;
        }
    }
    return nearest;
}

std::optional<QPointF> Gizmo::gripOf(Handle handle) const {
    const auto part = std::ranges::find(m_parts, handle, &Part::handle);
    return part == m_parts.end() ? std::nullopt : std::optional(part->grip);
}

void Gizmo::draw(Overlay& overlay, std::optional<Handle> highlighted) const {
    for (const Part& part : m_parts) {
        draw(overlay, part, part.handle == highlighted);
    }
}

void Gizmo::drawOnly(Overlay& overlay, Handle handle) const {
    if (const auto part = std::ranges::find(m_parts, handle, &Part::handle); part != m_parts.end()) {
        draw(overlay, *part, true);
    }
}

void Gizmo::addAxis(int axis, GizmoMode mode) {
    if (std::abs(glm::dot(m_axes[axis], m_screen.toViewer)) > 0.97) {
        return;
    }
    const QPointF shaft = m_screen.along(m_axes[axis]) * gizmoSize;
    const QPointF ahead = directionOf(shaft);
    const QPointF aside = perpendicularTo(ahead);
    const QPointF end = m_screen.centre + shaft;
    Part part{{Handle::Shape::Axis, axis}, end};
    part.lines = {{m_screen.centre + ahead * (freeHandleRadius + 5), end - ahead * 6}};
    if (mode == GizmoMode::Move) {
        part.area << end + ahead * 13 << end - ahead * 4 + aside * 6 << end - ahead * 4 - aside * 6;
    } else {
        part.area << end + (ahead + aside) * 5.5 << end + (ahead - aside) * 5.5 << end - (ahead + aside) * 5.5
                  << end - (ahead - aside) * 5.5;
    }
    m_parts.append(part);
}

void Gizmo::addPlane(int axis) {
    if (std::abs(glm::dot(m_axes[axis], m_screen.toViewer)) < 0.2) {
        return;
    }
    // On the viewer's side, where the three squares never overlap.
    const auto side = [&](glm::dvec3 along) {
        return m_screen.along(along) * (glm::dot(along, m_screen.toViewer) < -1e-6 ? -gizmoSize : gizmoSize);
    };
    const QPointF first = side(m_axes[(axis + 1) % 3]);
    const QPointF second = side(m_axes[(axis + 2) % 3]);
    const auto at = [&](double across, double up) { return m_screen.centre + first * across + second * up; };
    Part part{{Handle::Shape::Plane, axis}, at(0.42, 0.42)};
    part.area << at(0.3, 0.3) << at(0.54, 0.3) << at(0.54, 0.54) << at(0.3, 0.54);
    m_parts.append(part);
}

void Gizmo::addRing(int axis) {
    const auto spoke = [&](int segment) {
        const double angle = angleOfSegment(segment);
        return m_axes[(axis + 1) % 3] * std::cos(angle) + m_axes[(axis + 2) % 3] * std::sin(angle);
    };
    const auto at = [&](int segment) {
        return m_screen.centre + m_screen.along(spoke(segment)) * ringRadius;
    };
    Part part{{Handle::Shape::Axis, axis}};
    double bestGrip = -1;
    for (int segment = 0; segment < ringSegments; ++segment) {
        const double nearness = glm::dot(spoke(segment), m_screen.toViewer);
        if (nearness > -0.25) {
            part.lines.append({at(segment), at(segment + 1)});
        }
        // Midway between two axes, no other ring crosses it.
        if (segment % (ringSegments / 4) == ringSegments / 8 && nearness > bestGrip) {
            bestGrip = nearness;
            part.grip = at(segment);
        }
    }
    m_parts.append(part);
}

void Gizmo::addFree(double radius, bool isFilled) {
    const auto at = [&](int segment) {
        const double angle = angleOfSegment(segment);
        return m_screen.centre + QPointF(std::cos(angle), std::sin(angle)) * radius;
    };
    Part part{{Handle::Shape::Free}, isFilled ? m_screen.centre : at(ringSegments / 8)};
    const int stride = isFilled ? 4 : 1;
    for (int segment = 0; segment < ringSegments; segment += stride) {
        part.lines.append({at(segment), at(segment + stride)});
        if (isFilled) {
            part.area << at(segment);
        }
    }
    m_parts.append(part);
}

void Gizmo::draw(Overlay& overlay, const Part& part, bool isHighlighted) {
    const bool isAxis = part.handle.shape == Handle::Shape::Axis;
    const QColor own = part.handle.shape == Handle::Shape::Free ? neutralColor : axisColor(part.handle.axis);
    const QColor color = isHighlighted ? highlightColor : own;
    fillPolygon(overlay, part.area, isAxis ? color : faded(color, isHighlighted ? 0.7 : 0.4));
    // A dark edge keeps a line in sight on a surface of its own colour.
    const double width = (isAxis ? 2.75 : 1.75) + (isHighlighted ? 1 : 0);
    for (const QLineF& line : part.lines) {
        overlay.lines.append({line.p1(), line.p2(), color.darker(240), width + 1.75});
    }
    for (const QLineF& line : part.lines) {
        overlay.lines.append({line.p1(), line.p2(), color, width});
    }
    if (part.handle.shape != Handle::Shape::Free) {
        outlinePolygon(overlay, part.area, isAxis ? color.darker(200) : color, isAxis ? 1 : 1.5);
    }
}

} // namespace diorama
