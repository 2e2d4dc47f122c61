#include "core/edit/Merging.h"
#include "tests/edit/Author.h"

namespace diorama::test {
namespace {

/// Ada is in the room, which has `model`, and Ben is cut off with `offline`.
struct Apart : TwoAuthors {
    Model offline = model;
    QList<Conflict> conflicts;

    QStringList rejoin() {
        conflicts = ben.rejoin(offline, model).conflicts;
        REQUIRE(checkSound(model));
        QStringList texts;
        for (const Conflict& conflict : std::as_const(conflicts)) {
            texts.append(conflict.text());
        }
        return texts;
    }

    void useMine() { REQUIRE(ben(model, usingMine(conflicts)).effect == Effect::NewStep); }
    double worldX(Key key) const { return worldMatrix(model.scene, key)[3].x; }
};

} // namespace

TEST_CASE_METHOD(Apart, "work done apart comes together in one step, which can be undone") {
    ada(model, Batch{{moving(crate, {1, 0, 0}), adding(box(5, "Cart")), Delete{{door}}}});
    ben(offline, Batch{{naming(crate, "Barrel"), adding(box(6, "Well")), Delete{{tree}}}});
    const Digest before = model.scene.digest();

    CHECK(rejoin().isEmpty());
    CHECK(outline(model.scene) == "House Barrel Cart Well");
    CHECK(worldX(crate) == 1);
    CHECK(model.history.size() == 2);

    ada(model, undoing(model.history));
    CHECK(model.scene.digest() == before);
}

TEST_CASE_METHOD(Apart, "someone who changed nothing offers nothing, and brings nothing back") {
    ada(model, Delete{{house}});
    CHECK_FALSE(offerMerge(offline, model));
    CHECK_FALSE(offerMerge(Model(), model));
}

TEST_CASE_METHOD(Apart, "two members of one partition both send its work, and it counts once") {
    ben(offline, Batch{{adding(box(5, "Cart")), naming(crate, "Barrel"), Delete{{tree}}}});
    const Merge merge = offerMerge(offline, model).value();
    ben(model, merge);
    ada(model, Batch{{Delete{{Key{5}}}, naming(crate, "Keg")}});

    const Outcome second = Author(3, "Cy")(model, merge);
    CHECK(second.effect == Effect::Nothing);
    CHECK(second.conflicts.isEmpty());
    CHECK(outline(model.scene) == "House(Door) Keg");
}

TEST_CASE_METHOD(Apart, "an Edit in flight when the link fell is neither lost nor doubled") {
    const Submission inFlight = ben.submit(adding(box(5, "Cart")));
    update(offline, inFlight);
    if (GENERATE(false, true)) {
        update(model, inFlight);
    }
    CHECK(rejoin().isEmpty());
    CHECK(update(model, inFlight).effect == Effect::Repeated);
    CHECK(outline(model.scene) == "House(Door) Crate Tree Cart");
    CHECK(model.history.size() == 1);
}

TEST_CASE_METHOD(Apart, "an undo made offline is merged like any change") {
    ada(model, naming(crate, "Barrel"));
    offline = model;
    ben(offline, undoing(offline.history));
    CHECK(rejoin().isEmpty());
    CHECK(node(crate).name == "Crate");
}

TEST_CASE_METHOD(Apart, "a field that both changed keeps the room's value, unless they agree") {
    ada(model, Batch{{naming(crate, "Barrel"), naming(tree, "Oak")}});
    ben(offline, Batch{{naming(crate, "Keg"), moving(crate, {1, 0, 0}), naming(tree, "Oak")}});
    CHECK(rejoin() == QStringList{"Barrel: Name is Barrel in the room, and was Keg here"});
    CHECK(node(crate).name == "Barrel");

    useMine();
    CHECK(node(crate) == box(3, "Keg", noKey, {.position{1, 0, 0}}));
}

TEST_CASE_METHOD(Apart,
                 "a node deleted in the room and changed offline stays deleted, a click from coming back") {
    ada(model, Delete{{crate}});
    ben(offline, naming(crate, "Keg"));
    CHECK(rejoin() == QStringList{"Keg: was deleted in the room, and changed here"});
    CHECK(outline(model.scene) == "House(Door) Tree");

    useMine();
    CHECK(outline(model.scene) == "House(Door) Keg Tree");
}

TEST_CASE_METHOD(Apart, "a node that comes back from a deleted parent stands where it stood") {
    const bool isParentChanged = GENERATE(false, true);
    ada(model, Delete{{house}});
    ben(offline, Set{isParentChanged ? QList{house, door} : QList{door}, Field::Locked, true});
    rejoin();
    useMine();
    CHECK(node(door).parent == (isParentChanged ? house : noKey));
    CHECK(worldX(door) == 10);
}

TEST_CASE_METHOD(Apart, "a node changed in the room and deleted offline stays, and so does its parent") {
    ada(model, naming(door, "Gate"));
    ben(offline, Delete{{house}});
    CHECK(rejoin() == QStringList{"Gate: was changed in the room, and deleted here",
                                  "House: was changed in the room, and deleted here"});
    CHECK(outline(model.scene) == "House(Gate) Crate Tree");

    useMine();
    CHECK(outline(model.scene) == "Crate Tree");
}

TEST_CASE_METHOD(Apart, "a parent deleted offline stays for a child that the room gave it") {
    ada(model, adding(box(5, "Roof", house)));
    ben(offline, Delete{{house}});
    CHECK(rejoin().size() == 1);
    CHECK(outline(model.scene) == "House(Roof) Crate Tree");
}

TEST_CASE_METHOD(Apart, "a new node whose parent is gone goes to the top, where it stood") {
    ada(model, Delete{{house}});
    ben(offline, Add{{share(box(5, "Roof", house, {.position{1, 0, 0}})), share(box(6, "Chimney", Key{5}))}});
    CHECK(rejoin().isEmpty());
    CHECK(outline(model.scene) == "Crate Tree Roof(Chimney)");
    CHECK(worldX(Key{6}) == 11);
}

TEST_CASE_METHOD(Apart, "a parent that is gone, or would make a cycle, is a conflict") {
    ada(model, GENERATE(Edit(Delete{{house}}), Edit(reparenting(street().scene, {house}, crate).edit)));
    ben(offline, Batch{{reparenting(offline.scene, {crate}, door).edit, Set{{crate}, Field::Locked, true}}});
    CHECK(rejoin() == QStringList{"Crate: the parent that it got here is gone, or is now inside it"});
    CHECK(node(crate) == box(3, "Crate").with(Field::Locked, true));
}

TEST_CASE_METHOD(Apart,
                 "a node that one side moved and the other reparented stands where one of them put it") {
    const Edit reparent = reparenting(model.scene, {crate}, house).edit;
    const bool isMovedInRoom = GENERATE(false, true);
    ada(model, isMovedInRoom ? moving(crate, {3, 0, 0}) : reparent);
    ben(offline, isMovedInRoom ? reparent : moving(crate, {3, 0, 0}));
    const Node theirs = node(crate);
    const Node mine = *offline.scene.find(crate);

    CHECK(rejoin() == QStringList{"Crate: was moved both in the room and here, under different parents"});
    CHECK(node(crate) == theirs);
    useMine();
    CHECK(node(crate) == mine);
}

TEST_CASE_METHOD(Apart, "a move in the room survives a reparenting that kept the position") {
    ada(model, moving(crate, {3, 0, 0}));
    ben(offline, reparenting(offline.scene, {crate}, tree).edit);
    CHECK(rejoin().isEmpty());
    CHECK(node(crate).parent == tree);
    CHECK(worldX(crate) == 3);
}

TEST_CASE_METHOD(Apart, "one key for nodes of two kinds is a conflict") {
    ada(model, adding(box(5, "Cart")));
    ben(offline, adding({.key = Key{5}, .kind = Kind::Sphere, .name = "Ball"}));
    CHECK(rejoin() == QStringList{"Cart: was \"Ball\" here, an object of another kind"});

    useMine();
    CHECK(node(Key{5}).kind == Kind::Sphere);
}

TEST_CASE_METHOD(Apart, "two people who each first changed the environment keep both changes") {
    ada(model, Set{{environmentKey}, Field::SunElevation, 5.0F});
    ben(offline, Set{{environmentKey}, Field::Shadows, false});
    CHECK(rejoin().isEmpty());
    CHECK(model.scene.environment().get<float>(Field::SunElevation) == 5);
    CHECK_FALSE(model.scene.environment().get<bool>(Field::Shadows));
}

TEST_CASE_METHOD(Apart, "a stranger who got there first wipes nothing") {
    ben(offline, naming(crate, "Keg"));
    model = {};
    const Merge merge = offerMerge(offline, model).value();

    SECTION("a blank room takes the history too") {
        CHECK(ben(model, merge).effect == Effect::Restored);
        ada(model, undoing(model.history));
        CHECK(outline(model.scene) == "House(Door) Crate Tree");
    }
    SECTION("what the stranger added meanwhile stays") {
        ada(model, adding(box(5, "Cart")));
        CHECK(ben(model, merge).conflicts.isEmpty());
        CHECK(outline(model.scene) == "House(Door) Keg Tree Cart");
    }
}

} // namespace diorama::test
