// Turns the viewport's mouse and keys into gestures, and says what to draw for them. It needs no window.
#pragma once

#include "ui/tools/Overlay.h"

#include <QObject>

#include <memory>

class QEvent;

namespace diorama {

class Workspace;
struct ImportedFile;

class ToolController : public QObject {
    Q_OBJECT

public:
    /// Adds its own actions to the workspace's.
    explicit ToolController(Workspace& workspace);
    ~ToolController() override;

    /// Give it every event of the viewport's window, from an event filter, and return what it returns. It
    /// takes mouse, wheel, pinch, key, ShortcutOverride, Leave and FocusOut events.
    bool handle(QEvent& event);

    /// Ask once a frame. It also depends on the camera, the selection, the settings and the previews.
    Overlay overlay() const;

    /// While a gesture moves the camera, the viewport may draw less.
    bool isNavigating() const;

    /// Until it is stopped, by Escape or a right click for one, each click puts down a copy of the model.
    void startStamping(const ImportedFile& model);
    void stopStamping();

signals:
    /// The overlay may have changed, for any reason.
    void overlayChanged();
    /// A drag was begun from a menu or a panel, and needs the keys.
    void focusRequested();
    void stampingEnded();
    void cursorChanged(Qt::CursorShape shape);
    /// A right click that did not drag. What was under it has been selected.
    void contextMenuRequested(QPoint globalPosition);

private:
    class Dispatcher;

    std::unique_ptr<Dispatcher> m_dispatcher;
};

} // namespace diorama
