#include "core/net/Channel.h"

#include "core/net/LocalChannel.h"
#include "core/net/RelayChannel.h"
#include "core/net/RoomAddress.h"
#include "core/net/SealedChannel.h"
#include "core/net/UnsealedChannel.h"

namespace diorama {

std::unique_ptr<Channel> makeChannel(const RoomAddress& room, PeerId self) {
    if (!room.isLink()) {
        return std::make_unique<LocalChannel>(room.storageName(), room.isPrivate() ? QString() : room.name(),
                                              self);
    }
    auto relay = std::make_unique<RelayChannel>(room.relayUrl(), self);
    if (room.secret().isEmpty()) {
        return std::make_unique<UnsealedChannel>(std::move(relay));
    }
    return std::make_unique<SealedChannel>(std::move(relay), room.secret(), room.name(), self);
}

} // namespace diorama
