// Crashes, freezes, lost links and drift, one at a time.
#include "core/edit/merge/MakeOffer.h"
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

Time timeToApply(Room& room, Instance& author) {
    author.add("Next");
    return room.passUntil([&] { return author.waitingCount() == 0; });
}

Set renaming(Key key, const QString& name) {
    return {{key}, Field::Name, name};
}

} // namespace

TEST_CASE("a killed member, leader or not, holds the room for a few trips") {
    Room room{"ada", "ben", "cy"};
    room[GENERATE("ada", "ben")].crash();
    CHECK(timeToApply(room, room["cy"]) <= Time(10));
    CHECK(room.settle());
}

TEST_CASE("a frozen leader holds the room for at most 3 s, is named meanwhile, and merges when it wakes") {
    const auto [delay, limit] = GENERATE(std::pair(1, 1200), std::pair(75, 1900), std::pair(100, 3000));
    Room room;
    room.network.delay = Time(delay);
    for (const char* name : {"ada", "ben", "cy"}) {
        room.enter(name);
        REQUIRE(room.settle());
    }
    Instance& frozen = room["ada"];
    frozen.freeze(Time(10'000));
    frozen.add("From the sleeper");

    room["cy"].add("Queued");
    room.pass(Time(700));
    for (const MemberStatus& member : std::as_const(room["cy"].status.members)) {
        CHECK(member.isAwaited == (member.peer == frozen.peer()));
    }
    CHECK(room["cy"].draft().scene.size() == 1);
    CHECK(Time(700) + room.passUntil([&] { return room["cy"].waitingCount() == 0; }) <= Time(limit));

    CHECK(room.settle());
    CHECK(frozen.names() == QStringList{"From the sleeper", "Queued"});
}

TEST_CASE("a member on a slow but living link, or busy with a large Edit, is not dropped") {
    Room room{"ada", "ben"};
    room["ben"].plug().extraDelay = Time(700);
    room["ben"].longestJob = Time(8000);
    room["ada"].submit(crowd(3000));
    qsizetype fewest = 2;
    room.passUntil([&] {
        fewest = std::min(fewest, room["ada"].status.members.size());
        return room["ben"].model().scene.size() == 3000;
    });
    CHECK(fewest == 2);
    CHECK(room.settle());
}

TEST_CASE("offline work merges by itself, and a conflict is listed with the way to use mine") {
    Room room{"ada", "ben"};
    Instance& ben = room["ben"];
    const Key crate = ben.add("Crate");
    REQUIRE(room.settle());
    room.network.setLinked(ben.plug(), false);
    room["ada"].submit(renaming(crate, "Ada's"));
    ben.submit(renaming(crate, "Ben's"));
    ben.add("Offline");
    room.pass(Time(500));
    CHECK(ben.status.link == Link::Offline);
    CHECK(ben.names() == QStringList{"Ben's", "Offline"});

    bool hasFlickered = false;
    QObject::connect(&ben, &SharedModel::changed, [&] { hasFlickered |= !ben.names().contains("Offline"); });
    room.network.setLinked(ben.plug(), true);
    CHECK(room.settle());
    CHECK(!hasFlickered);
    CHECK(ben.names() == QStringList{"Ada's", "Offline"});
    REQUIRE(ben.merges.size() == 1);
    REQUIRE(ben.merges.front().conflicts.size() == 1);

    ben.submit(Resolve::usingMine(ben.merges.front().conflicts));
    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"Ben's", "Offline"});
}

TEST_CASE("an Edit in flight when the link falls is neither lost nor doubled") {
    Room room{"ada", "ben"};
    room.network.delay = Time(20);
    room["ben"].add("In flight");
    room.pass(Time(GENERATE(0, 10, 30, 50)));
    room["ben"].plug().side = GENERATE(0, 1);
    room.network.setLinked(room["ben"].plug(), false);
    room.pass(Time(3000));
    room["ben"].plug().side = 0;
    room.network.setLinked(room["ben"].plug(), true);

    CHECK(room.settle());
    CHECK(room["ada"].names() == QStringList{"In flight"});
    CHECK(room["ada"].model().history.size() == 1);
}

TEST_CASE("a room comes back from its members' disks, and a stranger who got there first wipes nothing") {
    Room room{"ada", "ben"};
    room["ada"].add("Shared");
    REQUIRE(room.settle());
    room["ada"].crash();
    room["ben"].add("Later");
    REQUIRE(room.settle());
    room["ben"].crash();

    room.enter("stranger");
    REQUIRE(room.settle());
    room.enter("ada");
    REQUIRE(room.settle());
    CHECK(room["stranger"].model().history.at(0).step->label.text() == QString("Add Shared"));
    room["ada"].add("Today");
    room.enter("ben");
    CHECK(room.settle());
    CHECK(room["stranger"].names() == QStringList{"Later", "Shared", "Today"});
}

TEST_CASE("a newcomer whose welcomer dies gets the scene from the next") {
    Room room{"ada", "ben"};
    room["ada"].submit(crowd(5000));
    REQUIRE(room.settle());
    room.network.delay = Time(40);
    Instance& cy = room.enter("cy");
    room.passUntil([&] { return cy.status.transfer.has_value(); });
    room["ada"].crash();
    CHECK(room.settle());
    CHECK(cy.sceneOrigin == SceneOrigin::Joined);
    CHECK(cy.model().scene.size() == 5000);
}

TEST_CASE("drift is found within a second, mended, and reported with the first Edit that differed") {
    Room room{"ada", "ben"};
    Instance& ben = room["ben"];
    room["ada"].add("Before");
    REQUIRE(room.settle());
    room.network.meddle = [&](PeerId to, QByteArray message) {
        return to == ben.peer() ? message.replace("Crate", "Grate") : message;
    };
    room["ada"].add("Crate");
    room["ada"].add("After");

    CHECK(room.passUntil([&] { return !ben.drifts.isEmpty(); }) < Time(1000));
    CHECK(room.settle());
    CHECK(ben.names() == QStringList{"After", "Before", "Crate"});
    REQUIRE(ben.drifts.size() == 1);
    const QByteArray report = ben.drifts.front().text;
    const QByteArray first = report.first(report.indexOf("\"trail\""));
    CHECK(first.contains(EditId{room["ada"].peer(), 2}.toString().toUtf8()));
    CHECK(first.contains("Grate"));
}

TEST_CASE("messages from another version, or malformed, are counted, told once, and throw nobody out") {
    Room room{"ada", "ben"};
    const auto plug =
        std::make_shared<Plug>(Plug{PeerId{7}, [](const std::function<void()>& action) { action(); }});
    const std::unique_ptr<Channel> stranger = room.network.channelFor(plug);
    stranger->open();
    room.pass(Time(10));
    const QByteArray hello = Wire(PeerId{7}).encode(everyone, Hello());
    const QList<QByteArray> messages{QByteArray(hello).replace("\"p\":3", "\"p\":2"),
                                     QByteArray(hello).replace("hello", "hullo"),
                                     QByteArray(hello).replace("ticket", "source"),
                                     hello.chopped(3),
                                     QByteArray(100'000, '['),
                                     "\xff\xfe"};
    for (const QByteArray& message : messages) {
        stranger->send(message);
    }
    room["ada"].add("Box");

    CHECK(room.settle());
    CHECK(room["ben"].status.ignoredMessages == messages.size());
    CHECK(room["ben"].notices.size() == 1);
    CHECK(room["ben"].merges.isEmpty());
}

TEST_CASE("one's own Edit with a number that is not finite is refused, and the room goes on") {
    Room room{"ada", "ben"};
    const Key key = room["ada"].add("Box");
    room["ada"].submit(Place{{{key, glm::vec3(std::numeric_limits<float>::infinity())}}});
    room["ada"].add("Cone");
    CHECK(room.settle());
    CHECK(room["ada"].outcomes.at(1).effect == Outcome::Effect::Refused);
    CHECK(room["ben"].names() == QStringList{"Box", "Cone"});
}

TEST_CASE("work whose offer is stale against an unchanged room is kept apart, and its author gets in") {
    Room room{"ada"};
    room["ada"].add("Shared");
    REQUIRE(room.settle());
    Model own = room["ada"].model();
    update(own, {{PeerId{7}, 1}, {}, Add{{share(box(5, "Precious"))}}});
    // No offer can bring a step that its own Model has not seen.
    own.seen = room["ada"].model().seen;
    own.seen.add({PeerId{8}, 1});
    Instance& ben = room.enter({.name = "ben", .seed = own, .isLinked = false});
    room.pass(Time(3000));
    room.network.setLinked(ben.plug(), true);

    REQUIRE(room.settle());
    CHECK(ben.names() == QStringList{"Shared"});
    REQUIRE(ben.keptApart.size() == 1);
    CHECK(ben.keptApart.front().digest() == own.digest());
    REQUIRE(ben.merges.size() == 1);
    CHECK(ben.merges.front().failure == unfitHistoryReason());
}

} // namespace diorama::test
