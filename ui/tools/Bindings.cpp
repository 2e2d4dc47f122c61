// What each button means, by where it is pressed and which keys are held.
#include "ui/tools/Dispatcher.h"
#include "ui/tools/navigate/AxisWidget.h"
#include "ui/tools/navigate/FlyCamera.h"
#include "ui/tools/select/MouseSelection.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

Navigation::Way wayFor(Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        return Navigation::Way::Pan;
    }
    return modifiers.testFlag(Qt::ControlModifier) ? Navigation::Way::Zoom : Navigation::Way::Orbit;
}

} // namespace

void ToolController::Dispatcher::click(const Press& press, QPoint globalPosition) {
    const QPointF pixel = press.pointer.position;
    if (press.button == Qt::RightButton) {
        if (!isOnSelection(m_workspace, pixel)) {
            selectByClick(m_workspace, {pixel});
        }
        emit m_owner.contextMenuRequested(globalPosition);
    } else if (press.button != Qt::LeftButton) {
        return;
    } else if (const AxisWidget widget(m_workspace.view().camera()); widget.contains(pixel)) {
        if (const auto side = widget.sideAt(pixel)) {
            m_workspace.view().camera().lookFrom(*side);
        }
    } else if (press.isDouble && !press.pointer.modifiers) {
        selectInside(m_workspace, pixel);
    } else if (!m_idle.handleAt(pixel) || wholeAt(m_workspace, pixel) != noKey) {
        selectByClick(m_workspace, press.pointer);
    }
}

std::unique_ptr<Gesture> ToolController::Dispatcher::gestureFor(const Press& press) {
    const QPointF pixel = press.pointer.position;
    const bool hasAlt = press.pointer.modifiers.testFlag(Qt::AltModifier);
    const auto navigation = [&](Navigation::Way way) {
        return std::make_unique<Navigation>(m_workspace, way, pixel);
    };
    if (press.button == Qt::RightButton) {
        // Flying forwards changes nothing in an orthographic view.
        if (hasAlt || m_workspace.view().camera().viewpoint().isOrthographic) {
            return navigation(hasAlt ? Navigation::Way::Zoom : Navigation::Way::Pan);
        }
        return std::make_unique<FlyCamera>(m_workspace, pixel);
    }
    if (press.button != Qt::LeftButton || AxisWidget(m_workspace.view().camera()).contains(pixel)) {
        return navigation(hasAlt ? Navigation::Way::Pan : wayFor(press.pointer.modifiers));
    }
    const Tool tool = m_workspace.view().settings().tool;
    const Handle body{Handle::Shape::Body};
    if (press.pointer.seeksVertex && m_workspace.picker().selectedVertexNear(pixel)) {
        return Drag::begin(m_workspace, {Tool::Move, body, pixel, hasAlt});
    }
    if (const auto handle = m_idle.handleAt(pixel)) {
        return Drag::begin(m_workspace, {tool, *handle, pixel, hasAlt});
    }
    if (hasAlt) {
        return navigation(wayFor(press.pointer.modifiers));
    }
    if (tool == Tool::Move && isOnSelection(m_workspace, pixel)) {
        return Drag::begin(m_workspace, {tool, body, pixel});
    }
    return std::make_unique<BoxSelection>(m_workspace, press.pointer);
}

} // namespace diorama
