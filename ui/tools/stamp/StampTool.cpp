#include "ui/tools/stamp/StampTool.h"

#include "core/authoring/blockout/Openings.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/stamp/StampStroke.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace diorama {

StampTool::StampTool(Workspace& workspace, ImportedFile file)
    : m_workspace(workspace), m_stamp(workspace, std::move(file)), m_ghost(m_stamp.ghostAt({})) {}

StampTool::StampTool(Workspace& workspace, const Node& prefab)
    : m_workspace(workspace), m_stamp(workspace, prefab), m_ghost(m_stamp.ghostAt({})) {}

void StampTool::hover(const std::optional<Pointer>& pointer) {
    constexpr double pixelsToMoveOn = 4;
    m_pixel = pointer ? pointer->position : m_pixel;
    if (pointer && std::exchange(m_hasDragged, false)) {
        m_pressedAt = m_pixel;
    }
    if (m_pressedAt && lengthOf(m_pixel - *m_pressedAt) > pixelsToMoveOn) {
        m_pressedAt.reset();
    }
    if (!m_stamp.opening().isEmpty() && std::exchange(m_shown, {})) {
        // Or the pointer would see through the hole that the copy has made.
        m_workspace.previews().clear();
    }
    const auto place = pointer && !m_pressedAt ? spotAt(*pointer) : std::nullopt;
    if (std::exchange(m_shown, place) == place) {
        return;
    }
    if (!place) {
        m_workspace.previews().clear();
        return;
    }
    Node root = *m_ghost.first();
    root.transform = place->transform;
    root.parent = place->parent;
    m_ghost.first() = share(std::move(root));
    m_workspace.previews().show(m_stamp.preview(m_ghost));
    for (const Change& change : difference(m_workspace.shown(), m_workspace.previews().scene())) {
        if (!change.before) {
            m_ghostKeys.insert(change.key());
        }
    }
}

void StampTool::click(const Pointer& press, bool /*isDouble*/) {
    if (m_shown && takes(press)) {
        const Stamp::Spot place = *m_shown;
        m_pressedAt = m_pixel;
        hover({});
        const Bounds room = m_stamp.extent().transformed(worldMatrix(m_workspace.shown(), place.parent) *
                                                         place.transform.matrix());
        const auto isTwin = [&](const Bounds& copy) { return overlapBy(0.99, copy, room); };
        if (std::ranges::any_of(m_stamp.copies(), isTwin)) {
            m_workspace.notices().post({Text::tr("“%1” is there already.").arg(m_stamp.name())});
        } else {
            m_workspace.submit(m_stamp.adding({place}));
        }
    }
}

std::unique_ptr<Gesture> StampTool::beginDrag(const Pointer& press) {
    hover({});
    m_hasDragged = true;
    Transform first = placeAt(press);
    const Bounds room = m_stamp.extent().transformed(first.matrix());
    double level = room.min.y;
    const auto hit =
        m_workspace.picker().surfaceAlong(m_workspace.view().camera().rayThrough(press.position));
    if (const auto copy = hit ? m_stamp.copyAround(hit->key) : std::nullopt) {
        // The row goes on from that copy, and not on top of it.
        glm::dvec3 shift = copy->center() - room.center();
        shift.y = copy->min.y - room.min.y;
        first.position += shift;
        level = hit->point.y;
    }
    return std::make_unique<StampStroke>(m_workspace, m_stamp,
                                         StampStroke::Start{first, press.position, level, stepFor(press)});
}

bool StampTool::takesKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_T || event.key() == Qt::Key_R;
}

void StampTool::pressKey(const QKeyEvent& event) {
    const bool isClockwise = (event.key() == Qt::Key_T) != event.modifiers().testFlag(Qt::ShiftModifier);
    m_quarters = (m_quarters + (isClockwise ? 3 : 1)) % 4;
    m_pressedAt.reset();
}

QString StampTool::hint() const {
    return (hasDrags()
                ? Text::tr("Click: place %1 · Drag: one in each cell · T: turn 90° · Ctrl: snap · Esc: stop")
                : Text::tr("Click: place %1 · T: turn 90° · Ctrl: snap · Esc: stop"))
        .arg(m_stamp.name());
}

std::optional<double> StampTool::stepFor(const Pointer& pointer) const {
    const Settings& settings = m_workspace.view().settings();
    const bool snaps = settings.snapsToSteps != pointer.modifiers.testFlag(Qt::ControlModifier);
    return snaps ? std::optional(settings.moveStep) : std::nullopt;
}

std::optional<Stamp::Spot> StampTool::spotAt(const Pointer& pointer) const {
    const Ray ray = m_workspace.view().camera().rayThrough(pointer.position);
    const bool opens = !m_stamp.opening().isEmpty();
    const auto hit = m_workspace.picker().surfaceAlong(ray, opens ? QSet<Key>() : m_ghostKeys);
    if (hit && !opens && stepFor(pointer) && m_stamp.isFlat() && m_stamp.copyAround(hit->key)) {
        // Crates are stacked, but floor tiles are not.
        return {};
    }
    const Node* wall = hit && opens ? m_workspace.shown().find(hit->key) : nullptr;
    if (!wall || !isSolid(wall->kind) || !DrawingPlane::on(hit->point, hit->normal).isWall()) {
        return Stamp::Spot{placeAt(pointer)};
    }
    const OpeningFit fit{m_stamp.opening(), hit->point, hit->normal, stepFor(pointer), m_quarters % 2 == 1};
    return Stamp::Spot{fittedInto(m_workspace.shown(), *wall, fit), wall->key};
}

Transform StampTool::placeAt(const Pointer& pointer) const {
    const glm::dquat turned = glm::angleAxis(m_quarters * std::numbers::pi / 2, glm::dvec3(0, 1, 0));
    const Bounds extent = m_stamp.extent().transformed(glm::mat4_cast(turned));
    Picker& picker = m_workspace.picker();
    const auto footing = picker.footingAt(pointer.position, m_ghostKeys);
    const Viewpoint& view = m_workspace.view().camera().viewpoint();
    glm::dvec3 spot = footing ? footing->point
                              : meetPlane(m_workspace.view().camera().rayThrough(pointer.position),
                                          view.target, view.forward())
                                    .value_or(view.target);
    if (footing && std::abs(footing->normal.y) < 0.5) {
        // Against a wall, and on the floor in front of it.
        const int across = longestAxis({footing->normal.x, 0, footing->normal.z});
        spot[across] += std::copysign(extent.size()[across] / 2, footing->normal[across]);
        const auto floor = picker.surfaceAlong({spot + footing->normal * 1e-3, {0, -1, 0}}, m_ghostKeys);
        spot.y = floor ? floor->point.y : std::min(spot.y, 0.0);
    }
    glm::dvec3 origin = spot - glm::dvec3(extent.center().x, extent.min.y, extent.center().z);

    // The origin is what snaps, since the parts of a kit are made to meet that way.
    if (const std::optional<double> step = stepFor(pointer)) {
        const glm::dvec3 crossing = turned * m_stamp.gridOrigin(*step);
        origin = crossing + snappedOnGround(origin - crossing, *step);
    }
    return {.position = glm::round(origin * 1e4) / 1e4 + 0.0,
            .rotation = m_quarters == 2 ? glm::quat(0, 0, 1, 0) : glm::quat(turned)};
}

} // namespace diorama
