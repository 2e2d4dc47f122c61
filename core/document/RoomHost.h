// A window's part as the host of its room: it keeps the relay running, and knows how the others reach it.
#pragma once

#include "core/net/RoomAddress.h"

namespace diorama {

class RelayServer;

class RoomHost {
public:
    /// Without a `relay` it does as `resume` does.
    RoomHost(const RoomAddress& room, std::shared_ptr<RelayServer> relay);

    /// A room that this machine has hosted before is hosted again, if its port is free.
    void resume();
    /// For when the window has moved in: notes a hosted room as one, and looks up this machine's address.
    void publish();

    /// Null if the window is no host.
    const std::shared_ptr<RelayServer>& relay() const { return m_relay; }
    bool isHosting() const { return m_relay != nullptr; }
    /// On other machines, and cut off if this window leaves.
    int guests() const;
    /// As another person reaches it, whether it is hosted here or not.
    const RoomAddress& roomForOthers() const { return m_roomForOthers; }
    QString invitation() const { return m_roomForOthers.toString(); }

private:
    RoomAddress m_room;
    RoomAddress m_roomForOthers;
    std::shared_ptr<RelayServer> m_relay;
};

} // namespace diorama
