// What each button means, by where it is pressed and which keys are held.
#include "ui/tools/Dispatcher.h"
#include "ui/tools/navigate/AxisWidget.h"
#include "ui/tools/navigate/FlyCamera.h"
#include "ui/tools/navigate/Navigation.h"
#include "ui/tools/select/MouseSelection.h"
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
    if (press.button == Qt::RightButton && m_chosenTool) {
        resetTool();
    } else if (press.button == Qt::RightButton) {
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
    } else {
        hoverTool();
        tool().click(press.pointer, press.isDouble);
    }
}

bool ToolController::Dispatcher::isForTool(const Press& press) const {
    return press.button == Qt::LeftButton &&
           !AxisWidget(m_workspace.view().camera()).contains(press.pointer.position) &&
           tool().takes(press.pointer);
}

std::unique_ptr<Gesture> ToolController::Dispatcher::gestureFor(const Press& press) {
    const QPointF pixel = press.pointer.position;
    const bool hasAlt = press.pointer.modifiers.testFlag(Qt::AltModifier);
    const auto navigation = [&](Navigation::Way way) {
        return std::make_unique<Navigation>(m_workspace, m_steering, way, pixel);
    };
    if (press.button == Qt::RightButton) {
        // Flying forwards changes nothing in an orthographic view.
        if (hasAlt || m_workspace.view().camera().viewpoint().isOrthographic) {
            return navigation(hasAlt ? Navigation::Way::Zoom : Navigation::Way::Pan);
        }
        return std::make_unique<FlyCamera>(m_workspace, pixel, &m_steering);
    }
    if (isForTool(press)) {
        return tool().beginDrag(press.pointer);
    }
    // Alt makes the left button orbit, and pans with what orbits without it.
    const bool orbitsAlone =
        press.button != Qt::LeftButton || AxisWidget(m_workspace.view().camera()).contains(pixel);
    return navigation(hasAlt && orbitsAlone ? Navigation::Way::Pan : wayFor(press.pointer.modifiers));
}

} // namespace diorama
