#include "core/document/RoomHost.h"

#include "core/document/Hosting.h"
#include "core/document/KnownRooms.h"
#include "core/net/RelayServer.h"

namespace diorama {

RoomHost::RoomHost(const RoomAddress& room, std::shared_ptr<RelayServer> relay)
    : m_room(room), m_roomForOthers(room), m_relay(std::move(relay)) {
    resume();
}

void RoomHost::resume() {
    // The port may be taken by another window that hosts the room already, which serves as well.
    if (!m_relay && hostedRooms().contains(m_room)) {
        m_relay = startRelayFor(m_room).value_or(nullptr);
    }
}

void RoomHost::publish() {
    if (isHosting()) {
        addHostedRoom(m_room);
    }
    m_roomForOthers = hostedRooms().contains(m_room) ? asGuestsReach(m_room) : m_room;
}

int RoomHost::guests() const {
    return m_relay ? m_relay->guests() : 0;
}

} // namespace diorama
