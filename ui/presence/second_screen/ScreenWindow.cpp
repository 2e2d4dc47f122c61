#include "ui/presence/second_screen/ScreenWindow.h"

#include "ui/viewport/Viewport.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace diorama {

ScreenWindow::ScreenWindow(const Session& opener, const Viewpoint& start)
    : m_session({.room = opener.room(),
                 .me = {opener.me().id, tr("%1’s screen").arg(opener.givenName())},
                 .resumes = false,
                 .watches = true}),
      m_viewport(new Viewport(m_workspace, m_tools)) {
    setWindowTitle(tr("Second Screen"));
    setAttribute(Qt::WA_QuitOnClose, false);
    setCursor(Qt::BlankCursor);
    setFocusPolicy(Qt::StrongFocus);
    m_workspace.view().setSettings({.showsGrid = false, .showsMarkers = false, .showsNotes = false});
    m_workspace.view().camera().setViewpoint(start);
    m_viewport->makeBare();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_viewport);

    connect(&m_presenceTracker, &PresenceTracker::otherPeersChanged, this,
            [this] { m_others.hear(m_session.roomPresence().otherPeers()); });
    connect(&m_presenceTracker, &PresenceTracker::attendeesChanged, this, &ScreenWindow::arrived);
    connect(&m_presenceTracker, &PresenceTracker::navigated, this,
            [this, steerer = opener.peer()](PeerId from, const Nav& nav) {
                if (from == steerer) {
                    m_transition.to(nav, m_workspace.view().camera().sceneCamera() == noKey ? liveEasing
                                                                                            : journeyEasing);
                }
            });
}

ScreenWindow::~ScreenWindow() {
    // It uses the members, which go before Qt would delete it.
    delete m_viewport;
}

void ScreenWindow::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_PageDown:
    case Qt::Key_Space:
    case Qt::Key_F8:
        emit stepped(1);
        break;
    case Qt::Key_Left:
    case Qt::Key_PageUp:
    case Qt::Key_F7:
        emit stepped(-1);
        break;
    case Qt::Key_Home:
    case Qt::Key_F6:
        emit viewRequested();
        break;
    case Qt::Key_Escape:
    case Qt::Key_F5:
        close();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace diorama
