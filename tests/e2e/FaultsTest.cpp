// Members and relays that die, freeze or arrive in a crowd.
#include "tests/e2e/Room.h"

namespace diorama::test {
namespace {

/// Oldest first, so the first is the leader.
QList<ScriptedPeer*> threeIn(Room& room) {
    QList<ScriptedPeer*> peers;
    for (const char* name : {"Ada", "Ben", "Cy"}) {
        peers.append(&room.join(name));
        REQUIRE(meet(peers));
    }
    return peers;
}

void addBoxes(const QList<ScriptedPeer*>& peers, int each) {
    for (ScriptedPeer* peer : peers) {
        peer->send(QByteArray("{\"edit\": \"add\", \"kind\": \"box\", \"name\": \"Box\"}\n")
                       .repeated(each)
                       .trimmed());
    }
}

/// Each line has one answer, whatever the room has been through.
qsizetype addsAnswered(const ScriptedPeer& peer) {
    return std::ranges::count_if(peer.events("applied"), [](const QJsonObject& event) {
        return event["mine"] == true && event["edit"] == "add";
    });
}

} // namespace

TEST_CASE("any member is killed in the midst of editing, and the rest lose nothing") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    QList<ScriptedPeer*> peers = threeIn(room);
    ScriptedPeer& victim = *peers.takeAt(GENERATE(0, 1, 2));

    addBoxes(peers, 50);
    victim.send(QByteArray("{\"edit\": \"add\", \"kind\": \"cone\"}\n").repeated(500).trimmed());
    victim.take("applied");
    victim.crash();
    addBoxes(peers, 50);

    REQUIRE(meet(peers));
    CHECK(peers[0]->names().count("Box") == 200);
    CHECK(peers[0]->ask("history") == peers[1]->ask("history"));
}

TEST_CASE("any member freezes, the rest go on, and it catches up when it wakes") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    const QList<ScriptedPeer*> all = threeIn(room);
    QList<ScriptedPeer*> others = all;
    ScriptedPeer& sleeper = *others.takeAt(GENERATE(0, 1, 2));

    addBoxes({&sleeper}, 20);
    sleeper.freeze();
    others[0]->add("Meanwhile");
    REQUIRE(meet(others));

    addBoxes({&sleeper}, 20);
    sleeper.thaw();
    REQUIRE(eventually([&] { return meet(all) && others[1]->names().size() >= 41; }));
    const QStringList names = others[1]->names();
    CHECK(names.count("Box") == 40);
    CHECK(names.count("Meanwhile") == 1);
    CHECK(addsAnswered(sleeper) == 40);
}

TEST_CASE("a newcomer gets in although the leader is killed or frozen as it knocks") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    QList<ScriptedPeer*> peers = threeIn(room);
    peers[0]->add("Crate");
    REQUIRE(meet(peers));
    GENERATE(true, false) ? peers[0]->kill() : peers[0]->freeze();

    peers[0] = &room.start("Dee");
    CHECK(peers[0]->take("ready")["nodes"] == 1);
    CHECK(meet(peers));
}

TEST_CASE("while the relay is away each edits alone, and afterwards all the work is there, once") {
    Room room(GENERATE(Over::Relay, Over::SealedRelay));
    const QList<ScriptedPeer*> peers = threeIn(room);
    const qint64 crate = peers[0]->add("Crate");
    REQUIRE(meet(peers));

    addBoxes(peers, 20);
    room.crashRelay();
    for (ScriptedPeer* peer : peers) {
        REQUIRE(meet({peer}));
        CHECK(peer->ask("status")["link"] == "offline");
        peer->add("Offline");
    }
    peers[0]->edit(renaming(crate, "Barrel"));
    peers[1]->edit(renaming(crate, "Keg"));

    room.restartRelay();
    REQUIRE(eventually([&] { return meet(peers) && peers[2]->names().count("Offline") == 3; }));
    const QStringList names = peers[2]->names();
    CHECK(names.count("Box") == 60);
    CHECK(addsAnswered(*peers[2]) == 21);
    CHECK(names.count("Barrel") + names.count("Keg") == 1);
    CHECK(peers[2]->ask("status")["link"] == "connected");
    CHECK(eventually([&] {
        qsizetype conflicts = 0;
        for (const ScriptedPeer* peer : peers) {
            for (const QJsonObject& merged : peer->events("merged")) {
                conflicts += merged["conflicts"].toArray().size();
            }
        }
        return conflicts == 1;
    }));
}

TEST_CASE("a peer that starts with no relay says so, and joins when there is one") {
    Room room(Over::Relay);
    room.crashRelay();
    ScriptedPeer& ada = room.join("Ada");
    ada.add("Crate");
    CHECK(ada.ask("status")["link"] == "offline");
    CHECK(eventually([&] { return ada.errors().contains("127.0.0.1"); }));

    room.restartRelay();
    ScriptedPeer& ben = room.join("Ben");
    REQUIRE(eventually([&] { return ben.names() == QStringList{"Crate"}; }));
    CHECK(meet({&ada, &ben}));
}

TEST_CASE("25 members who start at once end in one room, with everyone's Edit") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    QList<ScriptedPeer*> peers;
    while (peers.size() < 25) {
        peers.append(&room.start("Pupil " + QString::number(peers.size())));
    }
    addBoxes(peers, 1);
    CHECK(eventually([&] { return meet(peers) && peers[0]->names().size() == 25; }));
}

} // namespace diorama::test
