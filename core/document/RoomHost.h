// What a window knows of who hosts its room, and of how others reach it. A founder's relay is started here,
// so that a port in use is known at once. The session's HostedChannel does the rest.
#pragma once

#include "core/hosting/HostStatus.h"
#include "core/net/RoomAddress.h"

namespace diorama {

class RelayServer;

class RoomHost {
public:
    /// Without a `relay`, a room that this machine has opened before is hosted again, if its port is free.
    RoomHost(const RoomAddress& room, std::shared_ptr<RelayServer> relay);

    HostRank rank() const { return m_isFounder ? HostRank::Founder : HostRank::Editor; }
    /// For when the window has moved in: notes a room that it has opened as one.
    void publish();
    void follow(const HostStatus& status);
    void moveTo(const RoomAddress& room) { m_room = room; }
    /// For someone who has been removed. While their relay ran on, no other member would take over.
    void stop() { m_relay.reset(); }

    /// The founder's, until another member hosts. Otherwise null.
    const std::shared_ptr<RelayServer>& relay() const { return m_relay; }
    /// As the founder, or in its place.
    bool isHosting() const { return m_relay || m_status.isSelf; }
    /// On other machines, and with nobody to take over if this window leaves.
    int guests() const;

    /// Whether the room's relay is on this machine, so that a link must name one of its addresses.
    bool isHostedHere() const;
    /// As another person reaches it now, whoever hosts it.
    RoomAddress roomForOthers() const;
    QString invitation() const { return roomForOthers().toString(); }

private:
    /// As this window reaches it now.
    RoomAddress currentAddress() const;

    RoomAddress m_room;
    std::shared_ptr<RelayServer> m_relay;
    const bool m_isFounder;
    HostStatus m_status;
};

} // namespace diorama
