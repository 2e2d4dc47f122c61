#include "ui/tools/draw/RectangleTools.h"

#include "core/authoring/blockout/Openings.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

/// In metres.
constexpr double leastSide = 0.001;

glm::dvec2 onGrid(glm::dvec2 spot, double step) {
    return glm::round(spot / step) * step;
}

} // namespace

void RectangleTool::aimOutline(const Pointer& pointer, glm::dvec2 spot) {
    const glm::dvec2 start = origin().spot;
    m_corner = snapped(pointer, spot);
    // A drag along a line of the grid still draws something, one cell wide.
    for (int axis = 0; axis < 2 && glm::distance(m_corner, start) >= leastSide; ++axis) {
        if (std::abs(m_corner[axis] - start[axis]) < leastSide) {
            m_corner[axis] += std::copysign(drawingStep(workspace(), pointer), spot[axis] - start[axis]);
        }
    }
}

QList<glm::dvec2> RectangleTool::outline() const {
    const auto [plane, from, to] = footprint();
    return {from, {to.x, from.y}, to, {from.x, to.y}, from};
}

QList<TypedMeasures::Shown> RectangleTool::measures() const {
    const bool isWall = origin().plane.isWall();
    const QString height = Text::tr("Height");
    const QString depth = Text::tr("Depth");
    QList<TypedMeasures::Shown> shown{{Dimension::First, Text::tr("Width"), footprint().size().x},
                                      {Dimension::Second, isWall ? height : depth, footprint().size().y}};
    if (phase() == Phase::Height) {
        shown.append({Dimension::Pulled, isWall ? depth : height, section().height});
    }
    return shown;
}

DrawnRectangle RectangleTool::footprint() const {
    const auto& [plane, start] = origin();
    const glm::dvec2 drawn = m_corner - start;
    // On a wall the second axis points down, and a height that is typed with no drag should go up.
    const bool goesUp = plane.isWall() && drawn.y == 0;
    return {plane, start,
            start + glm::dvec2(typed().value(Dimension::First, drawn.x),
                               typed().value(Dimension::Second, drawn.y) * (goesUp ? -1 : 1))};
}

bool RectangleTool::hasArea() const {
    const glm::dvec2 size = footprint().size();
    return std::min(size.x, size.y) >= leastSide;
}

QString RectangleTool::outlineHint() const {
    return Text::tr(
        "To the opposite corner · Type a measure · Tab: the next one · Ctrl: no snapping · Esc: cancel");
}

bool ShapeTool::takesKey(const QKeyEvent& event) const {
    return RectangleTool::takesKey(event) || (canTurn() && event.key() == Qt::Key_R);
}

void ShapeTool::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_R) {
        m_quarterTurns = (m_quarterTurns + 1) % 4;
        showPreview();
    } else {
        RectangleTool::pressKey(event);
    }
}

QString ShapeTool::hint() const {
    if (phase() == Phase::Start) {
        return Text::tr("%1: drag its footprint on any surface · Ctrl: no snapping · Esc: stop")
            .arg(labelOf(m_kind));
    }
    const QString usual = phase() == Phase::Outline ? outlineHint() : heightHint();
    return canTurn() ? Text::tr("R: turn 90° · %1").arg(usual) : usual;
}

void ShapeTool::beginOutline() {
    RectangleTool::beginOutline();
    m_quarterTurns = 0;
}

std::optional<Add> ShapeTool::edit(KeySource& freshKeys) const {
    if (!hasArea() || std::abs(section().height) < leastSide) {
        return {};
    }
    return drawingShape(workspace().shown(), m_kind, footprint(), section().height, m_quarterTurns,
                        freshKeys);
}

bool ShapeTool::canTurn() const {
    return phase() != Phase::Start && m_kind != Kind::Box && m_kind != Kind::Cylinder;
}

QString RoomTool::hint() const {
    if (phase() == Phase::Start) {
        return Text::tr("Drag the room's footprint · Ctrl: no snapping · Esc: stop");
    }
    return phase() == Phase::Outline ? outlineHint() : heightHint();
}

QList<TypedMeasures::Shown> RoomTool::measures() const {
    QList<TypedMeasures::Shown> shown = RectangleTool::measures();
    if (phase() == Phase::Height) {
        shown.append({Dimension::Thickness, Text::tr("Thickness"), section().thickness});
    }
    return shown;
}

std::optional<Add> RoomTool::edit(KeySource& freshKeys) const {
    return drawingRoom(workspace().shown(), footprint(), section(), freshKeys);
}

QString OpeningTool::hint() const {
    return phase() == Phase::Start ? Text::tr("Drag a rectangle on a wall or a floor to cut through it · "
                                              "Ctrl: no snapping · Esc: stop")
                                   : outlineHint();
}

std::optional<SketchTool::Origin> OpeningTool::originAt(const Pointer& pointer) {
    const Scene& scene = workspace().shown();
    const auto hit =
        workspace().picker().surfaceAlong(workspace().view().camera().rayThrough(pointer.position));
    const Node* solid = hit ? scene.find(hit->key) : nullptr;
    if (!solid || !isSolid(solid->kind)) {
        return {};
    }
    m_solid = solid->key;
    const DrawingPlane plane = planeForOpenings(scene, *solid, hit->point, hit->normal);
    glm::dvec2 spot = onGrid(plane.spotOf(hit->point), drawingStep(workspace(), pointer));
    // A stairwell stops at the face of a wall, and does not run on under it to the street.
    if (const auto snapped = plane.isWall() ? std::nullopt : RectangleTool::originAt(pointer)) {
        spot = plane.spotOf(snapped->plane.pointAt(snapped->spot));
    }
    m_behind = plane.isWall() ? solidBehind(*solid, plane, hit->point) : noKey;
    return Origin{plane, spotWithin(scene, *solid, plane, spot)};
}

Key OpeningTool::solidBehind(const Node& solid, const DrawingPlane& plane, glm::dvec3 point) const {
    constexpr double widestGap = 0.02;
    constexpr double thickestWall = 1;
    const Scene& scene = workspace().shown();
    const auto boundsOf = [&](const Node& node) {
        return plane.boundsOf(node, worldMatrix(scene, node.key));
    };
    const auto hit =
        workspace().picker().surfaceAlong({point - plane.normal() * leastSide, -plane.normal()}, {solid.key});
    const Node* next = hit ? scene.find(hit->key) : nullptr;
    const bool isAgainst = next && isSolid(next->kind) && !isLocked(scene, next->key) &&
                           std::abs(boundsOf(*next).max.y - boundsOf(solid).min.y) <= widestGap &&
                           boundsOf(*next).size().y <= thickestWall &&
                           boundsOf(*next).size().x > thickestWall;
    return isAgainst ? next->key : noKey;
}

void OpeningTool::aimOutline(const Pointer& pointer, glm::dvec2 spot) {
    const Scene& scene = workspace().shown();
    if (const Node* solid = scene.find(m_solid)) {
        setCorner(spotWithin(scene, *solid, origin().plane,
                             origin().plane.isWall() ? onGrid(spot, drawingStep(workspace(), pointer))
                                                     : snapped(pointer, spot)));
    }
}

std::optional<Add> OpeningTool::edit(KeySource& freshKeys) const {
    // Someone else may have deleted it meanwhile.
    const Node* solid = workspace().shown().find(m_solid);
    if (!solid || !hasArea()) {
        return {};
    }
    Add add = drawingOpening(workspace().shown(), *solid, footprint(), freshKeys);
    if (const Node* behind = workspace().shown().find(m_behind)) {
        add.nodes += drawingOpening(workspace().shown(), *behind, footprint(), freshKeys).nodes;
    }
    return add;
}

} // namespace diorama
