// Presence, the board and messages, which travel beside the turns.
#include "core/session/presence/Board.h"
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

QStringList otherPeersOf(const Instance& instance) {
    QStringList names;
    for (const PeerPresence& otherPeer : instance.roomPresence.otherPeers()) {
        names.append(otherPeer.person.name + (otherPeer.isWatcher ? " watches" : ""));
    }
    return names;
}

Presence dragging(QList<Key> keys, double offset) {
    return {.dragState = DragState{std::move(keys)}, .motion = {.offset = {offset, offset / 3, offset / 7}}};
}

QList<Key> keysInARow(quint64 count) {
    QList<Key> keys;
    std::generate_n(std::back_inserter(keys), count,
                    [next = quint64{1} << 52]() mutable { return Key{++next}; });
    return keys;
}

/// Eight people drag at 60 Hz for 5 s, each with a selection and a camera on show.
qsizetype bytesASecondFromOneDragger(quint64 nodes) {
    Room room{"a", "b", "c", "d", "e", "f", "g", "h"};
    const PeerId listener = room["a"].peer();
    const QList<Key> keys = keysInARow(nodes);
    const qsizetype before = room.network.receivedBytes[listener];
    for (int frame = 0; frame < 300; ++frame) {
        for (Instance* instance : room.living()) {
            Presence presence = dragging(keys, frame * 0.0123);
            presence.selection = keys;
            presence.cameraPose = CameraPose();
            instance->roomPresence.show(presence);
        }
        room.pass(Time(frame % 3 == 0 ? 16 : 17));
    }
    return (room.network.receivedBytes[listener] - before) / 7 / 5;
}

} // namespace

TEST_CASE("a board comes out the same in any order of arrival") {
    QList<BoardEntry> writes{{0, PeerId{9}, "title", R"("A default")"}, {4, PeerId{1}, "title", R"("Ada's")"},
                             {4, PeerId{2}, "title", R"("Ben's")"},     {3, PeerId{7}, "title", R"("Older")"},
                             {1, PeerId{1}, "presenter", "1"},          {2, PeerId{1}, "presenter", "null"}};
    std::sort(writes.begin(), writes.end());
    do {
        Board board;
        for (const BoardEntry& write : std::as_const(writes)) {
            board.adopt(write);
        }
        REQUIRE(board.values() == BoardValues{{"title", R"("Ben's")"}});
    } while (std::next_permutation(writes.begin(), writes.end()));
}

TEST_CASE("people who write one key at once, or while apart, end with one value") {
    Room room({"ada", "ben", "cy"}, GENERATE(range(1U, 11U)));
    room.network.jitter = Time(80);
    if (GENERATE(false, true)) {
        room["cy"].plug().side = 1;
        room.pass(Time(4000));
    }
    for (Instance* instance : room.living()) {
        REQUIRE(instance->roomPresence.write({"title", '"' + instance->me().name.toUtf8() + '"'}));
    }
    room.pass(Time(500));
    room["cy"].plug().side = 0;
    REQUIRE(room.settle());

    CHECK(room["ada"].roomPresence.board().size() == 1);
    CHECK(room["ben"].roomPresence.board() == room["ada"].roomPresence.board());
    CHECK(room["cy"].roomPresence.board() == room["ada"].roomPresence.board());
}

TEST_CASE("a newcomer's defaults yield to what the room has, be that a default too") {
    Room room{"ada"};
    REQUIRE(room["ada"].roomPresence.write({"title", R"("Harbour")", GENERATE(false, true)}));
    Instance& ben =
        room.enter({.name = "ben", .peer = PeerId{~quint64{0} - 1}, .watches = GENERATE(false, true)});
    REQUIRE(ben.roomPresence.write({"title", R"("Untitled")", true}));
    REQUIRE(room.settle());

    CHECK(ben.roomPresence.board().value("title") == R"("Harbour")");
    CHECK(room["ada"].roomPresence.board().value("title") == R"("Harbour")");
}

TEST_CASE("the board refuses what is past its limits, and a full one drops its oldest key") {
    Room room{"ada", "ben"};
    RoomPresence& roomPresence = room["ada"].roomPresence;
    CHECK(!roomPresence.write({"", "1"}));
    CHECK(!roomPresence.write({QString(maxWordLength + 1, 'a'), "1"}));
    CHECK(!roomPresence.write({"long", '"' + QByteArray(maxValueBytes, 'a') + '"'}));
    CHECK(!roomPresence.write({"broken", "{"}));
    for (int index = 0; index <= maxBoardEntries; ++index) {
        REQUIRE(roomPresence.write({QString::number(index), "1"}));
    }
    room.pass(Time(200));
    CHECK(room["ben"].roomPresence.board().size() == maxBoardEntries);
    CHECK(!room["ben"].roomPresence.board().contains("0"));
}

TEST_CASE("presence reaches those who are there and those who come later, and leaves the Model alone") {
    Room room{"ada", "ben"};
    const Key crate = room["ada"].add("Crate");
    REQUIRE(room.settle());
    const Digest before = room["ben"].model().digest();

    Presence shown = dragging({crate, environmentKey}, 21);
    shown.selection = {Key{5}, Key{6}, crate};
    shown.cameraPose = CameraPose{.target = {1, 2, 3}};
    room["ada"].roomPresence.show(shown);
    room.pass(Time(100));
    room.watch("pupil");
    REQUIRE(room.settle());

    for (const char* name : {"ben", "pupil"}) {
        CHECK(room[name].roomPresence.find(room["ada"].peer())->presence == shown);
        CHECK(room[name].model().digest() == before);
    }
}

TEST_CASE("a burst of presence is sent as its newest value") {
    Room room{"ada", "ben"};
    int messages = 0;
    room.network.meddle = [&](PeerId /*to*/, const QByteArray& message) {
        messages += int(message.contains("\"presence\""));
        return message;
    };
    for (int step = 1; step <= 10'000; ++step) {
        room["ada"].roomPresence.show(dragging({Key{1}}, step * 21));
    }
    room.pass(Time(500));

    // The first goes at once, and the rest in the next frame.
    CHECK(messages == 2);
    CHECK(room["ben"].roomPresence.otherPeers().front().presence.motion.offset.x == 210'000);
}

TEST_CASE("a crash leaves no ghost, of a member or of a watcher") {
    Room room{"ada", "ben"};
    room.network.knowsMembers = GENERATE(true, false);
    room.watch("pupil");
    room["ben"].roomPresence.show(dragging({Key{1}}, 1));
    REQUIRE(room.settle());
    room.pass(Time(30'000));
    REQUIRE(otherPeersOf(room["ada"]) == QStringList{"ben", "pupil watches"});

    room["ben"].crash();
    room["pupil"].crash();
    CHECK(room.passUntil([&] { return otherPeersOf(room["ada"]).isEmpty(); }) <=
          Time(room.network.knowsMembers ? 100 : 10'100));
}

TEST_CASE("someone who changes role never loses sight of the others") {
    Room room{"ada", "ben"};
    REQUIRE(room.settle());
    Instance& ben = room["ben"];
    QObject::connect(&ben.roomPresence, &RoomPresence::otherPeersChanged,
                     [&] { CHECK(otherPeersOf(ben) == QStringList{"ada"}); });
    for (const bool watches : {true, false}) {
        ben.setWatching(watches);
        REQUIRE(room.settle());
        CHECK(ben.status.isWatching == watches);
    }
}

TEST_CASE("on neither side of a change of role is a view lost, even for a moment") {
    Room room({"ada", "ben", "cy"}, GENERATE(range(1U, 4U)));
    room.network.delay = Time(GENERATE(1, 120));
    room.network.jitter = Time(30);
    for (Instance* instance : room.living()) {
        instance->roomPresence.show({.cameraPose = CameraPose()});
    }
    room.pass(Time(2000));
    int losses = 0;
    for (Instance* instance : room.living()) {
        QObject::connect(&instance->roomPresence, &RoomPresence::otherPeersChanged, [&losses, instance] {
            const QList<PeerPresence>& others = instance->roomPresence.otherPeers();
            losses += int(2 - std::ranges::count_if(others, [](const PeerPresence& other) {
                              return other.presence.cameraPose.has_value();
                          }));
        });
    }
    for (int turn = 0; turn < 8; ++turn) {
        // Whoever holds their view still says nothing, for longer than a watcher may be silent.
        room.pass(Time(10'000) + room.timeline.upTo(Time(500)));
        Instance& changer = room[turn < 4 ? "ben" : "ada"];
        changer.setWatching(turn % 2 == 0);
        REQUIRE(room.settle());
        REQUIRE(changer.status.isWatching == (turn % 2 == 0));
    }
    CHECK(losses == 0);
    CHECK(otherPeersOf(room["cy"]) == QStringList{"ben", "ada"});
}

TEST_CASE("a member who was dropped and is back sees the others' presence, and they see its own") {
    Room room{"ada", "ben", "cy"};
    room.network.delay = Time(200);
    for (Instance* instance : room.living()) {
        instance->roomPresence.show({.selection = {Key{7}}});
    }
    room.pass(Time(15'000));
    room[GENERATE("ada", "ben")].freeze(Time(5000));
    room.pass(Time(5000));
    REQUIRE(room.settle());
    room.pass(Time(1000));

    for (const Instance* instance : room.living()) {
        REQUIRE(instance->roomPresence.otherPeers().size() == 2);
        for (const PeerPresence& otherPeer : instance->roomPresence.otherPeers()) {
            CHECK(otherPeer.presence.selection == QList{Key{7}});
        }
    }
}

TEST_CASE("a watcher gets the board at whatever moment of a change of leader it arrives") {
    Room room{"ada", "ben", "cy"};
    room.network.delay = Time(5);
    REQUIRE(room["ada"].roomPresence.write({"title", R"("Town")"}));
    room.pass(restingTime + Time(GENERATE(0, 17, 34)));
    const Time arrival{GENERATE(0, 10, 20, 30, 40)};
    room.timeline.after(arrival, [&] { room.watch("pupil"); });
    SECTION("it is passed on") {
        room["ben"].add("Box");
    }
    SECTION("the leader and its deputy are lost") {
        room["ada"].crash();
        room[GENERATE("ben", "cy")].freeze(Time(20'000));
    }
    room.pass(Time(2000));
    CHECK(room["pupil"].roomPresence.board() == BoardValues{{"title", R"("Town")"}});
}

TEST_CASE("each of eight draggers sends under 10 kB a second, and a thousand nodes cost hardly more",
          "[bytes]") {
    const qsizetype one = bytesASecondFromOneDragger(1);
    const qsizetype thousand = bytesASecondFromOneDragger(1000);
    CHECK(one < 10'000);
    CHECK(thousand < one * 101 / 100);
}

TEST_CASE("a flood of navs is thinned to thirty a second, and the last one arrives") {
    Room room{"ada", "ben"};
    QList<Key> heard;
    QObject::connect(&room["ben"].roomPresence, &RoomPresence::navigated,
                     [&](PeerId /*from*/, const Nav& nav) { heard.append(nav.camera); });
    for (quint64 number = 1; number <= 1000; ++number) {
        room["ada"].roomPresence.navigate(everyone, {.camera = Key{number}});
        room.pass(Time(1));
    }
    room.pass(Time(200));
    REQUIRE(heard.size() >= 20);
    CHECK(heard.size() <= 32);
    CHECK(heard.last() == Key{1000});
}

TEST_CASE("a flood of commands is cut at its limit, and holds up no Edit") {
    Room room{"ada", "ben"};
    int heard = 0;
    QObject::connect(&room["ben"].roomPresence, &RoomPresence::commanded, [&] { ++heard; });
    for (int count = 0; count < 5000; ++count) {
        REQUIRE(room["ada"].roomPresence.command(everyone, {"ping"}));
    }
    room["ben"].add("Box");
    CHECK(room.passUntil([&] { return room["ben"].waitingCount() == 0; }) <= Time(10));
    CHECK(heard == 2000);
}

} // namespace diorama::test
