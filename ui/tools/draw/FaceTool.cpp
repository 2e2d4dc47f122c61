#include "ui/tools/draw/FaceTool.h"

#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/Hierarchy.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/draw/FaceDrag.h"
#include "ui/tools/select/MouseSelection.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// In pixels.
constexpr double dotReach = 9;
/// The dots of more would hide the shapes.
constexpr qsizetype maxDottedShapes = 8;

/// The one that looks most nearly that way.
std::optional<ShapeSide> sideNearest(const Scene& scene, Key key, glm::dvec3 direction) {
    std::optional<ShapeSide> nearest;
    double best = 0.1;
    for (int axis = 0; axis < 3; ++axis) {
        const auto place = placeOf(scene, {key, axis, 1});
        if (const double agreement = place ? glm::dot(place->outwards, direction) : 0;
            std::abs(agreement) > best) {
            best = std::abs(agreement);
            nearest = ShapeSide{key, axis, agreement > 0 ? 1 : -1};
        }
    }
    return nearest;
}

/// The jamb of a door is seen as part of the wall, but it is a side of the door.
std::optional<ShapeSide> sideOfCutAt(const Scene& scene, const NodeHit& hit) {
    // Just in front of the face is the air that the cut has made, and just behind it is not.
    constexpr double hair = 0.001;
    for (Key key : scene.children(hit.key)) {
        const Node& child = *scene.find(key);
        if (!isCut(child) || !child.get<bool>(Field::Visible)) {
            continue;
        }
        const glm::dmat4 intoCut = glm::inverse(worldMatrix(scene, key));
        const auto holds = [&](glm::dvec3 point) {
            const glm::dvec3 own = intoCut * glm::dvec4(point, 1);
            return glm::clamp(own, sizeBoxOf(child).min, sizeBoxOf(child).max) == own;
        };
        if (holds(hit.point + hit.normal * hair) && !holds(hit.point - hit.normal * hair)) {
            return sideNearest(scene, key, -hit.normal);
        }
    }
    return {};
}

} // namespace

void FaceTool::hover(const std::optional<Pointer>& pointer) {
    m_hovered = pointer ? sideAt(pointer->position) : std::nullopt;
}

void FaceTool::click(const Pointer& press, bool isDouble) {
    if (isDouble && !press.modifiers) {
        selectInside(m_workspace, press.position);
    } else {
        selectByClick(m_workspace, press);
    }
}

std::unique_ptr<Gesture> FaceTool::beginDrag(const Pointer& press) {
    const std::optional<TakenSide> taken = sideAt(press.position);
    const auto place = taken ? placeOf(m_workspace.shown(), taken->side) : std::nullopt;
    if (!place) {
        return nullptr;
    }
    return std::make_unique<FaceDrag>(m_workspace, taken->side, *place,
                                      Pull{taken->point, place->outwards, press.position});
}

void FaceTool::draw(Overlay& overlay) const {
    if (m_hovered) {
        drawSides(overlay, m_workspace,
                  sidesMovingWith(m_workspace.shown(), m_hovered->side, m_workspace.selection().keys()));
    }
    for (const TakenSide& dot : dots()) {
        if (const auto pixel = m_workspace.view().camera().project(dot.point)) {
            drawVertexMark(overlay, *pixel);
        }
    }
}

QString FaceTool::hint() const {
    return Text::tr("Drag a face or a dot: move that side · Click: select · Shift: select more · Esc: stop");
}

QList<FaceTool::TakenSide> FaceTool::dots() const {
    const Scene& scene = m_workspace.shown();
    const QList<Key>& selection = m_workspace.selection().keys();
    QList<TakenSide> dots;
    for (Key key : selection.last(std::min(selection.size(), maxDottedShapes))) {
        for (int index = 0; index < 6; ++index) {
            const ShapeSide side{key, index / 2, index % 2 == 0 ? 1 : -1};
            if (const auto place = placeOf(scene, side); place && !isLocked(scene, key)) {
                dots.append({side, place->middle});
            }
        }
    }
    return dots;
}

std::optional<FaceTool::TakenSide> FaceTool::sideAt(QPointF pixel) const {
    const ViewCamera& camera = m_workspace.view().camera();
    std::optional<TakenSide> nearest;
    double least = dotReach;
    for (const TakenSide& dot : dots()) {
        if (const auto shown = camera.project(dot.point); shown && lengthOf(*shown - pixel) < least) {
            least = lengthOf(*shown - pixel);
            nearest = dot;
        }
    }
    if (nearest) {
        return nearest;
    }
    const Scene& scene = m_workspace.shown();
    const Ray ray = camera.rayThrough(pixel);
    const std::optional<NodeHit> surface = m_workspace.picker().surfaceAlong(ray);
    const std::optional<NodeHit> volume = m_workspace.picker().volumeAlong(ray, surface);
    const std::optional<NodeHit> hit = volume ? volume : surface;
    if (!hit) {
        return {};
    }
    std::optional<ShapeSide> side = sideOfCutAt(scene, *hit);
    side = side ? side : sideNearest(scene, hit->key, hit->normal);
    return side && !isLocked(scene, side->key) ? std::optional(TakenSide{*side, hit->point}) : std::nullopt;
}

} // namespace diorama
