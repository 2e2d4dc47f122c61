#include "core/base/Json.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/session/wire/Wire.h"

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

Time readTime(const Json& json) {
    return Time(json.toCount());
}

MessageHeader readStanding(const Json& body) {
    MessageHeader header{
        body["roster"].toId<RosterId>(), body["number"].toCount(), body["applied"].toCount(), {}};
    if (const auto turns = body.find("digestTurns")) {
        header.digestReport = {turns->toCount(), body["digest"].toId<Digest>()};
    }
    return header;
}

Parcel readParcel(const Json& object) {
    Parcel parcel{readAtMost(maxParcelBytes, object["inputs"], std::mem_fn(&Json::toBytes)), {}};
    qsizetype size = 0;
    if (const auto part = object.find("part")) {
        parcel.part = {(*part)["offset"].toCount(), (*part)["total"].toCount(), (*part)["bytes"].toBytes()};
        size = parcel.part->bytes.size();
    }
    for (const QByteArray& input : std::as_const(parcel.inputs)) {
        size += input.size();
    }
    demand(size <= maxParcelBytes, object);
    return parcel;
}

Turns readTurns(const Json& list) {
    const auto readShare = [](const Json& share) {
        return std::pair(readPeer(share["peer"]), readParcel(share));
    };
    const auto turns = readAtMost(4 * lead, list, [&](const Json& turn) {
        const auto shares = readAtMost(maxMembers, turn["parcels"], readShare);
        return std::pair(turn["turn"].toCount(), Parcels(shares.begin(), shares.end()));
    });
    return {turns.begin(), turns.end()};
}

Roster readRoster(const Json& body) {
    Roster roster{
        body["roster"].toId<RosterId>(), body["previous"].toId<RosterId>(), readTurns(body["turns"]), {}};
    roster.members = readAtMost(maxMembers, body["members"], [](const Json& member) {
        return Member{readPeer(member["peer"]), member["origin"].toId<RosterId>(),
                      readMemberInfo(member["card"])};
    });
    const auto isListedOnce = [&](const Member& member) { return roster.find(member.peer) == &member; };
    demand(std::ranges::all_of(std::as_const(roster.members), isListedOnce), body["members"]);
    return roster;
}

Message readBody(const Json& type, const Json& body) {
    const std::string_view name = type.toView();
    if (name == "turn") {
        return Packet{readStanding(body), body["turn"].toCount(), readParcel(body)};
    }
    if (name == "beat") {
        return Heartbeat{readStanding(body), readAtMost(maxMembers, body["members"], readPeer),
                         readTime(body["at"]), readAtMost(maxMembers, body["echoes"], readTime)};
    }
    if (name == "stop") {
        return Stop{readStanding(body), readTurns(body["turns"])};
    }
    if (name == "roster") {
        return readRoster(body);
    }
    if (name == "hello") {
        return Hello{body["origin"].toId<RosterId>(), readMemberInfo(body["card"])};
    }
    if (name == "decline") {
        return Decline{body["roster"].toId<RosterId>()};
    }
    if (name == "welcome") {
        demand(body["size"].toCount() <= maxSnapshotBytes, body["size"]);
        return Welcome{body["roster"].toId<RosterId>(), body["turns"].toCount(),
                       QByteArray::fromBase64(body["snapshot"].toBytes()), body["token"].toId<quint64>(),
                       body["size"].toCount()};
    }
    if (name == "watch") {
        return Watch{body["roster"].toId<RosterId>(), body["needsWelcome"].toBool()};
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
    const auto error = readJson(bytes, [&](const Json& json) {
        demand(json["p"].toCount() == protocolVersion, json["p"]);
        const Json to = json["to"];
        envelope = {readPeer(json["from"]), to.toView() == "*" ? everyone : readPeer(to),
                    readBody(json["t"], json["d"])};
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
