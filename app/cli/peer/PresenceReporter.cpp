#include "app/cli/peer/PresenceReporter.h"

namespace diorama {

PresenceReporter::PresenceReporter(const RoomPresence& roomPresence, Events& events)
    : m_roomPresence(roomPresence), m_events(events) {
    const auto reportKey = [this](const QString& key) {
        m_events.boardChanged(key, m_roomPresence.board().value(key, "null"));
    };
    const auto senderOf = [this](PeerId peer) {
        const PeerPresence* known = m_roomPresence.find(peer);
        return known ? *known : PeerPresence{peer};
    };
    connect(&roomPresence, &RoomPresence::otherPeersChanged, this, &PresenceReporter::reportOtherPeers);
    connect(&roomPresence, &RoomPresence::boardChanged, this, reportKey);
    connect(&roomPresence, &RoomPresence::navigated, this,
            [=, this](PeerId from, const Nav& nav) { m_events.nav(senderOf(from), nav); });
    connect(&roomPresence, &RoomPresence::commanded, this,
            [=, this](PeerId from, const Command& command) { m_events.command(senderOf(from), command); });

    reportOtherPeers();
    std::for_each(roomPresence.board().keyBegin(), roomPresence.board().keyEnd(), reportKey);
}

void PresenceReporter::reportOtherPeers() {
    std::map<PeerId, PeerPresence> before = std::exchange(m_printed, {});
    for (const PeerPresence& otherPeer : m_roomPresence.otherPeers()) {
        m_printed[otherPeer.peer] = otherPeer;
        if (const auto old = before.extract(otherPeer.peer); !old || old.mapped() != otherPeer) {
            m_events.presence(otherPeer);
        }
    }
    for (const auto& [peer, otherPeer] : before) {
        m_events.gone(otherPeer);
    }
}

} // namespace diorama
