// A script leaves as soon as it is told that its Edits have applied, which a leader is before anyone has
// them.
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"

namespace diorama::test {
namespace {

/// As a script does. Its process then ends, and with it whatever it has not yet got out.
Time leaveOnceApplied(Room& room, Instance& script) {
    room.passUntil([&] { return script.waitingCount() == 0; });
    script.leave();
    const Time taken = room.passUntil([&] { return !script.isAlive(); });
    script.plug().hasCrashed = true;
    return taken;
}

} // namespace

TEST_CASE("a leader or follower whose link stalls does not leave before the room has its last Edit") {
    Room room = GENERATE(true, false) ? Room{"script", "ada"} : Room{"ada", "script"};
    room.network.delay = Time(10);
    REQUIRE(room.fill(GENERATE(2, 4)));
    Instance& script = room["script"];
    const Time stall{GENERATE(1400, 2300, 4500)};
    const Time end = room.timeline.now() + stall;
    script.plug().upStalledUntil = end;
    script.plug().downStalledUntil = GENERATE(true, false) ? end : Time();
    script.add("Last word");

    CHECK(leaveOnceApplied(room, script) < stall + Time(2000));
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"Last word"});
}

TEST_CASE("a leader that was replaced while it was paused stays until it has rejoined with its last Edit") {
    Room room{"script", "ada"};
    Instance& script = room["script"];
    script.submit(crowd(20'000));
    REQUIRE(room.settle());
    // The welcome then takes longer than a leaver who owes nothing would wait.
    script.plug().bytesPerMillisecond = 40;
    script.plug().upStalledUntil = room.timeline.now() + Time(1500);
    script.add("Last word");
    room.pass(Time(5));
    script.freeze(Time(1500));
    room.pass(Time(1500));

    leaveOnceApplied(room, script);
    CHECK(room.settle());
    CHECK(room["ada"].model().scene.size() == 20'001);
}

TEST_CASE("a leaver whose Edit was on its way when its link fell stays until it has rejoined") {
    Room room{"ada", "script"};
    Instance& script = room["script"];
    room["ada"].submit(crowd(20'000));
    REQUIRE(room.settle());
    script.plug().bytesPerMillisecond = 40;
    script.plug().side = 1;
    script.add("Last word");
    room.pass(Time(5));
    script.plug().side = 0;
    room.network.setLinked(script.plug(), false);
    room.network.setLinked(script.plug(), true);

    leaveOnceApplied(room, script);
    CHECK(room.settle());
    CHECK(room["ada"].model().scene.size() == 20'001);
}

TEST_CASE("a leaver stays while the end of its large Edit crosses a slow link") {
    Room room{"script", "ada"};
    Instance& script = room["script"];
    script.plug().bytesPerMillisecond = 30;
    script.submit(crowd(20'000));

    leaveOnceApplied(room, script);
    CHECK(room.settle());
    CHECK(room["ada"].model().scene.size() == 20'000);
}

TEST_CASE("a leaver whose only company is frozen goes once that cannot be a stall of its own link") {
    Room room = GENERATE(true, false) ? Room{"script", "frozen"} : Room{"frozen", "script"};
    Instance& script = room["script"];
    room["frozen"].freeze(Time(20'000));
    script.add("Last word");
    CHECK(leaveOnceApplied(room, script) < longestStall + 2 * heartbeatInterval);
}

} // namespace diorama::test
