#include "ui/presence/JoinNotices.h"

#include "core/base/Text.h"
#include "core/session/Session.h"
#include "core/session/presence/RoomTitle.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QLocale>

namespace diorama {
namespace {

constexpr std::chrono::milliseconds joinNoticePause{1000};
constexpr qsizetype maxNamedComers = 3;

QString listOfNames(QStringList names) {
    if (names.size() > maxNamedComers) {
        const auto rest = names.size() - maxNamedComers + 1;
        names = names.first(maxNamedComers - 1) << Text::tr("%1 others").arg(rest);
    }
    return QLocale().createSeparatedList(names);
}

QMap<PeerId, Person> othersIn(const PresenceTracker& presenceTracker) {
    QMap<PeerId, Person> others;
    for (const Attendee& attendee : presenceTracker.attendees()) {
        if (!attendee.isSelf) {
            others.insert(attendee.peer, attendee.person);
        }
    }
    return others;
}

} // namespace

JoinNotices::JoinNotices(PresenceTracker& presenceTracker) : m_presenceTracker(presenceTracker) {
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &JoinNotices::announce);
    connect(&presenceTracker, &PresenceTracker::attendeesChanged, this, &JoinNotices::listen);
    connect(&presenceTracker, &PresenceTracker::entered, this, [this] {
        m_known.reset();
        m_host = {};
        m_isNewHere = true;
        m_pause.stop();
    });
}

void JoinNotices::listen() {
    if (!m_presenceTracker.isSettled() || m_pause.isActive()) {
        return;
    }
    if (!m_known) {
        m_known = othersIn(m_presenceTracker);
        for (const MemberStatus& member : m_presenceTracker.session().status().members) {
            if (!member.isSelf) {
                m_known->insert(member.peer, member.person);
            }
        }
    }
    if (m_host.relay.isEmpty()) {
        m_host = m_presenceTracker.session().status().host;
    }
    if (m_isNewHere || hasNewHost() || *m_known != othersIn(m_presenceTracker)) {
        m_pause.start(joinNoticePause);
    }
}

bool JoinNotices::hasNewHost() const {
    const SessionStatus& status = m_presenceTracker.session().status();
    return status.link == Link::Connected && !m_host.relay.isEmpty() && !status.host.relay.isEmpty() &&
           (status.host.name != m_host.name || status.host.isSelf != m_host.isSelf);
}

void JoinNotices::announce() {
    if (!m_presenceTracker.isSettled()) {
        return;
    }
    QMap<PeerId, Person> gone = *std::exchange(m_known, othersIn(m_presenceTracker));
    QList<Person> comers;
    for (const Attendee& attendee : m_presenceTracker.attendees()) {
        if (gone.remove(attendee.peer) == 0 && !attendee.isSelf && !(attendee.isWatcher && m_isNewHere)) {
            comers.append(attendee.person);
        }
    }
    // Whoever has looked in from a dialog leaves, and enters as another peer.
    gone.removeIf([&](const auto& entry) { return comers.removeOne(entry.value()); });
    QStringList joined;
    std::ranges::transform(comers, std::back_inserter(joined), shownName);
    m_isNewHere = false;
    QStringList left;
    std::ranges::transform(gone, std::back_inserter(left), shownName);

    QStringList sentences;
    if (!joined.isEmpty()) {
        sentences.append(Text::tr("%1 joined.", nullptr, int(joined.size())).arg(listOfNames(joined)));
    }
    // With the link down it is oneself who has left, which a banner says.
    if (!left.isEmpty() && m_presenceTracker.session().status().link != Link::Offline) {
        sentences.append(Text::tr("%1 left.", nullptr, int(left.size())).arg(listOfNames(left)));
    }
    if (hasNewHost()) {
        Session& session = m_presenceTracker.session();
        m_host = session.status().host;
        const QString title = roomTitleOn(session.roomPresence().board(), session.room().name());
        sentences.append(m_host.isSelf ? Text::tr("You host “%1” now.").arg(title)
                                       : Text::tr("%1 hosts “%2” now.").arg(m_host.name, title));
    }
    if (!sentences.isEmpty()) {
        m_presenceTracker.workspace().notices().post({sentences.join(u' ')});
    }
}

} // namespace diorama
