#include "core/base/Json.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/session/wire/Wire.h"

#include <QSet>

namespace diorama {
namespace {

void demand(bool condition, const Json& json) {
    if (!condition) {
        json.fail(QStringLiteral("\"%1\" is out of bounds").arg(toQString(json.name())));
    }
}

template <typename Read>
auto readAtMost(qsizetype limit, const Json& list, Read read) {
    demand(list.size() <= limit, list);
    return list.toList(read);
}

PeerId readPeer(const Json& json) {
    const auto peer = json.toId<PeerId>();
    demand(peer != everyone, json);
    return peer;
}

QByteArray readMemberInfo(const Json& json) {
    demand(std::ssize(json.toView()) <= maxMemberInfoBytes, json);
    return json.toBytes();
}

/// No delay that matters is longer, and sums of these cannot overflow.
Time readTime(const Json& json) {
    return std::min<Time>(Time(json.toCount()), std::chrono::hours(1));
}

LinkDelay readLink(const Json& json) {
    return json.isNull() ? LinkDelay() : readTime(json);
}

bool readFlag(const Json& body, std::string_view name) {
    const std::optional<Json> flag = body.find(name);
    return flag && flag->toBool();
}

TermId readTerm(const Json& body) {
    return body["term"].toId<TermId>();
}

LeaderHeader readHeader(const Json& body) {
    LeaderHeader header{readTerm(body), body["turns"].toCount(), {}};
    if (const auto applied = body.find("applied")) {
        header.digestReport = {applied->toCount(), body["digest"].toId<Digest>()};
    }
    return header;
}

Parcel readParcel(const Json& body, QByteArrayView tail) {
    demand(tail.size() <= maxParcelBytes, body);
    Parcel parcel;
    parcel.inputs = readAtMost(maxParcelBytes, body["sizes"], [&](const Json& size) {
        demand(size.toCount() <= tail.size(), size);
        return std::exchange(tail, tail.sliced(size.toCount())).first(size.toCount()).toByteArray();
    });
    if (const auto total = body.find("total")) {
        parcel.part = {body["offset"].toCount(), total->toCount(), tail.toByteArray()};
    }
    demand(parcel.part || tail.isEmpty(), body);
    return parcel;
}

QList<Member> readMembers(const Json& list) {
    QSet<PeerId> peers;
    return readAtMost(maxMembers, list, [&](const Json& member) {
        const PeerId peer = readPeer(member.at(0));
        demand(!peers.contains(peer), list);
        peers.insert(peer);
        return Member{peer, member.at(1).toId<Ticket>(), readMemberInfo(member.at(2))};
    });
}

Packet readPacket(const Json& body, QByteArrayView tail) {
    Packet packet{readHeader(body),
                  body["author"].toId<PeerId>(),
                  readParcel(body, tail),
                  {},
                  readFlag(body, "wantsReceipt")};
    if (const auto left = body.find("left")) {
        packet.change = {readAtMost(maxMembers, *left, readPeer), readMembers(body["joined"]),
                         readFlag(body, "addsWatchers")};
    }
    return packet;
}

Heartbeat readHeartbeat(const Json& body) {
    return {readHeader(body),        body["members"].toCount(),
            readLink(body["link"]),  body["deputy"].toId<PeerId>(),
            readFlag(body, "equal"), readFlag(body, "rollCall"),
            body["first"].toCount(), readAtMost(linksInHeartbeat, body["links"], readLink)};
}

Report readReport(const Json& body) {
    const std::optional<Json> applied = body.find("applied");
    return {readTerm(body),          body["sent"].toCount(),
            body["turns"].toCount(), applied ? std::optional(applied->toCount()) : std::nullopt,
            readFlag(body, "equal"), readLink(body["link"]),
            readTime(body["next"]),  readFlag(body, "wantsBeat")};
}

Standing readStanding(const Json& list) {
    return {readTime(list.at(0)), readLink(list.at(1)), list.at(2).toBool()};
}

std::optional<LockstepMessage> readLockstep(std::string_view name, const Json& body, QByteArrayView tail) {
    if (name == "turn") {
        return readPacket(body, tail);
    }
    if (name == "propose") {
        return Proposal{readTerm(body), body["number"].toCount(), readParcel(body, tail)};
    }
    if (name == "beat") {
        return readHeartbeat(body);
    }
    if (name == "report") {
        return readReport(body);
    }
    if (name == "yield") {
        return Yield{readHeader(body), readPeer(body["heir"]),
                     readAtMost(maxMembers, body["standings"], readStanding)};
    }
    if (name == "claim") {
        return LeadClaim{readHeader(body), body["previous"].toId<TermId>()};
    }
    if (name == "stand") {
        return Candidacy{readTerm(body), body["turns"].toCount()};
    }
    if (name == "challenge") {
        return Challenge{readTerm(body), body["support"].toCount()};
    }
    if (name == "goodbye") {
        return Goodbye{body["ticket"].toId<Ticket>(), body["deputy"].toId<PeerId>(),
                       readFlag(body, "disbands")};
    }
    if (name == "decline") {
        return Decline{readTerm(body), body["ticket"].toId<Ticket>()};
    }
    if (name == "seek") {
        return Seek();
    }
    if (name == "hello") {
        return Hello{body["ticket"].toId<Ticket>(), readMemberInfo(body["card"]), readFlag(body, "watches")};
    }
    if (name == "admit") {
        const Roster roster{readTerm(body), readPeer(body["leader"]), readMembers(body["members"]),
                            readFlag(body, "watched")};
        return Admission{body["ticket"].toId<Ticket>(), roster, body["turns"].toCount()};
    }
    return name == "occupied" ? std::optional<LockstepMessage>(Occupied()) : std::nullopt;
}

Message readBody(const Json& type, const Json& body, QByteArrayView tail) {
    const std::string_view name = type.toView();
    if (std::optional<LockstepMessage> message = readLockstep(name, body, tail)) {
        return std::move(*message);
    }
    if (name == "welcome") {
        demand(body["size"].toCount() <= maxSnapshotBytes, body["size"]);
        return Welcome{readTerm(body), body["turns"].toCount(), tail.toByteArray(),
                       body["token"].toId<quint64>(), body["size"].toCount()};
    }
    if (name == "askTrail") {
        return AskDigestLog{};
    }
    if (name == "trail") {
        return DigestLog{readAtMost(maxTrailLength, body["marks"], [](const Json& mark) {
            return DigestLog::Mark{mark.at(0).toString(), mark.at(1).toId<Digest>()};
        })};
    }
    demand(std::ranges::count(SideMessage::topics, name) > 0, type);
    return SideMessage{type.toBytes(), body.toJson()};
}

} // namespace

Result<Envelope> Wire::decode(QByteArrayView bytes) {
    Envelope envelope;
    const qsizetype jsonBytes = std::ranges::find(bytes, '\0') - bytes.begin();
    const QByteArrayView tail = bytes.sliced(std::min(jsonBytes + 1, bytes.size()));
    const auto error = readJson(bytes.first(jsonBytes), [&](const Json& json) {
        demand(json["p"].toCount() == protocolVersion, json["p"]);
        const Json to = json["to"];
        envelope = {readPeer(json["from"]), to.toView() == "*" ? everyone : readPeer(to),
                    readBody(json["t"], json["d"], tail)};
        // Far short of what a count may be, so that a false clock cannot make our own messages malformed.
        constexpr qint64 latestClock = qint64{1} << 52;
        m_clock = std::max(m_clock, std::min(json["c"].toCount(), latestClock));
    });
    if (error) {
        return failure(error->reason);
    }
    return envelope;
}

} // namespace diorama
