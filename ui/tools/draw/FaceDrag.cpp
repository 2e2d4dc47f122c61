#include "ui/tools/draw/FaceDrag.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/measure/LengthText.h"
#include "ui/tools/transform/DragConstraint.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

constexpr qsizetype maxHighlightedSides = 200;

} // namespace

void drawSides(Overlay& overlay, const Workspace& workspace, const QList<ShapeSide>& sides) {
    for (const ShapeSide& side : sides.first(std::min(sides.size(), maxHighlightedSides))) {
        const std::optional<SidePlace> place = placeOf(workspace.previews().scene(), side);
        QPolygonF corners;
        for (size_t index = 0; place && index < 4; ++index) {
            if (const auto pixel = workspace.view().camera().project(place->corners[index])) {
                corners.append(*pixel);
            }
        }
        if (corners.size() == 4) {
            fillPolygon(overlay, corners, faded(highlightColor, 0.25));
            outlinePolygon(overlay, corners, highlightColor, 2);
        }
    }
}

FaceDrag::FaceDrag(Workspace& workspace, const ShapeSide& side, const SidePlace& place, const Pull& pull)
    : m_workspace(workspace), m_sides(sidesMovingWith(workspace.shown(), side, workspace.selection().keys())),
      m_place(place), m_pull(pull), m_snap(workspace, pull.point), m_cursor(pull.start) {}

void FaceDrag::move(const Pointer& pointer) {
    m_cursor = pointer.position;
    m_pulled = m_pull.distanceAt(m_workspace.view().camera(), m_cursor).value_or(m_pulled);
    const double wanted = m_typed.isEmpty()
                              ? snapped(pointer, m_pulled)
                              : std::clamp(m_typed.value().value_or(0), -longestDrawn, longestDrawn);
    m_distance = allowedDistance(m_workspace.shown(), m_sides, wanted);
    m_workspace.previews().show(movingSides(m_workspace.shown(), m_sides, m_distance));
}

void FaceDrag::finish() {
    if (std::abs(m_distance) > 1e-4) {
        m_workspace.submit(movingSides(m_workspace.shown(), m_sides, m_distance));
    }
    m_workspace.previews().clear();
}

void FaceDrag::cancel() {
    m_workspace.previews().clear();
}

void FaceDrag::handleKey(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyPress) {
        m_typed.take(event);
    }
}

bool FaceDrag::hasLostItsNodes() const {
    return !m_workspace.shown().contains(m_sides.first().key);
}

void FaceDrag::draw(Overlay& overlay) const {
    drawSides(overlay, m_workspace, m_sides);
    const QString moved = m_typed.isEmpty() ? lengthText(m_distance) : Text::tr("%1 m").arg(m_typed.text());
    drawBesideCursor(overlay, m_cursor, m_workspace.view().camera().size(),
                     Text::tr("By %1, to a size of %2").arg(moved, lengthText(m_place.span + m_distance)));
}

QString FaceDrag::hint() const {
    return Text::tr("Type a distance · Ctrl: no snapping · Esc: cancel");
}

/// A side that is square to the world lands on the grid, and any other moves by whole steps.
double FaceDrag::snapped(const Pointer& pointer, double distance) const {
    const glm::dvec3 outwards = m_place.outwards;
    const bool isSquare = std::abs(outwards[longestAxis(outwards)]) > 1 - 1e-8;
    const double level = (isSquare ? glm::dot(m_place.middle, outwards) : 0) + distance;
    // What was taken may lie short of the side, as a tread does.
    const glm::dvec3 point =
        m_pull.point + outwards * (glm::dot(m_place.middle - m_pull.point, outwards) + distance);
    return distance + m_snap.shift(pointer, point, outwards,
                                   roundedTo(level, drawingStep(m_workspace, pointer)) - level);
}

} // namespace diorama
