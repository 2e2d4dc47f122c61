// The relays that run inside this program. A port belongs to the process, so rooms on one port share a relay.
#pragma once

#include "core/base/Result.h"

#include <memory>

namespace diorama {

class RelayServer;

/// Open to every network until the last holder lets go. It may be called on any thread.
Result<std::shared_ptr<RelayServer>> relayOnPort(quint16 port);

} // namespace diorama
