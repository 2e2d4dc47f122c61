#include "ui/tools/draw/SketchTool.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/ToolDrag.h"
#include "ui/tools/transform/DragConstraint.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

/// In pixels. A hand that lets go of a button strays less.
constexpr double leastPull = 8;

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

glm::dvec2 snappedOn(const DrawingPlane& plane, const FaceSnap& snap, const Pointer& pointer, glm::dvec2 spot,
                     double step) {
    const glm::dvec3 point = plane.pointAt(spot);
    for (int axis = 0; axis < 2; ++axis) {
        spot[axis] += snap.shiftOnSurface(pointer, point, plane.axes[2 * axis],
                                          roundedTo(spot[axis], step) - spot[axis], plane.normal());
    }
    return glm::round(spot * 1e5) / 1e5;
}

/// A corner within a few pixels that the pointer has just missed, and sees something far behind instead. The
/// top of a wall is too thin on the screen to hit every time, and is where storeys and roofs begin.
std::optional<glm::dvec3> missedCorner(Workspace& workspace, QPointF pixel,
                                       const std::optional<SurfaceHit>& seen) {
    constexpr double reach = 10;
    const ViewCamera& camera = workspace.view().camera();
    const auto corner = workspace.picker().vertexNear(
        pixel, [](Key) { return true; }, reach);
    if (!corner) {
        return {};
    }
    const Ray ray = camera.rayThrough(pixel);
    const double gap = outlineRange + 3 * reach * camera.metresPerPixel(*corner);
    const bool isMissed = !seen || glm::dot(seen->point - *corner, ray.direction) > gap;
    return isMissed ? corner : std::nullopt;
}

std::optional<SurfaceHit> footingNear(Workspace& workspace, QPointF pixel) {
    const auto footing = workspace.picker().footingAt(pixel);
    const auto corner = missedCorner(workspace, pixel, footing);
    return corner ? SurfaceHit{0, *corner} : footing;
}

/// From straight ahead the ground is a line, so there one draws on the upright plane through the origin.
std::optional<SurfaceHit> surfaceAt(Workspace& workspace, QPointF pixel) {
    const ViewCamera& camera = workspace.view().camera();
    const auto footing = footingNear(workspace, pixel);
    if (footing || !camera.viewpoint().isOrthographic) {
        return footing;
    }
    const Ray ray = camera.rayThrough(pixel);
    return SurfaceHit{0, ray.at(-glm::dot(ray.origin, ray.direction)), -ray.direction};
}

} // namespace

void SketchTool::hover(const std::optional<Pointer>& pointer) {
    if (pointer) {
        aim(*pointer);
    } else if (m_phase == Phase::Start) {
        m_hasOrigin = false;
    }
}

void SketchTool::click(const Pointer& press, bool /*isDouble*/) {
    if (takes(press)) {
        aim(press);
        advance();
    }
}

std::unique_ptr<Gesture> SketchTool::beginDrag(const Pointer& press) {
    if (m_phase == Phase::Start) {
        aim(press);
        advance();
    }
    return m_phase == Phase::Start ? nullptr
                                   : std::make_unique<ToolDrag>(
                                         *this, [this] { advance(); }, [this] { startOver(); });
}

bool SketchTool::takesKey(const QKeyEvent& event) const {
    return m_phase != Phase::Start &&
           (TypedMeasures::takes(event) || isEnter(event) || event.key() == Qt::Key_Escape);
}

void SketchTool::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        startOver();
    } else if (isEnter(event)) {
        advance();
    } else {
        m_typed.take(event, measures());
        showPreview();
    }
}

void SketchTool::draw(Overlay& overlay) const {
    if (!m_hasOrigin) {
        return;
    }
    const ViewCamera& camera = m_workspace.view().camera();
    std::optional<QPointF> last;
    for (glm::dvec2 spot : m_phase == Phase::Start ? QList<glm::dvec2>{m_origin.spot} : outline()) {
        const std::optional<QPointF> pixel = camera.project(m_origin.plane.pointAt(spot));
        if (pixel && last) {
            overlay.lines.append({*last, *pixel, highlightColor, 2});
        }
        if (pixel) {
            drawVertexMark(overlay, *pixel);
        }
        last = pixel;
    }
    if (m_phase != Phase::Start) {
        drawBesideCursor(overlay, m_cursor, camera.size(), m_typed.text(measures()));
    }
}

std::optional<SketchTool::Origin> SketchTool::originAt(const Pointer& pointer) {
    const std::optional<SurfaceHit> seen = surfaceAt(m_workspace, pointer.position);
    if (!seen) {
        return {};
    }
    const DrawingPlane plane = DrawingPlane::on(seen->point, seen->normal);
    return Origin{plane, snappedOn(plane, FaceSnap(m_workspace, seen->point, outlineRange), pointer,
                                   plane.spotOf(seen->point), drawingStep(m_workspace, pointer))};
}

std::optional<SketchTool::Origin> SketchTool::levelOriginAt(const Pointer& pointer) const {
    const std::optional<SurfaceHit> seen = footingNear(m_workspace, pointer.position);
    if (!seen) {
        return {};
    }
    const glm::dvec3 upwards(0, 1, 0);
    const double step = drawingStep(m_workspace, pointer);
    const FaceSnap snap(m_workspace, seen->point, outlineRange);
    glm::dvec3 point = seen->point;
    if (seen->normal.y < 0.999) {
        point.y += snap.shift(pointer, point, upwards, roundedTo(point.y, step) - point.y);
    }
    const DrawingPlane plane = DrawingPlane::on(point, upwards);
    return Origin{plane, snappedOn(plane, snap, pointer, plane.spotOf(point), step)};
}

glm::dvec2 SketchTool::snapped(const Pointer& pointer, glm::dvec2 spot) const {
    return m_snap ? snappedOn(m_origin.plane, *m_snap, pointer, spot, drawingStep(m_workspace, pointer))
                  : spot;
}

void SketchTool::showPreview() {
    // A copy, so that the preview keeps its keys from one move to the next.
    KeySource keys = m_workspace.shared().freshKeys();
    const Add add = edit(keys).value_or(Add());
    if (std::ranges::equal(add.nodes, m_previewed,
                           [](const NodeRef& one, const NodeRef& other) { return *one == *other; })) {
        return;
    }
    m_previewed = add.nodes;
    add.nodes.isEmpty() ? m_workspace.previews().clear() : m_workspace.previews().show(add);
}

QString SketchTool::heightHint() const {
    return Text::tr(
        "Click or Enter: finish · Type a measure · Tab: the next one · Ctrl: no snapping · Esc: cancel");
}

WallSection SketchTool::section() const {
    // While the outline is drawn, a thing of its full height would hide where the pointer is going.
    const double low = std::min(m_usual.height, 2 * m_usual.thickness);
    const double drawn = m_phase == Phase::Height ? m_pulled.value_or(m_usual.height) : low;
    return {m_typed.value(Dimension::Pulled, drawn), m_typed.value(Dimension::Thickness, m_usual.thickness)};
}

void SketchTool::aim(const Pointer& pointer) {
    m_cursor = pointer.position;
    if (m_phase == Phase::Start) {
        const std::optional<Origin> origin = originAt(pointer);
        m_hasOrigin = origin.has_value();
        m_origin = origin.value_or(Origin());
        return;
    }
    const DrawingPlane& plane = m_origin.plane;
    if (m_phase == Phase::Height) {
        aimHeight(pointer);
    } else if (const auto met =
                   meetPlane(m_workspace.view().camera().rayThrough(m_cursor), plane.origin, plane.normal());
               met && glm::distance(plane.spotOf(*met), m_origin.spot) < longestDrawn) {
        m_pull = {*met, plane.normal(), m_cursor};
        aimOutline(pointer, plane.spotOf(*met));
    }
    showPreview();
}

void SketchTool::aimHeight(const Pointer& pointer) {
    const std::optional<double> distance = m_pull.distanceAt(m_workspace.view().camera(), m_cursor);
    if (!distance || !m_snap || (!m_pulled && lengthOf(m_cursor - m_pull.start) < leastPull)) {
        return;
    }
    const double step = drawingStep(m_workspace, pointer);
    const double height = *distance + m_snap->shift(pointer, m_pull.point + m_pull.direction * *distance,
                                                    m_pull.direction, roundedTo(*distance, step) - *distance);
    m_pulled = height > 0.001 || (height < -0.001 && mayGoBelow()) ? height : step;
}

void SketchTool::advance() {
    if (m_phase == Phase::Start && m_hasOrigin) {
        m_phase = Phase::Outline;
        m_pull = {m_origin.plane.pointAt(m_origin.spot), m_origin.plane.normal(), m_cursor};
        m_snap.emplace(m_workspace, m_pull.point);
        beginOutline();
    } else if (m_phase == Phase::Height) {
        commit();
    } else if (m_phase == Phase::Outline && confirmOutline()) {
        m_phase = Phase::Height;
        m_typed.setCurrent(Dimension::Pulled);
        hasHeight() ? showPreview() : commit();
    }
}

void SketchTool::commit() {
    std::optional<Add> add = edit(m_workspace.shared().freshKeys());
    if (!add && hasHeight()) {
        m_workspace.notices().post(
            {Text::tr("These measures leave nothing to draw. Change one, or press Esc.")});
        return;
    }
    m_usual = {std::abs(section().height), section().thickness};
    startOver();
    if (add) {
        m_workspace.submit(std::move(*add));
    }
}

void SketchTool::startOver() {
    m_phase = Phase::Start;
    m_hasOrigin = false;
    m_snap.reset();
    m_typed = {};
    m_pulled.reset();
    m_previewed.clear();
    m_workspace.previews().clear();
}

} // namespace diorama
