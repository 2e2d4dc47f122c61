#include "core/document/Hosting.h"

#include "core/base/Text.h"
#include "core/document/KnownRooms.h"
#include "core/hosting/SharedRelay.h"
#include "core/net/Invitation.h"

namespace diorama {

Result<RoomAddress> hostedAddress(const QString& name, quint16 port) {
    const auto bare = RoomAddress::parse(name);
    if (!bare || bare->isLink()) {
        return failure(bare || name.trimmed().isEmpty()
                           ? Text::tr("Give the room a name. Its link is made for you.")
                           : bare.error());
    }
    QUrl link("ws://127.0.0.1");
    link.setPort(port);
    link.setPath(u'/' + bare->name(), QUrl::DecodedMode);
    link.setFragment(randomSecret());
    return RoomAddress::parse(link.toString(QUrl::FullyEncoded)).map([](const RoomAddress& fresh) {
        const QList<RoomAddress> earlier = hostedRooms();
        const auto same = std::ranges::find(earlier, fresh.relayUrl(), &RoomAddress::relayUrl);
        return same == earlier.end() ? fresh : *same;
    });
}

Result<std::shared_ptr<RelayServer>> startRelayFor(const RoomAddress& hosted) {
    return relayOnPort(quint16(hosted.relayUrl().port()));
}

} // namespace diorama
