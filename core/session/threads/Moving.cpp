// What a Runner does about the room's rules: it follows the room to a new secret, or leaves it when its
// person has been removed.
#include "core/base/Text.h"
#include "core/hosting/HostedChannel.h"
#include "core/net/SwitchingChannel.h"
#include "core/session/Governing.h"
#include "core/session/threads/Runner.h"
#include "core/store/BaselineFiles.h"

namespace diorama {

/// Later, since a channel cannot be replaced from within one of its own signals.
void Runner::followRulesSoon() {
    m_requests.post([](Runner& runner) { runner.followRules(); });
}

void Runner::followRules() {
    showStatus(m_givenStatus);
    const RulesRef rules = m_roomPresence.attendance().rules();
    if (!rules) {
        return;
    }
    if (rules->roleOf(m_keys.publicKey()) != RoomRole::Removed) {
        if (const RoomAddress room = addressAfterMoves(m_room, *rules, m_keys); room != m_room) {
            moveTo(room);
        }
        return;
    }
    // Only once it has heard the room, whose owner may have let this person back in.
    if (!m_isCutOff && !m_status.isJoining &&
        (m_status.link == Link::Local || m_status.link == Link::Connected)) {
        m_isCutOff = true;
        m_hostedChannel = nullptr;
        m_host = {};
        m_channel->cut(Text::tr("An owner has removed you from this room."));
    }
}

void Runner::moveTo(const RoomAddress& room) {
    m_formerRelay = m_hostedChannel ? m_hostedChannel->relay() : nullptr;
    // Someone who was away is given a link, and the hosting that they know is not the room's.
    const RulesRef rules = m_roomPresence.attendance().rules();
    const bool movesAlong = m_hostedChannel && rules && addressAfterMoves(m_room, *rules, m_keys) == room;
    const std::optional<HostingState> hosting = movesAlong ? m_hostedChannel->hosting() : std::nullopt;
    QTimer::singleShot(std::chrono::seconds(10), m_channel, [this] { m_formerRelay.reset(); });
    m_isCutOff = false;
    m_isMoving = true;
    showStatus(m_givenStatus);
    m_channel->switchTo([&] {
        adoptAddress(room);
        std::unique_ptr<Channel> channel = makeRoomChannel();
        if (hosting && m_hostedChannel) {
            m_hostedChannel->continueFrom(*hosting);
        }
        return channel;
    });
    m_journal->noteAddress(m_room.toString());
}

void Runner::adoptAddress(const RoomAddress& room) {
    if (room != m_room) {
        copyKnownHosts(m_room, room);
        moveBaselines(m_room.storageName(), room.storageName(), room.toString());
        m_room = room;
        m_events.post(RoomMoved{room});
    }
}

} // namespace diorama
