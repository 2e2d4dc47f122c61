// Opening a room whose relay runs inside the editor.
#pragma once

#include "core/net/RoomAddress.h"

namespace diorama {

class RelayServer;

/// As its host enters it. A name and a port that were hosted before get the secret that they had.
Result<RoomAddress> hostedAddress(const QString& name, quint16 port);

/// Open to the local network until the last holder lets go. Rooms on one port share a relay.
Result<std::shared_ptr<RelayServer>> startRelayFor(const RoomAddress& hosted);

} // namespace diorama
