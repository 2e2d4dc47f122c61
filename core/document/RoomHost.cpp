#include "core/document/RoomHost.h"

#include "core/document/Hosting.h"
#include "core/document/KnownRooms.h"
#include "core/net/OwnAddresses.h"
#include "core/net/RelayServer.h"

namespace diorama {

RoomHost::RoomHost(const RoomAddress& room, std::shared_ptr<RelayServer> relay)
    : m_room(room), m_relay(std::move(relay)), m_isFounder(m_relay || isFoundedHere(room)) {
    // The port may be taken by another window that hosts the room already, which serves as well.
    if (m_isFounder && !m_relay) {
        m_relay = startRelayFor(m_room).value_or(nullptr);
    }
}

void RoomHost::publish() {
    if (m_relay || (m_isFounder && isHostedHere())) {
        addHostedRoom(m_room);
    }
}

void RoomHost::follow(const HostStatus& status) {
    m_status = status;
    if (!status.relay.isEmpty() && !status.isSelf) {
        m_relay.reset();
    }
}

int RoomHost::guests() const {
    return m_relay && !m_status.hasHeir ? m_relay->guests() : 0;
}

RoomAddress RoomHost::currentAddress() const {
    return m_status.relay.isEmpty() ? m_room : m_room.movedTo(QUrl(m_status.relay));
}

bool RoomHost::isHostedHere() const {
    return (m_isFounder || !m_status.relay.isEmpty()) && isThisMachine(currentAddress().relayUrl().host());
}

RoomAddress RoomHost::roomForOthers() const {
    const RoomAddress room = currentAddress();
    QUrl relay = room.relayUrl();
    if (const std::optional<OwnAddress> own = isHostedHere() ? addressForLinks() : std::nullopt) {
        relay.setHost(own->address.toString());
        return room.movedTo(relay);
    }
    // An announcement may have led this window to an address that means nothing on another machine.
    return QHostAddress(relay.host()).isLinkLocal() ? m_room : room;
}

} // namespace diorama
