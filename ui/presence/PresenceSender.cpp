#include "ui/presence/PresenceSender.h"

#include "ui/presence/Easing.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QCoreApplication>
#include <QEvent>
#include <QWidget>

namespace diorama {
namespace {

constexpr std::chrono::minutes awayAfter{3};
/// The others may apply a drag's Edit later than its author does, and must not see the nodes go back
/// meanwhile.
constexpr std::chrono::seconds dragLingers{4};

} // namespace

PresenceSender::PresenceSender(PresenceTracker& presenceTracker, QWidget& window)
    : m_presenceTracker(presenceTracker), m_window(window) {
    Workspace& workspace = presenceTracker.workspace();
    People* people = &workspace.people();
    for (QTimer* timer : {&m_soon, &m_lingering, &m_attention}) {
        timer->setSingleShot(true);
    }
    m_soon.callOnTimeout(this, &PresenceSender::show);
    m_attention.callOnTimeout(this, &PresenceSender::request);
    m_attention.start(awayAfter);
    m_lingering.setInterval(dragLingers);
    m_lingering.callOnTimeout(this, &PresenceSender::letGo);
    connect(people, &People::dragged, this, &PresenceSender::drag);
    connect(people, &People::stroked, this, [this, &workspace](const Node& stroke) {
        letGo();
        m_stroke = LiveStroke{stroke, workspace.shared().lastEditNumber()};
        m_isDropped = false;
        m_lingering.stop();
    });
    connect(people, &People::dropped, this, [this](bool isKept) {
        m_isDropped = true;
        if (!isKept) {
            letGo();
        }
    });
    connect(&workspace, &Workspace::settled, this, [this](const Outcome& outcome) {
        const auto isAfter = [&](const auto& shown) {
            return shown && outcome.id.number == shown->afterEdit + 1;
        };
        if (m_isDropped && outcome.isMine && (isAfter(m_dragState) || isAfter(m_stroke))) {
            m_lingering.start();
        }
    });
    connect(&presenceTracker, &PresenceTracker::entered, this, &PresenceSender::letGo);
    connect(people, &People::showsMeChanged, this, &PresenceSender::request);
    connect(people, &People::asksToEditChanged, this, &PresenceSender::request);
    connect(people, &People::followedChanged, this, &PresenceSender::request);
    connect(people, &People::watchingChanged, this, &PresenceSender::request);
    connect(&workspace.previews(), &Previews::openedChanged, this, &PresenceSender::request);
    connect(&workspace.selection(), &Selection::changed, this, &PresenceSender::request);
    connect(&workspace.view().camera(), &ViewCamera::changed, this, &PresenceSender::request);
    connect(&workspace.view(), &ViewState::aidsChanged, this, &PresenceSender::request);
    QCoreApplication::instance()->installEventFilter(this);
    request();
}

bool PresenceSender::eventFilter(QObject* watched, QEvent* event) {
    if (event->isInputEvent() && watched->isWindowType()) {
        if (!m_attention.isActive()) {
            request();
        }
        m_attention.start();
    } else if (event->type() == QEvent::WindowStateChange && watched == &m_window) {
        request();
    }
    return false;
}

void PresenceSender::drag(const QList<Key>& keys, bool duplicates, const Motion& motion) {
    m_dragState = DragState{keys, duplicates, m_presenceTracker.workspace().shared().lastEditNumber()};
    m_motion = motion;
    m_stroke.reset();
    m_isDropped = false;
    m_lingering.stop();
    request();
}

void PresenceSender::letGo() {
    m_dragState.reset();
    m_stroke.reset();
    m_motion = {};
    request();
}

void PresenceSender::request() {
    if (!m_soon.isActive()) {
        m_soon.start(0);
    }
}

void PresenceSender::show() {
    const Workspace& workspace = m_presenceTracker.workspace();
    const People& people = workspace.people();
    const bool isFollowing = people.followed() != PeerId{};
    Presence presence{.isAway = m_window.isMinimized() || (!m_attention.isActive() && !isFollowing),
                      .dragState = m_dragState,
                      .motion = m_motion,
                      .opened = workspace.previews().opened(),
                      .stroke = m_stroke};
    if (workspace.model().rules) {
        presence.asksToEdit = people.asksToEdit();
        presence.followed = people.followed();
    }
    if (people.showsMe()) {
        presence.selection = workspace.selection().keys();
        // A class that follows its teacher would repeat each of their moves to everyone.
        if (!(isFollowing && people.isWatching())) {
            presence.cameraPose = cameraPoseOf(workspace.view().camera().viewpoint());
            presence.cameraPose->walkerHeight = workspace.view().walkerHeight().value_or(0);
        }
    }
    m_presenceTracker.roomPresence().show(std::move(presence));
}

} // namespace diorama
