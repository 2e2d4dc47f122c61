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
    const MessageHeader header{RosterId{3}, 4, 5, DigestReport{5, Digest{~quint64{0}}}};
    const Parcel parcel{{"{\"name\":\"T\xc3\xbcr \\\"7\\\"\"}", "!"}, Part{16, 99, "zAbc"}};
    const Turns turns{{4, {{ada, parcel}}}, {5, {}}};
    const QList<Message> messages{
        Packet{header, 6, parcel},
        Stop{{RosterId{3}, 4, 5, {}}, turns},
        Heartbeat{header, {ada, PeerId{2}}, Time(7), {Time(0), Time(8)}},
        Roster{RosterId{9}, RosterId{3}, turns, {{ada, RosterId{3}, "card"}}},
        Hello{RosterId{3}, "card"},
        Decline{RosterId{9}},
        Welcome{RosterId{9}, 10, QByteArray("\0\xff", 2), 11, 12},
        Watch{RosterId{9}, true},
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
    CHECK(isAccepted(Roster{.members = {member}}));
    CHECK(!isAccepted(Roster{.members = {member, member}}));
    CHECK(!isAccepted(Heartbeat{.members = QList<PeerId>(maxMembers + 1, ada)}));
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
