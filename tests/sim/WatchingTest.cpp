// Watchers, who get every turn and are never waited for.
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

qsizetype countAppliedBy(const Instance& instance, const char* author) {
    return std::ranges::count_if(instance.outcomes, [&](const Outcome& outcome) {
        return outcome.author.name == author && outcome.effect == Outcome::Effect::NewStep;
    });
}

/// Afterwards the node is only in that person's journal.
void leaveOfflineWork(Room& room, const QString& person, const QString& node) {
    room.enter({.name = person, .isLinked = false}).add(node);
    room.pass(Time(3000));
    room[person].crash();
}

} // namespace

TEST_CASE(
    "a watcher gets the scene and then every Edit, also from a lone member and through joins and leaves") {
    Room room{"ada"};
    room["ada"].submit(crowd(GENERATE(1, 5000)));
    Instance& pupil = room.watch("pupil");
    REQUIRE(room.settle());
    CHECK(pupil.sceneOrigin == SceneOrigin::Joined);
    CHECK(room["ada"].status.members.size() == 1);

    room["ada"].add("Alone");
    room.enter("ben");
    room["ada"].add("During a join");
    REQUIRE(room.settle());
    room["ben"].add("Before a leave");
    room["ben"].leave();
    room.pass(Time(500));
    room["ada"].add("Alone again");

    CHECK(room.settle());
    CHECK(countAppliedBy(pupil, "ada") == 3);
    CHECK(countAppliedBy(pupil, "ben") == 1);
    CHECK(pupil.faults.isEmpty());
}

TEST_CASE("a watcher's Edits are refused until it becomes a member") {
    Room room{"ada"};
    Instance& pupil = room.watch("pupil");
    REQUIRE(room.settle());
    pupil.add("Refused");
    REQUIRE(room.settle());
    CHECK(pupil.outcomes.back().refusal == QString("you are only watching"));

    pupil.setWatching(false);
    pupil.add("Allowed");
    CHECK(room.settle());
    CHECK(room["ada"].status.members.size() == 2);
    CHECK(room["ada"].names() == QStringList{"Allowed"});
}

TEST_CASE("a member that turns watcher first hands in its waiting Edits") {
    Room room{"ada", "ben"};
    room.network.delay = Time(60);
    room["ben"].add("Last words");
    room["ben"].setWatching(true);
    room.pass(Time(3000));

    CHECK(room.settle());
    CHECK(room["ben"].status.isWatching);
    CHECK(room["ada"].names() == QStringList{"Last words"});
}

TEST_CASE("watching keeps offline work aside, and becoming a member merges it") {
    Room room{"ada"};
    leaveOfflineWork(room, "ben", "From the train");
    room["ada"].add("From the studio");

    Instance& ben = room.watch("ben");
    REQUIRE(room.settle());
    CHECK(ben.names() == QStringList{"From the studio"});

    ben.setWatching(false);
    room.pass(Time(100));
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"From the studio", "From the train"});
}

TEST_CASE("no Edit overtakes those made while a busy watcher was becoming a member") {
    Room room{"ada"};
    leaveOfflineWork(room, "ben", "From the train");
    Instance& ben = room.watch("ben");
    REQUIRE(room.settle());

    ben.longestJob = Time(1000);
    room["ada"].submit(crowd(3000));
    room.pass(Time(100));
    ben.setWatching(false);
    for (int index = 0; index < 100; ++index) {
        ben.add("Own");
        room.pass(Time(20));
    }

    CHECK(room.settle());
    CHECK(room["ada"].names().count("Own") == 100);
}

TEST_CASE("what a former watcher does while its offline work merges outlives a crash") {
    Room room{"ada"};
    leaveOfflineWork(room, "ben", "From the train");
    room["ada"].add("From the studio");
    Instance& ben = room.watch("ben");
    REQUIRE(room.settle());

    ben.longestJob = Time(60'000);
    ben.setWatching(false);
    ben.add("Meanwhile");
    room.pass(Time(200));
    REQUIRE(ben.status.isJoining);
    ben.crash();

    room.enter({.name = "ben"});
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"From the studio", "From the train", "Meanwhile"});
}

TEST_CASE("fifty watchers, some frozen and some far, add nothing to an Edit's two trips, and all catch up") {
    Room room{"ada", "ben"};
    room.network.delay = Time(20);
    for (int index = 0; index < 50; ++index) {
        room.watch(QString::number(index));
    }
    REQUIRE(room.settle());
    for (int index = 0; index < 10; ++index) {
        room[QString::number(index)].freeze(Time(8000));
        room[QString::number(10 + index)].plug().extraDelay = Time(100);
    }

    for (int count = 0; count < 20; ++count) {
        room["ada"].add("Box");
        CHECK(room.passUntil([&] { return room["ada"].waitingCount() == 0; }) <= Time(45));
        room.pass(Time(200));
    }
    CHECK(room.settle());
    CHECK(room["0"].model().scene.size() == 20);
}

TEST_CASE("a watcher that misses a packet asks again") {
    Room room{"ada", "ben"};
    Instance& pupil = room.watch("pupil");
    REQUIRE(room.settle());
    pupil.plug().side = 1;
    room["ada"].add("Missed");
    room.pass(Time(100));
    pupil.plug().side = 0;

    CHECK(room.settle());
    CHECK(pupil.names() == QStringList{"Missed"});
}

TEST_CASE("a watcher who comes first waits in an empty room, and follows whoever comes") {
    Room room;
    Instance& pupil = room.watch("pupil");
    room.passUntil([&] { return pupil.sceneOrigin.has_value(); });
    CHECK(pupil.sceneOrigin == SceneOrigin::Empty);

    room.enter("ada").add("Lesson");
    CHECK(room.settle());
    CHECK(pupil.names() == QStringList{"Lesson"});
}

TEST_CASE("a watcher who comes in the middle of a large Edit never holds a scene without it") {
    Room room{"ada", "ben"};
    room.network.delay = Time(80);
    room["ada"].submit(crowd(30'000));
    room["ada"].add("After");
    Instance& pupil = room.watch("pupil");
    bool hasPassedItOver = false;
    room.passUntil([&] {
        hasPassedItOver |= pupil.model().scene.size() == 1;
        return pupil.model().scene.size() > 1;
    });
    CHECK(!hasPassedItOver);
    CHECK(room.settle());
}

TEST_CASE("a watcher that has drifted deletes nothing by becoming a member") {
    Room room{"ada"};
    Instance& pupil = room.watch("pupil");
    REQUIRE(room.settle());
    room.network.meddle = [&](PeerId to, QByteArray message) {
        return to == pupil.peer() ? message.replace("7777777", "7777778") : message;
    };
    room["ada"].submit(Add{{share(box(7777777, "Crate"))}});
    room.passUntil([&] { return pupil.status.isJoining; });
    room.network.meddle = {};
    REQUIRE(pupil.model().scene.contains(Key{7777778}));

    pupil.setWatching(false);
    pupil.add("Own");
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"Crate", "Own"});
    CHECK(room["ada"].model().scene.contains(Key{7777777}));
}

TEST_CASE("a drifted watcher that becomes a member before the digests show it harms nothing") {
    Room room{"ada"};
    Instance& pupil = room.watch("pupil");
    REQUIRE(room.settle());
    room.network.delay = Time(50);
    room.network.meddle = [&](PeerId to, QByteArray message) {
        return to == pupil.peer() ? message.replace("7777777", "7777778") : message;
    };
    room["ada"].submit(Add{{share(box(7777777, "Crate"))}});
    room.passUntil([&] { return pupil.model().scene.contains(Key{7777778}); });
    room.network.meddle = {};
    REQUIRE(!pupil.status.isJoining);

    pupil.setWatching(false);
    pupil.add("Own");
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"Crate", "Own"});
    CHECK(room["ada"].model().scene.contains(Key{7777777}));
    CHECK(room["ada"].model().conflicts.isEmpty());
}

TEST_CASE("an Edit queued before an instance is ready reaches the room, though it turns to watching next") {
    Room room{"ada"};
    room["ada"].add("Theirs");
    room.network.delay = Time(GENERATE(1, 80));
    Instance& ben = room.enter("ben");
    ben.add("Early");
    ben.setWatching(true);
    room.passUntil([&] { return ben.status.isWatching; });

    CHECK(room.settle());
    CHECK(ben.status.isWatching);
    CHECK(countAppliedBy(ben, "ben") == 1);
    CHECK(room["ada"].names() == QStringList{"Early", "Theirs"});
}

TEST_CASE("a former watcher's waiting Edit of something that it only watched outlives a crash in its merge") {
    Room room{"ada"};
    leaveOfflineWork(room, "ben", "From the train");
    const Key watched = room["ada"].add("From the studio");
    Instance& ben = room.watch("ben");
    REQUIRE(room.settle());

    ben.longestJob = Time(60'000);
    ben.setWatching(false);
    ben.submit(Set{{watched}, Field::Name, QString("Renamed")});
    room.pass(Time(200));
    REQUIRE(ben.waitingCount() == 1);
    ben.crash();

    room.enter("ben");
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"From the train", "Renamed"});
    CHECK(room["ada"].model().conflicts.isEmpty());
}

TEST_CASE("a former watcher on a slow link that adds a node and leaves at once gives the room the node") {
    Room room{"ada"};
    room["ada"].submit(crowd(GENERATE(1, 5000)));
    Instance& script = room.watch("script");
    REQUIRE(room.settle());
    script.plug().extraDelay = Time(GENERATE(100, 400, 700));

    script.setWatching(false);
    const Key key = script.add("Last words");
    script.leave();
    room.passUntil([&] { return !script.isAlive(); });

    CHECK(room.settle());
    CHECK(countAppliedBy(script, "script") == 1);
    CHECK(room["ada"].model().scene.contains(key));
}

TEST_CASE("a member that edits and leaves while it slowly rejoins gives the room its Edit") {
    Room room{"ada", "ben"};
    Instance& ben = room["ben"];
    room["ada"].submit(crowd(5000));
    REQUIRE(room.settle());
    room.network.setLinked(ben.plug(), false);
    room.pass(Time(3000));

    ben.plug().extraDelay = Time(GENERATE(100, 400));
    ben.longestJob = Time(8000);
    room.network.setLinked(ben.plug(), true);
    const bool isFetching = GENERATE(false, true);
    room.passUntil([&] { return isFetching ? ben.status.transfer.has_value() : ben.status.isJoining; });
    const Key key = ben.add("Last words");
    ben.leave();
    room.passUntil([&] { return !ben.isAlive(); });

    CHECK(room.settle());
    CHECK(room["ada"].model().scene.contains(key));
}

TEST_CASE("a file given while the relay is out of reach yields to the room's scene after watching too") {
    Room room{"ada"};
    room["ada"].add("Theirs");
    Instance& ben = room.enter({"ben", {}, Model::startingFrom(sceneOf({box(1, "From the file")})), false});
    room.pass(Time(100));
    ben.setWatching(true);
    room.pass(Time(100));
    room.network.setLinked(ben.plug(), true);
    REQUIRE(room.settle());

    ben.setWatching(false);
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"Theirs"});
}

} // namespace diorama::test
