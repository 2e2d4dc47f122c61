// What the left mouse button does in the viewport. One tool is on at a time, and stays on from one click to
// the next. A new one needs only this interface and a call of `ToolController::setTool`.
//
// The controller does the rest, the same for every tool. It moves the camera, and tells a click from a drag.
// It returns to the select tool on Escape, on a right click, and when the window enters another room or only
// watches.
#pragma once

#include "ui/tools/Gesture.h"

#include <memory>
#include <optional>

namespace diorama {

class Tool {
public:
    virtual ~Tool() = default;

    /// Where the pointer is. It is empty while the pointer is elsewhere or a gesture has it, and when the
    /// tool ends.
    virtual void hover(const std::optional<Pointer>& pointer) = 0;
    /// The left button went down at `press`, and came up with no drag.
    virtual void click(const Pointer& press, bool isDouble) = 0;

    /// Whether a drag from there is the tool's. Otherwise it moves the camera.
    virtual bool takes(const Pointer& press) const { return !press.modifiers.testFlag(Qt::AltModifier); }
    /// Without drags, a press that the tool takes is a click however far the pointer strays.
    virtual bool hasDrags() const { return false; }
    /// Null if nothing can be dragged from there.
    virtual std::unique_ptr<Gesture> beginDrag(const Pointer& /*press*/) { return nullptr; }

    /// A key that the tool takes does not reach the window's shortcuts.
    virtual bool takesKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*event*/) {}

    virtual void draw(Overlay& /*overlay*/) const {}
    /// What the mouse and keys do now, for the status line.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
};

} // namespace diorama
