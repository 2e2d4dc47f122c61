#include "core/document/Hosting.h"

#include "core/base/Text.h"
#include "core/document/KnownRooms.h"
#include "core/net/Invitation.h"
#include "core/net/RelayServer.h"

#include <QHash>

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

RoomAddress asGuestsReach(const RoomAddress& hosted) {
    QUrl link(hosted.toString());
    if (const QString host = localNetworkHost(); !host.isEmpty()) {
        link.setHost(host);
    }
    return RoomAddress::parse(link.toString(QUrl::FullyEncoded)).value_or(hosted);
}

Result<std::shared_ptr<RelayServer>> startRelayFor(const RoomAddress& hosted) {
    // A port belongs to the process.
    static QHash<int, std::weak_ptr<RelayServer>> running;
    const int port = hosted.relayUrl().port();
    if (auto relay = running.value(port).lock()) {
        return relay;
    }
    auto relay = std::make_shared<RelayServer>();
    return relay->listen(QHostAddress::Any, quint16(port)).map([&](quint16) {
        running.insert(port, relay);
        return relay;
    });
}

} // namespace diorama
