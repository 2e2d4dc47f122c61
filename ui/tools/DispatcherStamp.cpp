// What changes while a model is being stamped. The camera and most shortcuts work as ever.
#include "ui/tools/Dispatcher.h"
#include "ui/tools/navigate/AxisWidget.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {

void ToolController::Dispatcher::startStamping(const ImportedFile& model) {
    end(&Gesture::cancel);
    stopStamping();
    emit m_owner.focusRequested();
    m_stamp = std::make_unique<StampTool>(m_workspace, model);
    m_idle.hover({});
    moveStamp();
    show();
}

void ToolController::Dispatcher::stopStamping() {
    if (const std::unique_ptr<StampTool> stamp = std::move(m_stamp)) {
        stamp->hover({});
        m_press = m_gesture ? m_press : std::nullopt;
        show();
        emit m_owner.stampingEnded();
    }
}

void ToolController::Dispatcher::moveStamp() {
    if (m_stamp) {
        m_stamp->hover(m_pointer.isInView && !m_gesture ? std::optional(m_pointer) : std::nullopt);
    }
}

bool ToolController::Dispatcher::isStampKey(const QKeyEvent& event) const {
    // Also with Ctrl, which is held for snapping.
    return m_stamp && !m_gesture && (event.key() == Qt::Key_R || event.key() == Qt::Key_Escape);
}

/// It stamps where it is released, however far it strays.
bool ToolController::Dispatcher::isStampPress(const Press& press) const {
    return m_stamp && !press.isSpent && press.button == Qt::LeftButton &&
           !press.pointer.modifiers.testFlag(Qt::AltModifier) &&
           !AxisWidget(m_workspace.view().camera()).contains(press.pointer.position);
}

} // namespace diorama
