// What a relay allows, so that one greedy or stalled client harms no other room.
#pragma once

#include "core/net/Channel.h"

#include <chrono>

namespace diorama {

struct RelayLimits {
    /// Leaves room for the seal around a channel's largest message.
    qsizetype messageBytes = maxWireBytes;
    /// A socket that sends faster is not read until the next second.
    qsizetype messagesPerSecond = 50'000;
    qsizetype bytesPerSecond = 64 * mebibyte;
    qsizetype socketsPerRoom = 512;
    qsizetype sockets = 10'000;
    /// A reader that falls further behind is dropped.
    qsizetype queuedBytesPerSocket = maxQueuedBytes;
    /// Above this, the sockets that hold the most are dropped.
    qsizetype bufferedBytes = 1024 * mebibyte;
    qsizetype requestBytes = qsizetype{16} * 1024;
    /// For the TLS and WebSocket handshakes together.
    std::chrono::seconds handshakeTime{10};
    /// A socket that answers no ping for this long is dropped.
    std::chrono::seconds silenceTime{30};
};

} // namespace diorama
