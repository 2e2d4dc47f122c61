#include "ui/tools/select/SelectTool.h"

#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/navigate/AxisWidget.h"
#include "ui/tools/select/MouseSelection.h"
#include "ui/tools/transform/Drag.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

void SelectTool::hover(const std::optional<Pointer>& pointer) {
    m_pointer = pointer;
    const bool seeksVertex = pointer && pointer->seeksVertex;
    m_vertex = seeksVertex ? m_workspace.picker().selectedVertexNear(pointer->position) : std::nullopt;
    const bool isOverScene = pointer && !seeksVertex && !handleAt(pointer->position) &&
                             !AxisWidget(m_workspace.view().camera()).contains(pointer->position);
    m_workspace.view().setHover(isOverScene ? wholeAt(m_workspace, pointer->position) : noKey);
}

void SelectTool::click(const Pointer& press, bool isDouble) {
    if (isDouble && !press.modifiers) {
        selectInside(m_workspace, press.position);
    } else if (!handleAt(press.position) || wholeAt(m_workspace, press.position) != noKey) {
        selectByClick(m_workspace, press);
    }
}

bool SelectTool::takes(const Pointer& press) const {
    return Tool::takes(press) || isOnVertex(press) || handleAt(press.position);
}

std::unique_ptr<Gesture> SelectTool::beginDrag(const Pointer& press) {
    const QPointF pixel = press.position;
    const bool duplicates = press.modifiers.testFlag(Qt::AltModifier);
    const GizmoMode mode = m_workspace.view().settings().gizmoMode;
    const Handle body{Handle::Shape::Body};
    if (isOnVertex(press)) {
        return Drag::begin(m_workspace, {GizmoMode::Move, body, pixel, duplicates});
    }
    if (const auto handle = handleAt(pixel)) {
        return Drag::begin(m_workspace, {mode, *handle, pixel, duplicates});
    }
    if (mode == GizmoMode::Move && isOnSelection(m_workspace, pixel)) {
        return Drag::begin(m_workspace, {mode, Drag::usualHandle(m_workspace, mode), pixel});
    }
    return std::make_unique<BoxSelection>(m_workspace, press);
}

bool SelectTool::isOnVertex(const Pointer& press) const {
    return press.seeksVertex && m_workspace.picker().selectedVertexNear(press.position);
}

void SelectTool::draw(Overlay& overlay) const {
    if (!m_pointer || !m_pointer->seeksVertex) {
        gizmo().draw(overlay, m_pointer ? handleAt(m_pointer->position) : std::nullopt);
    } else if (const auto seen = m_vertex ? m_workspace.view().camera().project(*m_vertex) : std::nullopt) {
        drawVertexMark(overlay, *seen);
    }
}

QString SelectTool::hint() const {
    const Key active = m_workspace.selection().active();
    if (m_pointer && m_pointer->seeksVertex) {
        return Text::tr("Drag a vertex of the selection onto a vertex of something else");
    }
    const Node* node = m_workspace.shown().find(active);
    if (active == noKey || active == environmentKey || (node && isResource(node->kind)) ||
        m_workspace.people().isReadOnly()) {
        return Text::tr(
            "Click or drag: select · Middle button or Alt-drag: orbit, with Shift: pan · Wheel: zoom · "
            "Right button and W A S D: fly");
    }
    if (isLocked(m_workspace.shown(), active)) {
        return Text::tr("This is locked, so it cannot be dragged. Unlock it in the outliner.");
    }
    switch (m_workspace.view().settings().gizmoMode) {
    case GizmoMode::Move:
        return Text::tr(
            "Drag a handle or the object: move · Alt-drag a handle: copy · Ctrl: snap · V: by a vertex · "
            "T: turn 90° · F: frame");
    case GizmoMode::Rotate:
        return Text::tr("Drag a ring: turn · Ctrl: snap · T: turn 90° · O: each about its own origin");
    case GizmoMode::Scale:
        return Text::tr("Drag a handle: stretch · Drag the middle: scale evenly · Ctrl: snap · O: each about "
                        "its own origin");
    case GizmoMode::Select:
        break;
    }
    return Text::tr("Shift-click: add or remove · Double-click: go inside a group · W: move tool · F: frame");
}

Gizmo SelectTool::gizmo() const {
    const Settings& settings = m_workspace.view().settings();
    if (!std::exchange(m_isFrameKnown, true)) {
        m_frame = gizmoFrameOf(m_workspace, settings.gizmoMode, settings.usesLocalAxes);
    }
    const bool hasHandles = m_frame && !m_workspace.people().isReadOnly();
    return {m_workspace.view().camera(), m_frame.value_or(GizmoFrame()),
            hasHandles ? settings.gizmoMode : GizmoMode::Select};
}

} // namespace diorama
