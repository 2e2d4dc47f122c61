// Which keys belong to a gesture or the tool, and which are left to the window's shortcuts.
#include "ui/tools/Dispatcher.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

Qt::KeyboardModifier modifierOf(int key) {
    return key == Qt::Key_Shift ? Qt::ShiftModifier
                                : (key == Qt::Key_Control ? Qt::ControlModifier : Qt::NoModifier);
}

} // namespace

/// X11 repeats a key by a release and a press at one instant, and on a busy machine Qt fails to pair them.
bool ToolController::Dispatcher::isRepeat(const QKeyEvent& event) const {
    return event.isAutoRepeat() ||
           (m_releasedAt != 0 && event.timestamp() == m_releasedAt && event.key() == m_releasedKey);
}

bool ToolController::Dispatcher::isForTool(const QKeyEvent& event) const {
    return !m_gesture && (tool().takesKey(event) || (m_chosenTool && event.key() == Qt::Key_Escape));
}

bool ToolController::Dispatcher::claims(const QKeyEvent& event) const {
    return m_gesture || m_press || isForTool(event) ||
           (isRepeat(event) && m_gestureKeys.contains(event.key()));
}

bool ToolController::Dispatcher::handleKey(const QKeyEvent& event) {
    const bool isDown = event.type() == QEvent::KeyPress;
    const Qt::KeyboardModifier modifier = modifierOf(event.key());
    if (modifier != Qt::NoModifier) {
        m_pointer.modifiers.setFlag(modifier, isDown);
    } else if (event.key() == Qt::Key_V) {
        // Its release tells only at the next mouse event, or a repeat would make the snapping flicker.
        m_isVertexKeyDown = isDown && (m_gesture || !event.modifiers().testFlag(Qt::ControlModifier));
        m_pointer.seeksVertex = m_pointer.seeksVertex || m_isVertexKeyDown;
    }
    const bool isClaimed = claims(event);
    if (!isDown) {
        m_releasedKey = event.key();
        m_releasedAt = event.timestamp();
    } else if (isClaimed) {
        m_gestureKeys.insert(event.key());
    } else {
        m_gestureKeys.remove(event.key());
    }
    if (isDown && m_press && (modifier == Qt::NoModifier || m_press->button == Qt::RightButton)) {
        beginPressed();
    }
    if (isDown && isForTool(event)) {
        event.key() == Qt::Key_Escape && !tool().takesKey(event) ? resetTool() : tool().pressKey(event);
    } else if (isDown && event.key() == Qt::Key_Escape && isClaimed) {
        end(&Gesture::cancel);
    } else if (isDown && event.key() == Qt::Key_Escape) {
        m_workspace.selection().isEmpty() ? closePrefab(m_workspace) : m_workspace.selection().clear();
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
