// A room lives on its members' disks.
#include "tests/e2e/Room.h"
#include "tests/support/FullDisk.h"

#include <cstring>

namespace diorama::test {
namespace {

/// Leaves Ada's journal with `Crate` and then `Tree`, and returns its path.
QString crashedJournalIn(Room& room) {
    ScriptedPeer& ada = room.join("Ada");
    for (const char* name : {"Crate", "Tree"}) {
        ada.add(name);
        REQUIRE(isJournalled(room.machineOf("Ada"), name));
    }
    ada.crash();
    const QStringList journals = room.machineOf("Ada").files("*.journal");
    REQUIRE(journals.size() == 1);
    return journals.first();
}

bool comesToHold(ScriptedPeer& peer, const QStringList& names) {
    return eventually([&] { return peer.names() == names; });
}

} // namespace

TEST_CASE("when everyone has gone or been killed, whoever returns brings back the scene and its history") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    const bool areKilled = GENERATE(false, true);
    ScriptedPeer& ada = room.join("Ada");
    ScriptedPeer& ben = room.join("Ben");
    ada.add("Crate");
    ben.add("Tree");
    REQUIRE(meet({&ada, &ben}));
    const QJsonObject history = ada.ask("history");
    if (areKilled) {
        REQUIRE(isJournalled(room.machineOf("Ada"), "Tree"));
        ada.crash();
        ben.crash();
    } else {
        CHECK((ada.stop() == 0 && ben.stop() == 0));
    }

    ScriptedPeer& again = room.start("Ada");
    CHECK(again.take("ready")["nodes"] == 2);
    CHECK(again.ask("history") == history);
    again.edit(R"({"edit": "undo"})");
    ScriptedPeer& later = room.join("Ben");
    REQUIRE(meet({&again, &later}));
    CHECK(later.names() == QStringList{"Crate"});
}

TEST_CASE("a stranger who got there first wipes nothing") {
    Room room(Over::Relay);
    crashedJournalIn(room);
    ScriptedPeer& stranger = room.join("Stranger");
    ScriptedPeer& ada = room.join("Ada");
    CHECK(comesToHold(stranger, {"Crate", "Tree"}));
    CHECK(meet({&ada, &stranger}));
}

TEST_CASE("three on one machine edit while the relay is down and are all killed, and nothing is lost") {
    Room room(Over::Relay);
    const QList<ScriptedPeer*> windows{&room.join("Ada"), &room.join("Ada"), &room.join("Ada")};
    windows[0]->add("Shared");
    REQUIRE(meet(windows));
    room.crashRelay();
    for (int index = 0; index < 3; ++index) {
        const QString name = "Window " + QString::number(index);
        windows[index]->add(name);
        REQUIRE(isJournalled(room.machineOf("Ada"), name));
    }
    for (ScriptedPeer* window : windows) {
        window->crash();
    }
    CHECK(room.join("Ada").names() == QStringList{"Shared", "Window 0", "Window 1", "Window 2"});
}

TEST_CASE("a torn or flipped journal loses only its tail, and says so") {
    Room room;
    const QString path = crashedJournalIn(room);
    QByteArray bytes = contentsOf(path);
    if (GENERATE(false, true)) {
        bytes.chop(3);
    } else {
        bytes.back() = char(bytes.back() ^ 1);
    }
    writeFile(path, bytes);

    ScriptedPeer& ada = room.join("Ada");
    CHECK(ada.names().contains("Crate"));
    CHECK(eventually([&] { return ada.errors().contains("autosave was damaged"); }));
}

TEST_CASE("a journal from a newer version is left untouched, and the person is told") {
    Room room;
    const QString path = crashedJournalIn(room);
    const QByteArray newer = contentsOf(path).replace("journal 2\n", "journal 9\n");
    REQUIRE(newer != contentsOf(path));
    writeFile(path, newer);

    ScriptedPeer& ada = room.join("Ada");
    ada.add("Well");
    CHECK(ada.stop() == 0);
    CHECK(ada.errors().contains("newer"));
    CHECK(contentsOf(path) == newer);
}

TEST_CASE("on a disk that is full, or cannot be written, a peer warns and goes on", "[posix]") {
    Room room(Over::Relay);
    ScriptedPeer& ben = room.join("Ben");
    Machine& machine = room.machineOf("Ada");
    const bool isFull = GENERATE(false, true);
    if (!isFull) {
        // Permissions would not stop root.
        writeFile(machine.path("file"), "");
        machine.environment.insert("XDG_DATA_HOME", machine.path("file"));
    }
    ScriptedPeer& ada = isFull ? (FullDisk(40), room.start("Ada")) : room.start("Ada");

    ada.add("Crate");
    CHECK(eventually([&] { return ada.errors().contains(std::strerror(isFull ? EFBIG : ENOTDIR)); }));
    ada.add("Tree");
    CHECK(comesToHold(ben, {"Crate", "Tree"}));
    CHECK(ada.stop() == 0);
}

TEST_CASE("a room's name is only text, and its files are open to their own user alone") {
    const QString name =
        GENERATE(QString("../x"), QString(".."), QString("Küche: 50% <b>"), QString(200, u'界'));
    const Machine outer;
    Machine machine;
    machine.environment.insert("XDG_DATA_HOME", outer.path("data"));
    ScriptedPeer ada(machine, name);
    ada.add("Crate");
    ScriptedPeer ben(machine, name);
    CHECK(ben.names() == QStringList{"Crate"});
    CHECK(ScriptedPeer(machine, "x").names().isEmpty());

    REQUIRE(isJournalled(outer, "Crate"));
    for (const QString& path : outer.files("*")) {
        CHECK(path.startsWith(outer.path("data/diorama/")));
    }
    for (const QString& folder : {outer.path("data/diorama"), machine.path("diorama")}) {
        CHECK((QFile::permissions(folder).toInt() & 0xFFF) == 0x700);
    }
}

TEST_CASE("a peer takes its room from DIORAMA_ROOM, unless it is given one") {
    Room room(Over::SealedRelay);
    room.join("Ada").add("Crate");
    Machine server;
    server.environment.insert("DIORAMA_ROOM", room.address());

    EventProgram home(server, {"peer", "--stay"});
    CHECK(home.take("ready")["nodes"] == 1);

    ScriptedPeer other(server, "attic");
    CHECK(other.take("ready")["nodes"] == 0);
}

} // namespace diorama::test
