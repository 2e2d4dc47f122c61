// Edits that cross on their way do what their authors meant, whichever applies first.
#include "core/authoring/Reparenting.h"
#include "core/evaluate/WorldTransform.h"
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

/// A crate and a group, both at x = 100, and two people 40 ms apart.
struct Crossing {
    Crossing() {
        room["ada"].submit(Add{{share(box(1, "Crate", noKey, {.position{100, 0, 0}})),
                                share(box(2, "Group", noKey, {.position{100, 0, 0}}))}});
        REQUIRE(room.settle());
        room.network.delay = Time(40);
    }

    double worldX() { return worldMatrix(room["ada"].model().scene, crate)[3].x; }

    static constexpr Key crate{1};
    static constexpr Key group{2};
    Room room{"ada", "ben"};
    const bool isAdaMoving = GENERATE(false, true);
    Instance& mover = room[isAdaMoving ? "ada" : "ben"];
    Instance& grouper = room[isAdaMoving ? "ben" : "ada"];
};

} // namespace

TEST_CASE_METHOD(Crossing, "a crate that is moved while it is put into a group ends where it was moved to") {
    const glm::vec3 place{101, 0, 0};
    mover.submit(GENERATE_COPY(Edit(Place{{{crate, place}}}), Edit(Set{{crate}, Field::Position, place})));
    grouper.submit(reparenting(grouper.draft().scene, {crate}, group).edit);
    REQUIRE(room.settle());
    CHECK(mover.model().scene.find(crate)->parent == group);
    CHECK(worldX() == 101);
    CHECK(mover.model().history.size() == 3);
}

TEST_CASE_METHOD(Crossing,
                 "the Edits behind one that is worked out again keep their order, and are settled once") {
    const Key fresh{3};
    mover.submit(Place{{{crate, glm::vec3(101, 0, 0)}}});
    mover.submit(Set{{crate}, Field::Locked, true});
    Scene scene = grouper.draft().scene;
    const NodeRef made = share(box(3, "New", group, {.position{5, 0, 0}}));
    scene.put(made);
    grouper.submit(Batch{{Add{{made}}, reparenting(scene, {crate}, fresh).edit}, Verb::Group});
    grouper.submit(Set{{fresh}, Field::Name, QString("Shed")});
    REQUIRE(room.settle());

    CHECK(outline(mover.model().scene) == "Group(Shed(Crate))");
    CHECK(worldX() == 101);
    for (const Instance* author : {&mover, &grouper}) {
        QList<quint64> settled;
        for (const Outcome& outcome : author->outcomes) {
            if (outcome.isMine && outcome.effect == Outcome::Effect::NewStep) {
                settled.append(outcome.id.number);
            }
        }
        CHECK(settled.last(2) == QList{author->submitted - 1, author->submitted});
        CHECK(settled.size() == qsizetype(author->submitted));
    }
}

TEST_CASE_METHOD(Crossing, "a move that still waited at a crash is worked out again from the journal") {
    grouper.submit(reparenting(grouper.draft().scene, {crate}, group).edit);
    room.pass(Time(GENERATE(10, 35)));
    mover.submit(Place{{{crate, glm::vec3(101, 0, 0)}}});
    room.passUntil([&] { return mover.journaled == mover.submitted; });
    room.pass(Time(GENERATE(0, 50)));
    mover.crash();
    room.pass(Time(500));
    room.enter(Instance::Setup{mover.me().name});
    REQUIRE(room.settle());
    CHECK(worldX() == 101);
}

TEST_CASE_METHOD(Crossing, "two people set different properties of one node at once, and both stay") {
    for (Instance* author : {&mover, &grouper}) {
        const QString name = author->me().name;
        author->submit(Set{{crate}, Field::Properties, *Properties::fromEntries({{name, "1"}}), name});
    }
    REQUIRE(room.settle());
    const auto properties = mover.model().scene.find(crate)->get<Properties>(Field::Properties);
    CHECK(properties.jsonOf("ada") == "1");
    CHECK(properties.jsonOf("ben") == "1");
}

TEST_CASE("a grouping that is applied again while someone moves the group keeps the node's place") {
    Room room{"ada", "ben"};
    room.network.delay = Time(20);
    Instance& ada = room["ada"];
    const Key group = ada.add("Group");
    const Key crate = ada.add("Crate");
    const StepId grouped = ada.submit(reparenting(ada.draft().scene, {crate}, group).edit);
    ada.submit(Undo{grouped});
    ada.submit(Place{{{crate, glm::vec3(5, 0, 0)}}});
    REQUIRE(room.settle());

    // Ada leads, so hers comes first.
    ada.submit(Place{{{group, glm::vec3(100, 0, 0)}}});
    room["ben"].submit(Reapply{grouped});
    room["ben"].add("Behind it");
    REQUIRE(room.settle());
    CHECK(ada.model().scene.find(crate)->parent == group);
    CHECK(ada.model().scene.find(crate)->transform.position.x == -95);
    CHECK(ada.names().contains("Behind it"));
}

} // namespace diorama::test
