// Steps keep the times of their authors' clocks wherever they go, and those times decide nothing.
#include "core/authoring/Reparenting.h"
#include "core/authoring/Replying.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/store/journal/Records.h"
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

constexpr WallTime clockIn1999{946'000'000};
constexpr WallTime clockIn2090{3'800'000'000};

/// `ada Add Crate 946000000`, in the history's order.
QStringList datedSteps(const Model& model) {
    QStringList steps;
    for (const History::Entry& entry : model.history.entries()) {
        const Step& step = *entry.step;
        steps.append(QString("%1 %2 %3").arg(step.author.name, step.label.text()).arg(qint64(step.time)));
    }
    return steps;
}

/// Both rename one crate while they are apart, and go on after they have met.
Model afterWorkingApart(WallTime adasClock, WallTime bensClock) {
    Room room{"ada", "ben"};
    Instance& ada = room["ada"];
    Instance& ben = room["ben"];
    ada.clock = adasClock;
    ben.clock = bensClock;
    const Key crate = ada.add("Crate");
    REQUIRE(room.settle());
    room.network.setLinked(ben.plug(), false);
    room.pass(Time(5000));
    ben.submit(Set{{crate}, Field::Name, QString("Keg")});
    ben.add("Tree");
    ada.submit(Set{{crate}, Field::Name, QString("Chest")});
    room.pass(Time(1000));
    room.network.setLinked(ben.plug(), true);
    REQUIRE(room.settle());
    ada.add("Well");
    REQUIRE(room.settle());
    room.enter("cy");
    REQUIRE(room.settle());
    CHECK(datedSteps(ben.model()) == datedSteps(ada.model()));
    CHECK(datedSteps(room["cy"].model()) == datedSteps(ada.model()));
    return ada.model();
}

} // namespace

TEST_CASE("clocks that are years off change no order and no result, and a merge has its bringer's time") {
    const Model timeless = afterWorkingApart({}, {});
    const auto [adas, bens] =
        GENERATE(std::pair(clockIn1999, clockIn2090), std::pair(clockIn2090, clockIn1999),
                 std::pair(latestWallTime, WallTime{1}));
    const Model model = afterWorkingApart(adas, bens);

    CHECK(model.digest() == timeless.digest());
    CHECK(model.conflicts.size() == 1);
    REQUIRE(model.history.size() == 6);
    CHECK(model.history.at(4).step->label.verb == Verb::Merge);
    for (qsizetype row = 0; row < model.history.size(); ++row) {
        const Step& step = *model.history.at(row).step;
        CHECK(step.id == timeless.history.at(row).step->id);
        CHECK(step.time == (step.author.name == "ada" ? adas : bens));
    }
}

TEST_CASE("a step's time outlasts a crash, also if its Edit was still waiting") {
    Room room{"ben"};
    Instance& ben = room["ben"];
    ben.clock = clockIn1999;
    ben.add("Crate");
    REQUIRE(room.settle());
    room.pass(Time(1000));
    ben.crash();
    room.disks["ben"].front() += journalRecord(Submission{.id = {ben.peer(), 2},
                                                          .author = ben.me(),
                                                          .edit = Add{{share(box(1, "Waiting"))}},
                                                          .time = clockIn2090});

    room.enter("ben");
    REQUIRE(room.settle());
    CHECK(datedSteps(room["ben"].model()) ==
          QStringList{"ben Add Crate 946000000", "ben Add Waiting 3800000000"});
}

TEST_CASE("an Edit that is worked out again keeps the time at which it was made") {
    Room room{"ada", "ben"};
    Instance& ada = room["ada"];
    ada.submit(Add{{share(box(1, "Crate")), share(box(2, "Group", noKey, {.position{5, 0, 0}}))}});
    REQUIRE(room.settle());
    room.network.delay = Time(40);
    ada.submit(reparenting(ada.draft().scene, {Key{1}}, Key{2}).edit);
    room["ben"].clock = clockIn1999;
    room["ben"].submit(Place{{{Key{1}, glm::vec3(6, 0, 0)}}});
    room["ben"].clock = clockIn2090;
    REQUIRE(room.settle());

    CHECK(ada.model().scene.find(Key{1})->transform.position == glm::vec3(1, 0, 0));
    CHECK(datedSteps(ada.model()).last() == "ben Move Crate 946000000");
}

TEST_CASE("times outlast pruning, a snapshot, and the mending of drift") {
    const Model start = Model::startingFrom(sceneOf({box(1, "Crate")}), {.steps = 8, .newestSteps = 2});
    Model model = start;
    for (quint64 number = 1; number <= 30; ++number) {
        update(model, {.id = {PeerId{1}, number},
                       .edit = Set{{Key{1}}, Field::Name, QString::number(number)},
                       .time = WallTime{qint64(1000 - number)}});
    }
    REQUIRE(model.history.size() <= 8);
    for (const Model& kept :
         {model, fromSnapshot(toSnapshot(model).value()).value(), withUnseenStepsOf(model, start)}) {
        REQUIRE(kept.history.size() > 2);
        for (const History::Entry& entry : kept.history.entries()) {
            CHECK(entry.step->time == WallTime{qint64(1000 - entry.step->id.number)});
        }
    }
}

TEST_CASE("two replies written apart both stay, and an answer follows what it answers on any clock") {
    Room room{"ada", "ben"};
    Instance& ada = room["ada"];
    Instance& ben = room["ben"];
    const auto reply = [](Instance& author, const QString& text, WallTime time) {
        author.submit(replying(*author.draft().scene.find(Key{1}), text, author.me(), time).value());
    };
    ada.submit(Add{{share(Node{Key{1}, Kind::Note}.with(Field::Text, QString("Too low")))}});
    REQUIRE(room.settle());
    const bool isApart = GENERATE(true, false);
    room.network.delay = Time(40);
    room.network.setLinked(ben.plug(), !isApart);
    room.pass(Time(5000));
    reply(ada, "Ada's", clockIn2090);
    reply(ben, "Ben's", clockIn1999);
    room.pass(Time(1000));
    room.network.setLinked(ben.plug(), true);
    REQUIRE(room.settle());
    reply(ben, "Agreed", WallTime{1});
    REQUIRE(room.settle());

    QStringList texts;
    for (const NoteMessage& message : conversationOf(*ada.model().scene.find(Key{1}))) {
        texts.append(message.text);
    }
    CHECK(texts == QStringList{"Too low", "Ben's", "Ada's", "Agreed"});
    CHECK(ada.model().conflicts.isEmpty());
}

} // namespace diorama::test
