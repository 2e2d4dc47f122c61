#include "core/session/wire/Wire.h"
#include "core/base/Compression.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/session/wire/Input.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

constexpr PeerId ada{1};

bool isAccepted(const Message& message) {
    return Wire(PeerId{2}).decode(Wire(ada).encode(everyone, message)).has_value();
}

} // namespace

TEST_CASE("every message comes out of its envelope as it went in") {
    const TermId term{3};
    const LeaderHeader header{term, 6, DigestReport{5, Digest{~quint64{0}}}};
    const Parcel parcel{{"{\"name\":\"T\xc3\xbcr \\\"7\\\"\"}", "!"},
                        InputPiece{16, 99, QByteArray("z\0\xff", 3)}};
    const Member member{ada, Ticket{4}, "card"};
    const QList<Message> messages{
        Packet{header, ada, parcel, {}, true},
        Packet{.header = {term, 6}, .change = RosterChange{{PeerId{2}}, {member}, true}},
        Heartbeat{header, 2, Time(7), ada, true, true, 1, {LinkDelay(), Time(8)}},
        Yield{header, ada, {{Time(1), Time(2), true}, {}}},
        LeadClaim{header, TermId{9}},
        Proposal{term, 4, parcel},
        Report{term, 4, 6, 5, true, Time(7), Time(8), true},
        Report{},
        Candidacy{term, 6},
        Challenge{term, 2},
        Goodbye{Ticket{4}, ada, true},
        Seek{},
        Occupied{},
        Decline{term, Ticket{4}},
        Hello{Ticket{4}, "card", true},
        Admission{Ticket{4}, {term, ada, {member}, true}, 6},
        Welcome{term, 10, QByteArray("\0\xff", 2), 11, 12},
        AskDigestLog{},
        DigestLog{{{"edit", Digest{13}}}},
        SideMessage{"presence", "{\"a\":[1,2]}"},
    };
    for (const Message& message : messages) {
        const QByteArray sent = Wire(ada).encode(PeerId{2}, message);
        const Envelope envelope = Wire(PeerId{2}).decode(sent).value();
        CHECK(Wire(envelope.from).encode(envelope.to, envelope.message) == sent);
    }
}

TEST_CASE("a message past its bounds is refused") {
    const Member member{ada, {}, {}};
    CHECK(isAccepted(Admission{.roster = {{}, ada, {member}}}));
    CHECK(!isAccepted(Admission{.roster = {{}, ada, {member, member}}}));
    CHECK(!isAccepted(Packet{.change = RosterChange{QList<PeerId>(maxMembers + 1, ada)}}));
    CHECK(!Wire(ada).decode(Wire(ada).encode(everyone, Packet{.parcel = {{"input"}}}).chopped(1)));
    CHECK(!isAccepted(Hello{{}, QByteArray(maxMemberInfoBytes + 1, 'a')}));
    CHECK(!isAccepted(Packet{.parcel = {{QByteArray(maxParcelBytes, 'a'), "a"}}}));
    CHECK(!isAccepted(Welcome{.size = maxSnapshotBytes + 1}));
}

TEST_CASE("a small Edit travels readable, a large one packed, and none in another's name") {
    const QByteArray small = toInput({{ada, 1}, {}, Add{{share(box(1, "Crate"))}}});
    CHECK(Wire(ada).encode(everyone, Packet{.parcel = {{small}}}).contains("Crate"));
    CHECK(fromInput(small, ada));
    CHECK(!fromInput(small, PeerId{2}));

    const QByteArray large = toInput({{ada, 1}, {}, crowd(1000)});
    CHECK(isPacked(large));
    CHECK(std::get<Add>(fromInput(large, ada).value().edit.variant()).nodes.size() == 1000);
    CHECK(!fromInput(large.chopped(40), ada));
}

} // namespace diorama::test
