// Turns the viewport's mouse and keys into gestures and calls on the tool that is on, and says what to draw
// for them. It needs no window.
#pragma once

#include "ui/tools/Overlay.h"

#include <QObject>

#include <functional>
#include <memory>

class QEvent;

namespace diorama {

class Gesture;
class Tool;
class Workspace;

class ToolController : public QObject {
    Q_OBJECT

public:
    /// Adds its own actions to the workspace's.
    explicit ToolController(Workspace& workspace);
    ~ToolController() override;

    /// Give it every event of the viewport's window, from an event filter, and return what it returns. It
    /// takes mouse, wheel, pinch, key, ShortcutOverride, Leave and focus events.
    bool handle(QEvent& event);

    /// Ask once a frame. It also depends on the camera, the selection, the settings and the previews.
    Overlay overlay() const;

    /// While a gesture moves the camera, the viewport may draw less.
    bool isNavigating() const;

    /// Turns a tool on, in place of the one that is.
    void setTool(std::unique_ptr<Tool> tool);
    /// Tells the tool that is on again where the pointer is, as its settings have changed.
    void refreshTool();
    /// Returns to the select tool.
    void resetTool();

    /// Is given the pointer's pixel, or the middle of the view if the pointer is elsewhere.
    using GestureMaker = std::function<std::unique_ptr<Gesture>(QPointF)>;
    /// Begins a gesture with no button held, in place of the tool or gesture that is on.
    void begin(const GestureMaker& make);
    void cancelGesture();
    /// The mouse has moved by this much while the pointer is locked.
    void look(QPointF pixels);

signals:
    /// The overlay may have changed, for any reason.
    void overlayChanged();
    /// A drag was begun from a menu or a panel, and needs the keys.
    void focusRequested();
    /// The one given to `setTool` is no longer on, for any reason.
    void toolEnded();
    void cursorChanged(Qt::CursorShape shape);
    /// A gesture that captures the input has begun or ended.
    void captureChanged(bool isCaptured);
    /// A right click that did not drag. What was under it has been selected.
    void contextMenuRequested(QPoint globalPosition);

private:
    class Dispatcher;

    std::unique_ptr<Dispatcher> m_dispatcher;
};

} // namespace diorama
