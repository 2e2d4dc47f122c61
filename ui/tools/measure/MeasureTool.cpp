#include "ui/tools/measure/MeasureTool.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/ToolDrag.h"
#include "ui/tools/measure/LengthText.h"
#include "ui/tools/transform/DragConstraint.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <QLineF>

namespace diorama {
namespace {

constexpr qsizetype maxKeptSpans = 32;
/// In pixels.
constexpr double cornerReach = 10;
/// In metres. Anything less reads as zero.
constexpr double leastLength = 0.0005;

/// The part of it that is in front of the eye.
std::optional<QLineF> lineOnScreen(const ViewCamera& camera, glm::dvec3 from, glm::dvec3 to) {
    const Viewpoint& view = camera.viewpoint();
    const auto depthOf = [&](glm::dvec3 point) {
        return glm::dot(point - view.eye(), view.forward()) - view.nearClip();
    };
    const auto inFront = [&](glm::dvec3 end, glm::dvec3 other) {
        const bool crosses = depthOf(end) < 0 && depthOf(other) > 0;
        return crosses ? glm::mix(end, other, depthOf(end) / (depthOf(end) - depthOf(other))) : end;
    };
    const auto start = camera.project(inFront(from, to));
    const auto end = camera.project(inFront(to, from));
    return start && end ? std::optional(QLineF(*start, *end)) : std::nullopt;
}

/// A corner on the far side of a wall would give a wrong length that looks right.
bool isHidden(Picker& picker, const ViewCamera& camera, glm::dvec3 point) {
    const Ray ray = camera.rayThrough(camera.project(point).value_or(QPointF()));
    const std::optional<NodeHit> hit = picker.surfaceAlong(ray);
    return hit && hit->distance < glm::distance(ray.origin, point) - camera.metresPerPixel(point);
}

} // namespace

void MeasureTool::hover(const std::optional<Pointer>& pointer) {
    if (pointer) {
        aim(*pointer);
    } else if (!m_start) {
        m_aimed.reset();
    }
}

void MeasureTool::click(const Pointer& press, bool /*isDouble*/) {
    aim(press);
    if (m_start || m_aimed->from != m_aimed->to) {
        keep();
    } else {
        m_start = m_aimed->from;
    }
}

std::unique_ptr<Gesture> MeasureTool::beginDrag(const Pointer& press) {
    m_start = m_start ? m_start : pointAt(press);
    return std::make_unique<ToolDrag>(
        *this, [this] { keep(); }, [this] { forgetStart(); });
}

bool MeasureTool::takesKey(const QKeyEvent& event) const {
    const int key = event.key();
    const bool isAxis =
        key >= Qt::Key_X && key <= Qt::Key_Z && !event.modifiers().testFlag(Qt::ControlModifier);
    return key == Qt::Key_Delete || key == Qt::Key_Backspace ||
           (m_start && (isAxis || key == Qt::Key_Escape));
}

void MeasureTool::pressKey(const QKeyEvent& event) {
    if (const int axis = event.key() - Qt::Key_X; axis >= 0 && axis < 3) {
        m_axis = m_axis == axis ? std::nullopt : std::optional(axis);
    } else if (m_start) {
        forgetStart();
    } else if (!m_kept.isEmpty()) {
        m_kept.removeLast();
    }
}

void MeasureTool::draw(Overlay& overlay) const {
    const bool isMeasuring = m_aimed && m_aimed->from != m_aimed->to;
    for (const Span& span : m_kept) {
        drawSpan(overlay, span, !isMeasuring && &span == &m_kept.last());
    }
    if (m_aimed) {
        drawSpan(overlay, *m_aimed, true);
    }
}

QString MeasureTool::hint() const {
    return m_start
               ? Text::tr("Click: measure to here · X Y Z: along an axis · Ctrl: snap · Esc: cancel")
               : Text::tr(
                     "Click or drag: measure · Shift: straight across · Del: remove the last · Esc: stop");
}

void MeasureTool::aim(const Pointer& pointer) {
    const bool isAcross = !m_start && pointer.modifiers.testFlag(Qt::ShiftModifier);
    m_aimed = isAcross ? gapAt(pointer.position) : std::nullopt;
    if (m_aimed) {
        return;
    }
    const glm::dvec3 point = pointAt(pointer);
    m_aimed = Span{m_start.value_or(point), point};
    if (m_axis) {
        m_aimed->to = m_aimed->from;
        m_aimed->to[*m_axis] = point[*m_axis];
    }
}

glm::dvec3 MeasureTool::pointAt(const Pointer& pointer) const {
    Picker& picker = m_workspace.picker();
    const ViewCamera& camera = m_workspace.view().camera();
    const auto corner = picker.vertexNear(
        pointer.position, [](Key) { return true; }, cornerReach);
    if (corner && !isHidden(picker, camera, *corner)) {
        return *corner;
    }
    const std::optional<SurfaceHit> seen = picker.footingAt(pointer.position);
    const glm::dvec3 normal = seen ? seen->normal : camera.viewpoint().forward();
    // With nothing there, the line runs straight across the view.
    glm::dvec3 point = seen ? seen->point : picker.pointAt(pointer.position);
    if (!seen && m_start) {
        point = meetPlane(camera.rayThrough(pointer.position), *m_start, normal).value_or(point);
    }
    const Settings& settings = m_workspace.view().settings();
    if (settings.snapsToSteps == pointer.modifiers.testFlag(Qt::ControlModifier)) {
        return point;
    }
    // It stays on the surface.
    glm::dvec3 snapped = glm::round(point / settings.moveStep) * settings.moveStep;
    const int axis = longestAxis(normal);
    snapped[axis] -= glm::dot(snapped - point, normal) / normal[axis];
    return snapped;
}

std::optional<MeasureTool::Span> MeasureTool::gapAt(QPointF pixel) const {
    Picker& picker = m_workspace.picker();
    const std::optional<SurfaceHit> seen = picker.footingAt(pixel);
    if (!seen) {
        return {};
    }
    const Ray across{seen->point + seen->normal * leastLength, seen->normal};
    const std::optional<NodeHit> facing = picker.surfaceBeyondCut(across);
    const auto end = facing ? facing->point : meetPlane(across, glm::dvec3(0), {0, 1, 0});
    return end && (facing || seen->normal.y < -0.5) ? std::optional(Span{seen->point, *end}) : std::nullopt;
}

void MeasureTool::keep() {
    if (m_aimed && glm::distance(m_aimed->from, m_aimed->to) >= leastLength) {
        m_kept.append(*m_aimed);
        m_kept = m_kept.last(std::min(m_kept.size(), maxKeptSpans));
    }
    forgetStart();
}

void MeasureTool::forgetStart() {
    m_start.reset();
    m_axis.reset();
    m_aimed.reset();
}

void MeasureTool::drawSpan(Overlay& overlay, const Span& span, bool isDetailed) const {
    const ViewCamera& camera = m_workspace.view().camera();
    const std::optional<QLineF> line = lineOnScreen(camera, span.from, span.to);
    if (!line) {
        return;
    }
    const glm::dvec3 reach = glm::abs(span.to - span.from);
    QStringList parts;
    for (int axis = 0; axis < 3; ++axis) {
        if (reach[axis] >= leastLength) {
            parts.append(axisLetter(axis) + (u' ' + amountText(reach[axis], 3)));
        }
    }
    overlay.lines.append({line->p1(), line->p2(), plateColor, 4});
    overlay.lines.append(
        {line->p1(), line->p2(), parts.size() == 1 ? axisColor(longestAxis(reach)) : highlightColor, 2});
    for (glm::dvec3 end : {span.from, span.to}) {
        if (const auto pixel = camera.project(end)) {
            drawVertexMark(overlay, *pixel);
        }
    }
    // Above a line that is too short to show beside its label.
    const QPointF middle = line->center() - QPointF(0, line->length() < 90 ? 24 : 0);
    if (!parts.isEmpty()) {
        overlay.labels.append({middle, lengthText(glm::length(reach)), neutralColor, plateColor});
    }
    if (isDetailed && parts.size() > 1) {
        overlay.labels.append({middle + QPointF(0, line->length() < 90 ? -24 : 24), parts.join(u"   "),
                               faded(neutralColor, 0.8), plateColor});
    }
}

} // namespace diorama
