#include "ui/tools/Idle.h"

#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/navigate/AxisWidget.h"
#include "ui/tools/select/MouseSelection.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

QString orthographicName(glm::dvec3 forward) {
    const int axis = longestAxis(forward);
    if (std::abs(forward[axis]) < 0.9999) {
        return Text::tr("Orthographic");
    }
    const std::array names{Text::tr("Right View"), Text::tr("Top View"),    Text::tr("Front View"),
                           Text::tr("Left View"),  Text::tr("Bottom View"), Text::tr("Back View")};
    return names[size_t(axis) + (forward[axis] < 0 ? 0 : 3)];
}

} // namespace

void Idle::hover(const std::optional<Pointer>& pointer) {
    m_pointer = pointer;
    const bool seeksVertex = pointer && pointer->seeksVertex;
    m_vertex = seeksVertex ? m_workspace.picker().selectedVertexNear(pointer->position) : std::nullopt;
    const bool isOverScene = pointer && !seeksVertex && !handleAt(pointer->position) &&
                             !AxisWidget(m_workspace.view().camera()).contains(pointer->position);
    m_workspace.view().setHover(isOverScene ? wholeAt(m_workspace, pointer->position) : noKey);
}

void Idle::drawGizmo(Overlay& overlay) const {
    if (!m_pointer || !m_pointer->seeksVertex) {
        gizmo().draw(overlay, m_pointer ? handleAt(m_pointer->position) : std::nullopt);
    } else if (const auto seen = m_vertex ? m_workspace.view().camera().project(*m_vertex) : std::nullopt) {
        drawVertexMark(overlay, *seen);
    }
}

void Idle::drawSurroundings(Overlay& overlay) const {
    const ViewCamera& camera = m_workspace.view().camera();
    AxisWidget(camera).draw(overlay, m_pointer ? std::optional(m_pointer->position) : std::nullopt);
    QStringList words;
    if (const Node* node = m_workspace.previews().scene().find(camera.sceneCamera())) {
        words.append(Text::tr("Looking through %1").arg(displayName(*node).simplified().left(60)));
    }
    if (camera.viewpoint().isOrthographic) {
        words.append(orthographicName(camera.viewpoint().forward()));
    }
    if (!m_workspace.view().isolation().isEmpty()) {
        words.append(Text::tr("Isolated: I shows everything again"));
    }
    if (!words.isEmpty()) {
        overlay.labels.append(
            {{camera.size().width() / 2, 22}, words.join(u" · "), neutralColor, plateColor});
    }
}

QString Idle::hint() const {
    const Key active = m_workspace.selection().active();
    if (m_pointer && m_pointer->seeksVertex) {
        return Text::tr("Drag a vertex of the selection onto a vertex of something else");
    }
    if (active == noKey || active == environmentKey || m_workspace.people().isWatching()) {
        return Text::tr(
            "Click or drag: select · Middle button or Alt-drag: orbit, with Shift: pan · Wheel: zoom · "
            "Right button and W A S D: fly");
    }
    if (isLocked(m_workspace.draft().scene, active)) {
        return Text::tr("This is locked, so it cannot be dragged. Unlock it in the outliner.");
    }
    switch (m_workspace.view().settings().tool) {
    case Tool::Move:
        return Text::tr(
            "Drag a handle or the object: move · Alt-drag a handle: copy · Ctrl: snap · V: by a vertex · "
            "T: turn 90° · F: frame");
    case Tool::Rotate:
        return Text::tr("Drag a ring: turn · Ctrl: snap · T: turn 90° · O: each about its own origin");
    case Tool::Scale:
        return Text::tr("Drag a handle: stretch · Drag the middle: scale evenly · Ctrl: snap · O: each about "
                        "its own origin");
    case Tool::Select:
        break;
    }
    return Text::tr("Shift-click: add or remove · Double-click: go inside a group · W: move tool · F: frame");
}

Gizmo Idle::gizmo() const {
    const Settings& settings = m_workspace.view().settings();
    if (!std::exchange(m_isFrameKnown, true)) {
        m_frame = gizmoFrameOf(m_workspace, settings.tool, settings.usesLocalAxes);
    }
    const bool hasHandles = m_frame && !m_workspace.people().isWatching();
    return {m_workspace.view().camera(), m_frame.value_or(GizmoFrame()),
            hasHandles ? settings.tool : Tool::Select};
}

} // namespace diorama
