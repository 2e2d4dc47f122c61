#include "ui/tools/Dispatcher.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/navigate/AxisWidget.h"
#include "ui/tools/navigate/Navigation.h"
#include "ui/tools/navigate/ViewCaption.h"
#include "ui/tools/transform/Drag.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QMouseEvent>

namespace diorama {
namespace {

/// In pixels. A press that strays less is a click.
constexpr double dragThreshold = 4;

} // namespace

ToolController::Dispatcher::Dispatcher(ToolController& owner, Workspace& workspace)
    : m_owner(owner), m_workspace(workspace), m_selectTool(workspace) {
    const auto reframe = [this] {
        m_selectTool.forgetFrame();
        show();
    };
    connect(&workspace.selection(), &Selection::changed, &owner, reframe);
    connect(&workspace.previews(), &Previews::changed, &owner, reframe);
    connect(&workspace.view(), &ViewState::settingsChanged, &owner, reframe);
    connect(&workspace.view(), &ViewState::isolationChanged, &owner, reframe);
    connect(&workspace.view(), &ViewState::aidsChanged, &owner, &ToolController::overlayChanged);
    connect(&workspace.view().camera(), &ViewCamera::changed, &owner, &ToolController::overlayChanged);
    connect(&workspace, &Workspace::changed, &owner, [this] { followScene(); });
    connect(&workspace, &Workspace::modelSwapped, &owner, [this] {
        end(&Gesture::cancel);
        resetTool();
    });
    connect(&workspace.view(), &ViewState::settingsChanged, &owner,
            [this, mode = workspace.view().settings().gizmoMode]() mutable {
                if (std::exchange(mode, m_workspace.view().settings().gizmoMode) !=
                    m_workspace.view().settings().gizmoMode) {
                    resetTool();
                }
            });
    connect(&workspace.people(), &People::readOnlyChanged, &owner, [this] {
        resetTool();
        if (!isNavigating()) {
            end(&Gesture::cancel);
        }
        show();
    });
    connect(&m_steering, &CameraSteering::toggled, &owner, [this] {
        // A window has one preview, which steering and a tool would both want.
        if (m_steering.isOn()) {
            resetTool();
        }
        show();
    });
    workspace.notices().setHint(m_selectTool.hint());
}

bool ToolController::Dispatcher::handle(QEvent& event) {
    if (event.type() == QEvent::ShortcutOverride) {
        const bool isClaimed = claims(static_cast<QKeyEvent&>(event));
        event.setAccepted(isClaimed || event.isAccepted());
        return isClaimed;
    }
    const bool isDeparture = event.type() == QEvent::Leave || event.type() == QEvent::FocusOut;
    const bool isReturn = event.type() == QEvent::FocusIn && isCaptured();
    if (!isDeparture && !isReturn && !event.isInputEvent()) {
        return false;
    }
    const Overlay before = overlay();
    const bool wasNavigating = isNavigating();
    const bool isTaken = dispatch(event);
    if (m_gesture) {
        m_gesture->move(m_pointer);
    }
    hoverTool();
    // A pointer that merely crosses the view costs no frame.
    show(overlay() != before || isNavigating() != wasNavigating);
    return isTaken;
}

Overlay ToolController::Dispatcher::overlay() const {
    Overlay overlay;
    if (isCaptured()) {
        m_gesture->draw(overlay);
        return overlay;
    }
    drawCameraFrame(overlay, m_workspace.view(), m_workspace.previews().scene(), m_steering.isOn());
    if (m_gesture && !m_gesture->movesCamera()) {
        m_gesture->draw(overlay);
    } else {
        tool().draw(overlay);
    }
    const std::optional<Pointer> pointer = freePointer();
    AxisWidget(m_workspace.view().camera())
        .draw(overlay, pointer ? std::optional(pointer->position) : std::nullopt);
    drawViewCaption(overlay, m_workspace.view(), m_workspace.previews().scene(), m_steering.isOn());
    return overlay;
}

void ToolController::Dispatcher::grab(GizmoMode mode, bool duplicates) {
    resetTool();
    end(&Gesture::cancel);
    emit m_owner.focusRequested();
    const Handle handle = Drag::usualHandle(m_workspace, mode);
    m_gesture = Drag::begin(m_workspace, {mode, handle, m_pointer.position, duplicates, !m_pointer.isInView});
    followScene();
    show();
}

void ToolController::Dispatcher::begin(const GestureMaker& make) {
    resetTool();
    end(&Gesture::cancel);
    emit m_owner.focusRequested();
    m_press.reset();
    m_gesture = make(m_pointer.isInView ? m_pointer.position
                                        : QRectF({}, m_workspace.view().camera().size()).center());
    hoverTool();
    followScene();
    show();
}

void ToolController::Dispatcher::look(QPointF pixels) {
    if (m_gesture) {
        m_gesture->look(pixels);
    }
}

void ToolController::Dispatcher::setTool(std::unique_ptr<Tool> tool) {
    end(&Gesture::cancel);
    resetTool();
    emit m_owner.focusRequested();
    m_steering.finish();
    m_steering.stop();
    m_selectTool.hover({});
    m_chosenTool = std::move(tool);
    hoverTool();
    show();
}

void ToolController::Dispatcher::refreshTool() {
    hoverTool();
    show();
}

void ToolController::Dispatcher::resetTool() {
    if (!m_chosenTool) {
        return;
    }
    // A gesture of the tool's may refer to it.
    if (!isNavigating()) {
        end(&Gesture::cancel);
    }
    std::exchange(m_chosenTool, {})->hover({});
    m_press = m_gesture ? m_press : std::nullopt;
    show();
    emit m_owner.toolEnded();
}

std::optional<Pointer> ToolController::Dispatcher::freePointer() const {
    return m_pointer.isInView && !m_gesture ? std::optional(m_pointer) : std::nullopt;
}

bool ToolController::Dispatcher::dispatch(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        scroll(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture && !m_gesture) {
            zoomAt(m_workspace, m_steering, pinch.position(), std::exp(-pinch.value()));
        }
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::Leave:
        m_pointer.isInView = false;
        return false;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        followFocus(event.type() == QEvent::FocusIn);
        return false;
    default:
        return false;
    }
}

void ToolController::Dispatcher::followFocus(bool isFocused) {
    if (isCaptured()) {
        m_gesture->setFocused(isFocused);
    } else {
        // No release will come for what is held now.
        end(isNavigating() ? &Gesture::finish : &Gesture::cancel);
    }
    m_pointer.seeksVertex = m_isVertexKeyDown = false;
    m_gestureKeys.clear();
}

void ToolController::Dispatcher::press(const QMouseEvent& event) {
    follow(event);
    if (!m_gesture) {
        m_steering.finish();
        m_press = Press{event.button(), m_pointer, event.type() == QEvent::MouseButtonDblClick};
    } else if (!isNavigating() && event.button() != Qt::MiddleButton) {
        end(event.button() == Qt::LeftButton ? &Gesture::finish : &Gesture::cancel);
        m_press.reset();
    }
}

void ToolController::Dispatcher::move(const QMouseEvent& event) {
    if (m_press && !event.buttons().testFlag(m_press->button)) {
        // Its release went to another window.
        end(&Gesture::finish);
        m_press.reset();
    }
    follow(event);
    if (m_press && lengthOf(m_pointer.position - m_press->pointer.position) > dragThreshold) {
        beginPressed();
    }
}

void ToolController::Dispatcher::release(const QMouseEvent& event) {
    follow(event);
    if (!m_press || m_press->button != event.button()) {
        return;
    }
    if (m_gesture) {
        m_gesture->move(m_pointer);
    }
    const Press press = *std::exchange(m_press, {});
    end(&Gesture::finish);
    if (!press.isSpent) {
        click(press, event.globalPosition().toPoint());
    }
}

void ToolController::Dispatcher::follow(const QMouseEvent& event) {
    m_pointer.position = event.position();
    m_pointer.modifiers = event.modifiers();
    m_pointer.isInView = true;
    m_pointer.seeksVertex = m_isVertexKeyDown;
}

void ToolController::Dispatcher::scroll(const QWheelEvent& event) {
    if (m_press && m_press->button == Qt::RightButton) {
        beginPressed();
    }
    if (m_gesture) {
        m_gesture->scroll(event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    } else {
        navigateByScroll(m_workspace, m_steering, event);
    }
}

void ToolController::Dispatcher::beginPressed() {
    const bool staysClick = !tool().hasDrags() && isForTool(*m_press);
    if (!staysClick && !std::exchange(m_press->isSpent, true)) {
        m_gesture = gestureFor(*m_press);
    }
}

void ToolController::Dispatcher::end(void (Gesture::*ending)()) {
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        std::invoke(ending, *gesture);
        show();
    }
}

void ToolController::Dispatcher::followScene() {
    if (m_gesture && m_gesture->hasLostItsNodes()) {
        end(&Gesture::cancel);
        m_workspace.notices().post({Text::tr("What you were dragging has been removed from the scene.")});
    } else if (m_gesture) {
        m_gesture->move(m_pointer);
    }
}

void ToolController::Dispatcher::show(bool hasOverlayChanged) {
    m_workspace.notices().setHint(m_gesture ? m_gesture->hint() : tool().hint());
    const Qt::CursorShape cursor = m_gesture ? m_gesture->cursor() : tool().cursor();
    if (std::exchange(m_cursor, cursor) != cursor) {
        emit m_owner.cursorChanged(cursor);
    }
    if (std::exchange(m_wasCaptured, isCaptured()) != isCaptured()) {
        emit m_owner.captureChanged(isCaptured());
    }
    if (hasOverlayChanged) {
        emit m_owner.overlayChanged();
    }
}

} // namespace diorama
