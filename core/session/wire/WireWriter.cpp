#include "core/base/JsonWriter.h"
#include "core/session/wire/Wire.h"

namespace diorama {
namespace {

/// Writes a message's type and body. It leaves the body open, but for a SideMessage's.
class BodyWriter {
public:
    explicit BodyWriter(JsonWriter& out) : m_out(out) {}

    void operator()(const LockstepMessage& message) { std::visit(*this, message); }

    void operator()(const Packet& packet) {
        begin("turn", packet.header).name("turn").count(packet.turn);
        writeParcel(packet.parcel);
    }

    void operator()(const Stop& stop) {
        begin("stop", stop.header);
        writeTurns(stop.recent);
    }

    void operator()(const Heartbeat& heartbeat) {
        begin("beat", heartbeat.header).name("at").count(heartbeat.sentAt.count());
        m_out.name("members").list(heartbeat.members, [&](PeerId peer) { m_out.id(peer); });
        m_out.name("echoes").list(heartbeat.echoes, [&](Time echo) { m_out.count(echo.count()); });
    }

    void operator()(const Roster& roster) {
        begin("roster").name("roster").id(roster.id).name("previous").id(roster.previous);
        m_out.name("members").list(roster.members, [&](const Member& member) {
            m_out.beginObject().name("peer").id(member.peer).name("origin").id(member.origin);
            m_out.name("card").utf8(member.info).endObject();
        });
        writeTurns(roster.turns);
    }

    void operator()(const Hello& hello) {
        begin("hello").name("origin").id(hello.origin).name("card").utf8(hello.info);
    }

    void operator()(const Decline& decline) { begin("decline").name("roster").id(decline.roster); }

    void operator()(const Welcome& welcome) {
        begin("welcome").name("roster").id(welcome.roster).name("snapshot").utf8(welcome.snapshot.toBase64());
        m_out.name("turns")
            .count(welcome.turns)
            .name("token")
            .id(welcome.token)
            .name("size")
            .count(welcome.size);
    }

    void operator()(const Watch& watch) {
        begin("watch").name("roster").id(watch.roster).name("needsWelcome").boolean(watch.needsWelcome);
    }

    void operator()(const AskDigestLog& /*ask*/) { begin("askTrail"); }

    void operator()(const DigestLog& trail) {
        begin("trail").name("marks").list(trail.marks, [&](const DigestLog::Mark& mark) {
            m_out.beginList().text(mark.edit).id(mark.digest).endList();
        });
    }

    void operator()(const SideMessage& sideMessage) {
        m_out.name("t").utf8(sideMessage.topic).name("d").raw(sideMessage.json);
    }

private:
    JsonWriter& begin(QByteArrayView type) { return m_out.name("t").utf8(type).name("d").beginObject(); }

    JsonWriter& begin(QByteArrayView type, const MessageHeader& header) {
        begin(type).name("roster").id(header.roster).name("number").count(header.number);
        if (header.digestReport) {
            m_out.name("digestTurns")
                .count(header.digestReport->turns)
                .name("digest")
                .id(header.digestReport->digest);
        }
        return m_out.name("applied").count(header.applied);
    }

    void writeParcel(const Parcel& parcel) {
        m_out.name("inputs").list(parcel.inputs, [&](const QByteArray& input) { m_out.utf8(input); });
        if (const std::optional<Part>& part = parcel.part) {
            m_out.name("part").beginObject().name("offset").count(part->offset);
            m_out.name("total").count(part->total).name("bytes").utf8(part->bytes).endObject();
        }
    }

    void writeTurns(const Turns& turns) {
        m_out.name("turns").list(turns, [&](const auto& turn) {
            m_out.beginObject().name("turn").count(turn.first);
            m_out.name("parcels").list(turn.second, [&](const auto& parcel) {
                m_out.beginObject().name("peer").id(parcel.first);
                writeParcel(parcel.second);
                m_out.endObject();
            });
            m_out.endObject();
        });
    }

    JsonWriter& m_out;
};

} // namespace

QByteArray Wire::encode(PeerId to, const Message& message) {
    JsonWriter out;
    out.beginObject().name("p").count(protocolVersion).name("id").count(++m_sent).name("from").id(m_self);
    to == everyone ? out.name("to").utf8("*") : out.name("to").id(to);
    out.name("c").count(++m_clock);
    std::visit(BodyWriter(out), message);
    if (!std::holds_alternative<SideMessage>(message)) {
        out.endObject();
    }
    return out.endObject().bytes();
}

} // namespace diorama
