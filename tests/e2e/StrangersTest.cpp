// What someone who should not be in a room can learn, and do to it.
#include "core/net/Channel.h"
#include "core/net/RoomAddress.h"
#include "core/session/wire/Wire.h"
#include "tests/e2e/Room.h"

namespace diorama::test {

TEST_CASE("a wrong or missing secret gets a message, and the secret stays out of logs and scene files") {
    RelayProgram relay;
    const Machine home;
    const Machine elsewhere;
    ScriptedPeer ada(home, relay.link("studio#maple-otter"));
    ada.add("Crate");
    ScriptedPeer ben(elsewhere, relay.link(GENERATE("studio#maple-beaver", "studio")));

    const QJsonObject notice = ben.take("notice");
    CHECK(notice["topic"] == "secret");
    CHECK(ben.names().isEmpty());
    CHECK(meet({&ada}));

    CHECK(ada.ask("save", {{"path", "town.diorama"}})["ok"] == true);
    CHECK(relay.stop() == 0);
    REQUIRE(eventually([&] { return ada.errors().contains("Editing alone"); }));
    const QByteArray written =
        relay.errors() + ada.errors() + ben.errors() + contentsOf(home.path("town.diorama"));
    CAPTURE(written);
    CHECK_FALSE(written.contains("maple"));
}

TEST_CASE("nonsense sent to a room is ignored, with the scene and the journal whole") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    // The local channel is found through this process's own folders.
    room.machineOf("Ada").environment.insert("XDG_RUNTIME_DIR", qEnvironmentVariable("XDG_RUNTIME_DIR"));
    ScriptedPeer& ada = room.join("Ada");
    ScriptedPeer& ben = room.join("Ben");
    ada.add("Crate");

    const PeerId stranger{7};
    Wire wire(stranger);
    const QByteArrayList unreadable{
        QByteArray(maxMessageBytes, '['),
        QByteArray(1000, '\xFF'),
        R"({"p": 99})",
        wire.encode(everyone, Welcome{TermId{1}, 0, {}, 1, qsizetype{1} << 50}),
    };
    const QByteArrayList misplaced{
        wire.encode(everyone, Packet{{TermId{1}, Turn{1} << 50}, stranger, {{R"({"edit": "delete"})"}}}),
        wire.encode(everyone, Welcome{TermId{1}, 0, "no snapshot"}),
    };
    const auto channel = makeChannel(RoomAddress::parse(room.address()).value(), stranger);
    QObject::connect(channel.get(), &Channel::up, [&] {
        for (const QByteArray& message : misplaced + unreadable) {
            channel->send(message);
        }
    });
    channel->open();

    CHECK(eventually([&] { return ada.ask("status")["ignoredMessages"].toInteger() == unreadable.size(); }));
    ben.add("Tree");
    CHECK(meet({&ada, &ben}));
    CHECK(ada.names() == QStringList{"Crate", "Tree"});
    CHECK(ada.events("notice").size() == 1);
    CHECK(isJournalled(room.machineOf("Ada"), "Tree"));
}

} // namespace diorama::test
