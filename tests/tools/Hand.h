// A mouse and a keyboard on a Desk. They send the events that a viewport would pass on.
#pragma once

#include "tests/workspace/Desk.h"
#include "ui/tools/ToolController.h"
#include "ui/tools/transform/Gizmo.h"

#include <QMouseEvent>

namespace diorama::test {

inline constexpr Handle alongX{Handle::Shape::Axis, 0};
inline constexpr Handle alongY{Handle::Shape::Axis, 1};

struct Hand : Desk {
    using Desk::Desk;

    void moveTo(QPointF pixel) {
        cursor = pixel;
        sendMouse(QEvent::MouseMove, Qt::NoButton);
    }

    void press(QPointF pixel, Qt::MouseButton button = Qt::LeftButton,
               QEvent::Type type = QEvent::MouseButtonPress) {
        moveTo(pixel);
        buttons |= button;
        sendMouse(type, button);
    }

    /// Lets any Edit apply.
    void release(Qt::MouseButton button = Qt::LeftButton) {
        buttons.setFlag(button, false);
        sendMouse(QEvent::MouseButtonRelease, button);
        room.settle();
    }

    void click(QPointF pixel, Qt::MouseButton button = Qt::LeftButton) {
        press(pixel, button);
        release(button);
    }

    void doubleClick(QPointF pixel) {
        click(pixel);
        press(pixel, Qt::LeftButton, QEvent::MouseButtonDblClick);
        release();
    }

    void drag(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton) {
        press(from, button);
        moveTo((from + to) / 2);
        moveTo(to);
        release(button);
    }

    /// As Qt does: a key that the tools do not claim goes to the window's enabled shortcuts first.
    void keyDown(int key, bool isRepeat = false) {
        QKeyEvent asking(QEvent::ShortcutOverride, key, modifiers, {}, isRepeat);
        asking.setTimestamp(time);
        if (!tools.handle(asking)) {
            for (const auto& entry : workspace.actions().entries()) {
                if (!entry.spec.isViewportOnly && entry.action->isEnabled() &&
                    entry.action->shortcuts().contains(modifiers | Qt::Key(key))) {
                    entry.action->trigger();
                    return;
                }
            }
        }
        send(QKeyEvent(QEvent::KeyPress, key, modifiers, {}, isRepeat));
    }

    void keyUp(int key) { send(QKeyEvent(QEvent::KeyRelease, key, modifiers)); }

    void tap(int key) {
        ++time;
        keyDown(key);
        ++time;
        keyUp(key);
        room.settle();
    }

    void type(const QString& text) {
        for (QChar character : text.toUpper()) {
            tap(character == '\n' ? int{Qt::Key_Return} : character.unicode());
        }
    }

    void scroll(QPoint angle, Qt::ScrollPhase phase = Qt::NoScrollPhase) {
        send(QWheelEvent(cursor, cursor, phase == Qt::NoScrollPhase ? QPoint() : angle, angle, buttons,
                         modifiers, phase, false));
    }

    GizmoFrame frame() const {
        return gizmoFrameOf(workspace, workspace.view().settings().gizmoMode,
                            workspace.view().settings().usesLocalAxes)
            .value();
    }
    QPointF gripOf(Handle handle) {
        return Gizmo(camera(), frame(), workspace.view().settings().gizmoMode).gripOf(handle).value();
    }

    /// Takes a handle, and carries the point that it took by that many metres, without letting go.
    void carry(Handle handle, glm::dvec3 offset) {
        const QPointF grip = gripOf(handle);
        glm::dvec3 normal =
            handle.shape == Handle::Shape::Plane ? frame().axes[handle.axis] : camera().viewpoint().forward();
        if (handle.shape == Handle::Shape::Axis) {
            normal -= frame().axes[handle.axis] * glm::dot(normal, frame().axes[handle.axis]);
        }
        const glm::dvec3 taken = meetPlane(camera().rayThrough(grip), frame().origin, normal).value();
        press(grip);
        moveTo(pixelOf(taken + offset));
    }

    bool shows(const QString& caption) const {
        return std::ranges::count(tools.overlay().labels, caption, &Overlay::Caption::text) > 0;
    }

    void send(QEvent&& event) {
        if (event.isInputEvent()) {
            static_cast<QInputEvent&>(event).setTimestamp(time);
        }
        tools.handle(event);
    }

    void sendMouse(QEvent::Type type, Qt::MouseButton button) {
        send(QMouseEvent(type, cursor, cursor, button, buttons, modifiers));
    }

    ToolController tools{workspace};
    quint64 time = 1;
    QPointF cursor;
    Qt::MouseButtons buttons;
    Qt::KeyboardModifiers modifiers;
};

} // namespace diorama::test
