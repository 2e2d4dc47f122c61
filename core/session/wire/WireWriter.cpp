#include "core/base/JsonWriter.h"
#include "core/session/wire/Wire.h"

namespace diorama {
namespace {

/// Writes a message's type and body. It leaves the body open, but for a SideMessage's. What is false, empty
/// or unknown is left out, because idle rooms send little else.
class BodyWriter {
public:
    BodyWriter(JsonWriter& out, QByteArray& tail) : m_out(out), m_tail(tail) {}

    void operator()(const LockstepMessage& message) { std::visit(*this, message); }

    void operator()(const Packet& packet) {
        begin("turn", packet.header).name("author").id(packet.author);
        writeParcel(packet.parcel);
        writeFlag("wantsReceipt", packet.wantsReceipt);
        if (const std::optional<RosterChange>& change = packet.change) {
            m_out.name("left").list(change->left, [&](PeerId peer) { m_out.id(peer); });
            writeMembers("joined", change->joined);
            writeFlag("addsWatchers", change->addsWatchers);
        }
    }

    void operator()(const Heartbeat& heartbeat) {
        begin("beat", heartbeat.header).name("members").count(heartbeat.members);
        writeLink(m_out.name("link"), heartbeat.link);
        m_out.name("deputy").id(heartbeat.deputy).name("first").count(heartbeat.firstLink);
        m_out.name("links").list(heartbeat.links, [&](LinkDelay link) { writeLink(m_out, link); });
        writeFlag("equal", heartbeat.isAllEqual);
        writeFlag("rollCall", heartbeat.isRollCall);
    }

    void operator()(const Yield& yield) {
        begin("yield", yield.header).name("heir").id(yield.heir);
        m_out.name("standings").list(yield.standings, [&](const Standing& standing) {
            writeLink(m_out.beginList().count(standing.patience.count()), standing.link);
            m_out.boolean(standing.isEqual).endList();
        });
    }

    void operator()(const LeadClaim& claim) {
        begin("claim", claim.header).name("previous").id(claim.previous);
    }

    void operator()(const Proposal& proposal) {
        begin("propose", proposal.term).name("number").count(proposal.number);
        writeParcel(proposal.parcel);
    }

    void operator()(const Report& report) {
        begin("report", report.term)
            .name("sent")
            .count(report.proposals)
            .name("turns")
            .count(report.received);
        if (report.applied) {
            m_out.name("applied").count(*report.applied);
        }
        writeLink(m_out.name("link"), report.link);
        m_out.name("next").count(report.nextIn.count());
        writeFlag("equal", report.isEqual);
        writeFlag("wantsBeat", report.wantsHeartbeat);
    }

    void operator()(const Candidacy& candidacy) {
        begin("stand", candidacy.term).name("turns").count(candidacy.turns);
    }

    void operator()(const Challenge& challenge) {
        begin("challenge", challenge.term).name("support").count(challenge.support);
    }

    void operator()(const Goodbye& goodbye) {
        begin("goodbye").name("ticket").id(goodbye.ticket).name("deputy").id(goodbye.deputy);
        writeFlag("disbands", goodbye.disbands);
    }

    void operator()(const Seek& /*seek*/) { begin("seek"); }

    void operator()(const Occupied& /*occupied*/) { begin("occupied"); }

    void operator()(const Hello& hello) {
        begin("hello").name("ticket").id(hello.ticket).name("card").utf8(hello.info);
        writeFlag("watches", hello.watches);
    }

    void operator()(const Admission& admission) {
        begin("admit", admission.roster.term).name("turns").count(admission.turns);
        m_out.name("ticket").id(admission.ticket).name("leader").id(admission.roster.leader);
        writeMembers("members", admission.roster.members);
        writeFlag("watched", admission.roster.isWatched);
    }

    void operator()(const Decline& decline) {
        begin("decline", decline.term).name("ticket").id(decline.ticket);
    }

    void operator()(const Welcome& welcome) {
        begin("welcome", welcome.term).name("turns").count(welcome.turns);
        m_out.name("token").id(welcome.token).name("size").count(welcome.size);
        m_tail = welcome.snapshot;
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
    JsonWriter& begin(QByteArrayView type, TermId term) { return begin(type).name("term").id(term); }

    JsonWriter& begin(QByteArrayView type, const LeaderHeader& header) {
        begin(type, header.term).name("turns").count(header.turns);
        if (const std::optional<DigestReport>& report = header.digestReport) {
            m_out.name("applied").count(report->turns).name("digest").id(report->digest);
        }
        return m_out;
    }

    static void writeLink(JsonWriter& out, LinkDelay link) { link ? out.count(link->count()) : out.null(); }

    void writeFlag(std::string_view name, bool isSet) {
        if (isSet) {
            m_out.name(name).boolean(true);
        }
    }

    void writeMembers(std::string_view name, const QList<Member>& members) {
        m_out.name(name).list(members, [&](const Member& member) {
            m_out.beginList().id(member.peer).id(member.ticket).utf8(member.info).endList();
        });
    }

    void writeParcel(const Parcel& parcel) {
        m_tail.reserve(parcel.bytes());
        m_out.name("sizes").list(parcel.inputs, [&](const QByteArray& input) {
            m_out.count(input.size());
            m_tail += input;
        });
        if (const std::optional<InputPiece>& part = parcel.part) {
            m_out.name("offset").count(part->offset).name("total").count(part->total);
            m_tail += part->bytes;
        }
    }

    JsonWriter& m_out;
    QByteArray& m_tail;
};

} // namespace

QByteArray Wire::encode(PeerId to, const Message& message) {
    JsonWriter out;
    out.beginObject().name("p").count(protocolVersion).name("from").id(m_self);
    to == everyone ? out.name("to").utf8("*") : out.name("to").id(to);
    out.name("c").count(++m_clock);
    QByteArray tail;
    std::visit(BodyWriter(out, tail), message);
    if (!std::holds_alternative<SideMessage>(message)) {
        out.endObject();
    }
    QByteArray bytes = out.endObject().bytes();
    if (!tail.isEmpty()) {
        bytes.append('\0').append(tail);
    }
    return bytes;
}

} // namespace diorama
