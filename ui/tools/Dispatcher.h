// Decides which gesture a press or a key begins, and hands it the events until it ends. Between
// gestures they go to the tool that is on.
#pragma once

#include "ui/tools/ToolController.h"
#include "ui/tools/navigate/CameraSteering.h"
#include "ui/tools/select/SelectTool.h"

#include <QSet>

class QMouseEvent;
class QWheelEvent;

namespace diorama {

class ToolController::Dispatcher {
public:
    Dispatcher(ToolController& owner, Workspace& workspace);

    bool handle(QEvent& event);
    Overlay overlay() const;
    bool isNavigating() const { return m_gesture && m_gesture->movesCamera(); }

    /// Begins a drag with no button held. A click or Enter ends it.
    void grab(GizmoMode mode, bool duplicates);
    void begin(const GestureMaker& make);
    void cancelGesture() { end(&Gesture::cancel); }
    void look(QPointF pixels);

    void setTool(std::unique_ptr<Tool> tool);
    void refreshTool();
    void resetTool();

private:
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        Pointer pointer;
        bool isDouble = false;
        /// It began a gesture, so it is no click, even once that has ended.
        bool isSpent = false;
    };

    bool isCaptured() const { return m_gesture && m_gesture->capturesInput(); }
    void followFocus(bool isFocused);
    bool dispatch(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void follow(const QMouseEvent& event);
    void click(const Press& press, QPoint globalPosition);
    void scroll(const QWheelEvent& event);
    bool isRepeat(const QKeyEvent& event) const;
    bool claims(const QKeyEvent& event) const;
    bool handleKey(const QKeyEvent& event);

    Tool& tool() { return m_chosenTool ? *m_chosenTool : m_selectTool; }
    const Tool& tool() const { return m_chosenTool ? std::as_const(*m_chosenTool) : m_selectTool; }
    bool isForTool(const QKeyEvent& event) const;
    bool isForTool(const Press& press) const;
    /// Nothing while it is out of the view, or a gesture has it.
    std::optional<Pointer> freePointer() const;
    void hoverTool() { tool().hover(freePointer()); }

    void beginPressed();
    std::unique_ptr<Gesture> gestureFor(const Press& press);
    void end(void (Gesture::*ending)());
    void followScene();
    void show(bool hasOverlayChanged = true);

    ToolController& m_owner;
    Workspace& m_workspace;
    SelectTool m_selectTool;
    CameraSteering m_steering{m_workspace};
    /// If it is null, the select tool is on.
    std::unique_ptr<Tool> m_chosenTool;
    Pointer m_pointer;
    std::optional<Press> m_press;
    std::unique_ptr<Gesture> m_gesture;
    /// Keys that went down in a gesture. Their repeats must not become shortcuts once it has ended.
    QSet<int> m_gestureKeys;
    int m_releasedKey = 0;
    quint64 m_releasedAt = 0;
    bool m_isVertexKeyDown = false;
    bool m_wasCaptured = false;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace diorama
