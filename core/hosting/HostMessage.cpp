#include "core/hosting/HostMessage.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/net/OwnAddresses.h"

#include <limits>

namespace diorama {
namespace {

void writeCard(JsonWriter& out, const HostCard& card) {
    out.beginObject().name("peer").id(card.peer).name("name").text(card.name);
    out.name("rank").count(int(card.rank)).name("guests").boolean(card.hasGuests);
    out.name("addresses").list(card.addresses, [&](const QHostAddress& address) {
        out.text(address.toString());
    });
    out.name("ports").list(card.ports, [&](quint16 port) { out.count(port); }).endObject();
}

template <typename Number>
Number readUpTo(const Json& json, Number last) {
    if (json.toCount() > qint64(last)) {
        json.fail("out of range");
    }
    return Number(json.toCount());
}

template <typename Read>
auto readAtMost(const Json& list, qsizetype limit, Read read) {
    if (list.size() > limit) {
        list.fail("too many");
    }
    return list.toList(read);
}

QHostAddress readAddress(const Json& json) {
    const QHostAddress address(json.toString());
    if (address.isNull() || address.isMulticast() || address.isBroadcast()) {
        json.fail("no machine's address");
    }
    return address;
}

HostCard readCard(const Json& json) {
    const auto readPort = [](const Json& port) {
        return readUpTo(port, std::numeric_limits<quint16>::max());
    };
    return {json["peer"].toId<PeerId>(),
            json["name"].toString().left(maxHostNameLength),
            readUpTo(json["rank"], HostRank::Never),
            readAtMost(json["addresses"], maxHostAddresses, readAddress),
            readAtMost(json["ports"], maxHostPorts, readPort),
            json["guests"].toBool()};
}

} // namespace

bool HostCard::outranks(const HostCard& other) const {
    const auto standing = [](const HostCard& card) {
        return std::tuple(card.rank != HostRank::Founder, !card.hasGuests, card.rank, card.peer);
    };
    return standing(*this) < standing(other);
}

QList<QUrl> HostCard::urls(const QUrl& link) const {
    QList<QUrl> all;
    for (const QHostAddress& address : addresses) {
        QUrl url = link;
        url.setHost(isThisMachine(address.toString()) ? QStringLiteral("127.0.0.1") : address.toString());
        for (const quint16 port : ports) {
            url.setPort(port);
            if (!all.contains(url)) {
                all.append(url);
            }
        }
    }
    return all;
}

QByteArray HostMessage::toBytes() const {
    JsonWriter out;
    out.beginObject().name("kind").count(int(kind)).name("knock").id(knock).name("card");
    writeCard(out, card);
    out.name("heirs").list(heirs, [&](const HostCard& heir) { writeCard(out, heir); });
    return out.endObject().bytes();
}

std::optional<HostMessage> HostMessage::read(const QByteArray& bytes) {
    std::optional<HostMessage> message;
    if (bytes.size() <= maxHostMessageBytes) {
        readJson(bytes, [&](const Json& json) {
            message =
                HostMessage{readUpTo(json["kind"], Kind::Answer), readCard(json["card"]),
                            readAtMost(json["heirs"], maxHeirs, readCard), json["knock"].toId<PeerId>()};
        });
    }
    return message;
}

} // namespace diorama
