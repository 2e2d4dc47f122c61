#include "ui/people/live/Showing.h"

#include "ui/people/Gathering.h"
#include "ui/people/live/Easing.h"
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
constexpr std::chrono::seconds gripLingers{4};

} // namespace

Showing::Showing(Gathering& gathering, QWidget& window) : m_gathering(gathering), m_window(window) {
    Workspace& workspace = gathering.workspace();
    People* people = &workspace.people();
    for (QTimer* timer : {&m_soon, &m_lingering, &m_attention}) {
        timer->setSingleShot(true);
    }
    m_soon.callOnTimeout(this, &Showing::show);
    m_attention.callOnTimeout(this, &Showing::request);
    m_attention.start(awayAfter);
    m_lingering.setInterval(gripLingers);
    m_lingering.callOnTimeout(this, &Showing::letGo);
    connect(people, &People::dragged, this, &Showing::drag);
    connect(people, &People::dropped, this, [this](bool isKept) {
        m_isDropped = true;
        if (!isKept) {
            letGo();
        }
    });
    connect(&workspace, &Workspace::settled, this, [this](const Outcome& outcome) {
        if (m_grip && m_isDropped && outcome.isMine && outcome.id.number == m_grip->afterEdit + 1) {
            m_lingering.start();
        }
    });
    connect(&gathering, &Gathering::entered, this, &Showing::letGo);
    connect(people, &People::showsMeChanged, this, &Showing::request);
    connect(people, &People::followedChanged, this, &Showing::request);
    connect(people, &People::watchingChanged, this, &Showing::request);
    connect(&workspace.selection(), &Selection::changed, this, &Showing::request);
    connect(&workspace.camera(), &ViewCamera::changed, this, &Showing::request);
    QCoreApplication::instance()->installEventFilter(this);
    request();
}

bool Showing::eventFilter(QObject* watched, QEvent* event) {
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

void Showing::drag(const QList<Key>& keys, bool duplicates, const Motion& motion) {
    m_grip = Grip{keys, duplicates, m_gathering.workspace().shared().lastEditNumber()};
    m_motion = motion;
    m_isDropped = false;
    m_lingering.stop();
    request();
}

void Showing::letGo() {
    m_grip.reset();
    m_motion = {};
    request();
}

void Showing::request() {
    if (!m_soon.isActive()) {
        m_soon.start(0);
    }
}

void Showing::show() {
    const Workspace& workspace = m_gathering.workspace();
    const People& people = workspace.people();
    const bool isFollowing = people.followed() != PeerId{};
    Presence presence{.isAway = m_window.isMinimized() || (!m_attention.isActive() && !isFollowing),
                      .grip = m_grip,
                      .motion = m_motion};
    if (people.showsMe()) {
        presence.selection = workspace.selection().keys();
        // A class that follows its teacher would repeat each of their moves to everyone.
        if (!(isFollowing && people.isWatching())) {
            presence.gaze = gazeOf(workspace.camera().viewpoint());
        }
    }
    m_gathering.company().show(std::move(presence));
}

} // namespace diorama
