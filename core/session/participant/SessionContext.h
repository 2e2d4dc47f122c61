// What the parts of a Participant share: the way to the room, the time, and the background.
#pragma once

#include "core/session/participant/Background.h"
#include "core/session/wire/SideTransfer.h"
#include "core/session/wire/Wire.h"

namespace diorama {

struct SessionContext {
    std::function<void(PeerId to, const Message&)> send;
    std::function<std::unique_ptr<Channel>(quint64 token)> sideChannel;
    Clock clock;
    Background background;
    /// The Lamport clock.
    std::function<qint64()> lamportTime;
};

} // namespace diorama
