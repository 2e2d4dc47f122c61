// Who waits for whom: the lead goes to where the editing is, and nobody waits for a follower. Times are the
// simulator's, so they count trips.
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"

namespace diorama::test {
namespace {

/// What the simulator's own steps may add to a time.
constexpr Time slack{6};

/// From an Edit being made until it has applied at `other`.
Time timeToReach(Room& room, Instance& author, const Instance& other) {
    const Key key = author.add("Box");
    return room.passUntil([&] { return other.model().scene.contains(key); });
}

/// The longest of these times, while two take turns to edit.
Time slowestBetween(Room& room, Instance& one, Instance& other, int rounds = 20) {
    Time slowest{};
    for (int round = 0; round < rounds; ++round) {
        slowest =
            std::max(slowest, round % 2 == 0 ? timeToReach(room, one, other) : timeToReach(room, other, one));
        room.pass(Time(150));
    }
    return slowest;
}

} // namespace

TEST_CASE("between two who edit, an Edit takes one trip, whoever else is there and whoever came first") {
    Room room{"idle", "ada", "slow", "ben"};
    room.network.delay = Time(30);
    room["slow"].plug().extraDelay = Time(150);
    room.pass(restingTime);
    CHECK(timeToReach(room, room["ada"], room["ben"]) <= Time(60) + slack);
    room.pass(Time(100));

    CHECK(room["ada"].leads());
    CHECK(slowestBetween(room, room["ada"], room["ben"]) <= Time(30) + slack);
    CHECK(room.settle());
}

TEST_CASE("a member who is not editing freezes, crashes or loses its link, and the others feel nothing") {
    Room room{"first", "ada", "ben", "last"};
    room.network.delay = Time(20);
    room.network.knowsMembers = GENERATE(true, false);
    room.pass(restingTime);
    slowestBetween(room, room["ada"], room["ben"], 2);

    Instance& idle = room[GENERATE("first", "last")];
    SECTION("freezes") {
        idle.freeze(Time(20'000));
    }
    SECTION("crashes") {
        idle.crash();
    }
    SECTION("loses its link") {
        room.network.setLinked(idle.plug(), false);
    }
    CHECK(slowestBetween(room, room["ada"], room["ben"], 40) <= Time(20) + slack);
    CHECK(room["ben"].status.members.size() == 3);
}

TEST_CASE("one who edits over a slow link pays for that link alone, even one who led") {
    Room room{"slow", "ada", "ben"};
    Instance& slow = room["slow"];
    room.network.delay = Time(20);
    slow.plug().extraDelay = Time(150);
    for (Time at{}; at < Time(10'000); at += Time(100)) {
        room.timeline.after(at, [&] { slow.add("Slowly"); });
    }
    room.pass(Time(1000));
    CHECK(timeToReach(room, room["ada"], room["ada"]) <= Time(2 * 170) + slack);
    room.pass(Time(500));

    CHECK(slowestBetween(room, room["ada"], room["ben"]) <= Time(20) + slack);
    CHECK(timeToReach(room, slow, slow) <= Time(2 * 170) + slack);
    room.pass(Time(10'000));
    CHECK(room.settle());
    CHECK(room["ben"].names().count("Slowly") == 100);
}

TEST_CASE("an idle room is not left with a leader on a slow link") {
    Room room{"slow", "ada", "ben"};
    room["slow"].plug().extraDelay = Time(150);
    room.pass(Time(1000));
    CHECK(timeToReach(room, room["ada"], room["ben"]) <= slack);
}

TEST_CASE("a large Edit over 10 Mbit/s holds nobody else, whoever makes it") {
    Room room{"ada", "ben", "cy"};
    room.network.delay = Time(10);
    for (Instance* instance : room.living()) {
        instance->plug().bytesPerMillisecond = 1250;
    }
    Instance& author = room[GENERATE("ada", "cy")];
    author.submit(crowd(100'000));
    room.passUntil([&] { return author.status.transfer.has_value(); });
    int edits = 0;
    for (; author.waitingCount() > 0; ++edits) {
        CHECK(timeToReach(room, room["ben"], room["ben"]) < Time(250));
    }
    CHECK(edits > 1);
    CHECK(room.settle());
}

TEST_CASE("a large Edit goes on from where it was when the leader dies, and a newcomer gets all of it") {
    Room room{"ada", "ben", "cy"};
    room.network.delay = Time(40);
    Instance& ben = room["ben"];
    room["ada"].add("Keeps the lead");
    ben.submit(crowd(100'000));
    room.passUntil([&] { return ben.status.transfer && ben.status.transfer->doneBytes > windowBytes; });
    room.enter("late");
    room["ada"].crash();

    CHECK(room.settle());
    CHECK(room["late"].model().scene.size() == 100'001);
    CHECK(ben.merges.isEmpty());
}

TEST_CASE("a follower whose link stalls cannot take the room from the others") {
    Room room{"ada", "ben", "cy", "dee"};
    Instance& stalled = room[GENERATE("ben", "cy", "dee")];
    Instance& other = &stalled == &room["ben"] ? room["cy"] : room["ben"];
    stalled.plug().side = 1;
    stalled.add("While cut off");
    room.timeline.after(Time(GENERATE(1100, 1500, 2500, 5000)), [&] { stalled.plug().side = 0; });

    CHECK(slowestBetween(room, room["ada"], other, 50) <= slack);
    CHECK(room.settle());
    CHECK(other.names().contains("While cut off"));
}

TEST_CASE("when the leader and its deputy both freeze, another takes over") {
    Room room{"ada", "deputy", "ben", "cy"};
    room["ada"].add("Leads");
    room["deputy"].add("Edited last");
    REQUIRE(room.settle());
    room["ada"].freeze(Time(10'000));
    room["deputy"].freeze(Time(10'000));

    CHECK(timeToReach(room, room["cy"], room["ben"]) < Time(1700));
    CHECK(room.settle());
    CHECK(room["cy"].merges.isEmpty());
}

TEST_CASE("someone who arrives while the leader is frozen does not take the room for empty") {
    Room room{"ada", "ben"};
    room["ada"].add("Theirs");
    room.network.delay = Time(GENERATE(1, 300));
    REQUIRE(room.settle());
    room["ada"].freeze(Time(10'000));
    Instance& cy = room.enter("cy");
    room.passUntil([&] { return cy.sceneOrigin.has_value(); });
    CHECK(cy.sceneOrigin == SceneOrigin::Joined);
}

TEST_CASE("a leaver waits for nobody who is silent") {
    Room room{"ada", "ben", "frozen"};
    room["frozen"].freeze(Time(10'000));
    Instance& leaver = room[GENERATE("ada", "ben")];
    leaver.add("Last word");
    room.pass({});
    leaver.leave();
    CHECK(room.passUntil([&] { return !leaver.isAlive(); }) < Time(20));
    CHECK(room.settle());
    CHECK(room["frozen"].names() == QStringList{"Last word"});
}

TEST_CASE("in an idle room of any size nobody downloads much, the leader included") {
    Room room;
    room.network.knowsMembers = GENERATE(true, false);
    REQUIRE(room.fill(GENERATE(3, 40)));
    for (int index = 0; index < 20; ++index) {
        room.watch(QStringLiteral("pupil %1").arg(index));
    }
    REQUIRE(room.settle());
    room.pass(Time(5000));
    room.network.receivedBytes.clear();
    room.pass(Time(20'000));
    for (const auto& [peer, bytes] : room.network.receivedBytes) {
        CHECK(bytes / 20 < 4000);
    }
}

TEST_CASE("an idle member on a slow link stays in a large room, however often the lead passes") {
    Room room{"ada", "ben", "far"};
    room.network.delay = Time(5);
    room["far"].plug().extraDelay = Time(300);
    REQUIRE(room.fill(22));
    int goodbyes = 0;
    room.network.overhear = [&](PeerId /*from*/, const QByteArray& message) {
        goodbyes += message.contains(R"("t":"goodbye")") ? 1 : 0;
    };
    // The lead passes about as often as a report is due, so sooner or later several in a row cross it.
    for (int round = 0; round < 30; ++round) {
        Instance& author = room[round % 2 == 0 ? "ben" : "ada"];
        author.add("Box");
        room.pass(reportIntervalFor(22) + Time(90));
        REQUIRE(author.leads());
    }
    CHECK(goodbyes == 0);
}

TEST_CASE("a class is one room again soon after its relay has restarted or stalled") {
    Room room{"ada"};
    room.network.delay = Time(5);
    room.network.jitter = Time(5);
    room.network.knowsMembers = GENERATE(true, false);
    REQUIRE(room.fill(30));
    const bool restarts = GENERATE(true, false);
    const Time outage{1800};
    for (Instance* instance : room.living()) {
        Plug& plug = instance->plug();
        plug.bytesPerMillisecond = 1250;
        if (restarts) {
            room.network.setLinked(plug, false);
            room.timeline.after(outage + room.timeline.upTo(Time(200)),
                                [&] { room.network.setLinked(plug, true); });
        } else {
            plug.upStalledUntil = room.timeline.now() + outage;
        }
    }
    room["7"].add("Meanwhile");
    room.pass(outage + Time(200));
    const Time start = room.timeline.now();

    CHECK(room.settle());
    CHECK(room.timeline.now() - start < Time(6000));
    CHECK(room["ada"].names() == QStringList{"Meanwhile"});
}

TEST_CASE("a full room turns the next one away until someone leaves, and goes on when its leader dies") {
    Room room;
    REQUIRE(room.fill(maxMembers));
    Instance& late = room.enter("late");
    room.passUntil([&] { return late.sceneOrigin.has_value(); });
    REQUIRE(late.notices.size() == 1);
    CHECK(late.notices.front().topic == Notice::Topic::RoomFull);

    // Its old connection is still open at the relay, so the roster still lists it.
    Instance& back = room["5"];
    back.plug().side = 1;
    room.network.setLinked(back.plug(), false);
    room.pass(Time(100));
    back.plug().side = 0;
    room.network.setLinked(back.plug(), true);
    CHECK(room.passUntil([&] { return back.status.members.size() == maxMembers; }) < Time(100));
    CHECK(back.notices.isEmpty());

    REQUIRE(room["0"].leads());
    room["0"].crash();
    CHECK(timeToReach(room, room["7"], room["199"]) <= Time(10));
    CHECK(room.settle());
    CHECK(late.status.members.size() == maxMembers);
}

} // namespace diorama::test
