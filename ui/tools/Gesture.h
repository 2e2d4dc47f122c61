// Something done with the mouse, from its press to its release. It leaves one step in the history, or none.
#pragma once

#include "ui/tools/Overlay.h"

class QKeyEvent;

namespace diorama {

struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
    /// Whether V is held.
    bool seeksVertex = false;
    /// Otherwise the position is where it was last seen, perhaps before a menu opened.
    bool isInView = false;
};

class Gesture {
public:
    virtual ~Gesture() = default;

    /// The pointer has moved, or something else that the result depends on has changed.
    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() {}
    /// Leaves everything as it was before the press.
    virtual void cancel() = 0;

    /// A press or a release.
    virtual void handleKey(const QKeyEvent& /*event*/) {}
    virtual void scroll(double /*notches*/) {}

    /// What it was handling is no longer in the scene.
    virtual bool hasLostItsNodes() const { return false; }
    virtual bool movesCamera() const { return false; }

    /// Such a gesture has the view to itself, outlasts a loss of focus, and wants the pointer locked.
    virtual bool capturesInput() const { return false; }
    /// The mouse has moved while the pointer is locked.
    virtual void look(QPointF /*pixels*/) {}
    /// No release will come for the keys that are held when the focus goes.
    virtual void setFocused(bool /*isFocused*/) {}

    virtual void draw(Overlay& /*overlay*/) const {}
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }
};

} // namespace diorama
