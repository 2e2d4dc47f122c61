// A window that is all picture. It is a watcher of its own, and looks where its opener's `nav` says.
#pragma once

#include "core/session/Session.h"
#include "ui/presence/CameraTransition.h"
#include "ui/presence/Pointing.h"
#include "ui/presence/PresenceAnimation.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/tools/ToolController.h"
#include "ui/workspace/Workspace.h"

#include <QWidget>

namespace diorama {

class Viewport;

class ScreenWindow : public QWidget {
    Q_OBJECT

public:
    ScreenWindow(const Session& opener, const Viewpoint& start);
    ~ScreenWindow() override;

    PeerId peer() const { return m_session.peer(); }
    Workspace& workspace() { return m_workspace; }

signals:
    /// By the keys of a slide show, while it has the keyboard.
    void stepped(int by);
    void viewRequested();
    /// It can hear its opener now.
    void arrived();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Session m_session;
    Workspace m_workspace{m_session};
    ToolController m_tools{m_workspace};
    PresenceTracker m_presenceTracker{m_workspace};
    PresenceAnimation m_others{m_workspace};
    Pointing m_pointing{m_presenceTracker};
    CameraTransition m_transition{m_workspace};
    Viewport* m_viewport;
};

} // namespace diorama
