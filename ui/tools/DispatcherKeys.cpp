// Which keys belong to a gesture, and which are left to the window's shortcuts.
#include "ui/tools/Dispatcher.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

Qt::KeyboardModifier modifierOf(int key) {
    return key == Qt::Key_Shift ? Qt::ShiftModifier
                                : (key == Qt::Key_Control ? Qt::ControlModifier : Qt::NoModifier);
}

bool isVertexKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_V && !event.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

bool ToolController::Dispatcher::claims(const QKeyEvent& event) const {
    return m_gesture || m_press || (event.isAutoRepeat() && m_gestureKeys.contains(event.key()));
}

bool ToolController::Dispatcher::handleKey(const QKeyEvent& event) {
    const bool isDown = event.type() == QEvent::KeyPress;
    const Qt::KeyboardModifier modifier = modifierOf(event.key());
    if (modifier != Qt::NoModifier) {
        m_pointer.modifiers.setFlag(modifier, isDown);
    } else if (event.key() == Qt::Key_V && !event.isAutoRepeat()) {
        m_pointer.seeksVertex = isDown && (m_gesture || isVertexKey(event));
    }
    const bool isClaimed = claims(event);
    if (!event.isAutoRepeat()) {
        m_gestureKeys.remove(event.key());
    }
    if (isDown && isClaimed) {
        m_gestureKeys.insert(event.key());
    }
    if (isDown && m_press && (modifier == Qt::NoModifier || m_press->button == Qt::RightButton)) {
        beginPressed();
    }
    if (isDown && event.key() == Qt::Key_Escape) {
        isClaimed ? end(&Gesture::cancel) : m_workspace.selection().clear();
    } else if (isDown && m_gesture && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        end(&Gesture::finish);
    } else if (m_gesture) {
        m_gesture->handleKey(event);
    } else if (!isClaimed) {
        return isDown && m_workspace.actions().triggerInViewport(event.keyCombination());
    }
    return true;
}

} // namespace diorama
