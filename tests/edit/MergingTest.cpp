#include "tests/edit/Apart.h"

namespace diorama::test {

TEST_CASE_METHOD(Apart,
                 "work done apart keeps its steps, and the step that joins them can be undone and redone") {
    ada(model, Batch{{moving(crate, {1, 0, 0}), adding(box(5, "Cart")), Delete{{door}}}});
    ben(offline, Batch{{naming(crate, "Barrel"), adding(box(6, "Well")), Delete{{tree}}}});
    const Digest before = model.scene.digest();

    CHECK(rejoin().isEmpty());
    CHECK(outline(model.scene) == "House Barrel Cart Well");
    CHECK(worldX(crate) == 1);
    CHECK(stepsOf(model.history) == QStringList{"Ada: Change 3 objects", "Ben: Change 3 objects",
                                                "Ben: Merge offline work on 3 objects"});
    CHECK(model.history.at(2).parent == model.history.at(0).step->id);
    CHECK(model.history.at(2).otherParent == model.history.at(1).step->id);

    ada(model, undoing(model.history));
    CHECK(model.scene.digest() == before);
    ada(model, redoing(model.history));
    CHECK(outline(model.scene) == "House Barrel Cart Well");

    ada(model, Jump{model.history.at(1).step->id});
    ada(model, Jump{model.history.head()});
    CHECK_FALSE(model.history.at(1).undoneBy);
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

TEST_CASE_METHOD(Apart, "a node that was added as the link fell is kept, though the room refused it") {
    const Submission inFlight = ben.submit(adding(box(5, "Knob", door)));
    ada(model, Delete{{house}});
    REQUIRE(update(model, inFlight).effect == Effect::Refused);
    REQUIRE(update(offline, inFlight).effect == Effect::NewStep);
    ben(offline, naming(tree, "Oak"));

    CHECK(rejoin().isEmpty());
    CHECK_FALSE(model.scene.contains(house));
    REQUIRE(model.scene.contains(Key{5}));
    CHECK(worldX(Key{5}) == worldMatrix(street().scene, door)[3].x);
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

TEST_CASE_METHOD(Apart, "a subtree that the room deleted is one conflict, and comes back whole") {
    const Key changed = GENERATE(house, door);
    ada(model, Delete{{house}});
    ben(offline, Batch{{Set{{changed}, Field::Locked, true}, adding(box(5, "Knob", door))}});
    const Scene mine = offline.scene;
    CHECK(rejoin() == QStringList{"House: was deleted in the room, and changed here"});
    CHECK(conflicts.front().otherAuthor == "Ada");
    CHECK(outline(model.scene) == "Crate Tree Knob");

    useMine();
    CHECK(difference(model.scene, mine).isEmpty());
}

TEST_CASE_METHOD(Apart, "a subtree deleted offline stays whole if the room changed any of it") {
    ada(model, GENERATE(naming(door, "Gate"), moving(house, {1, 0, 0}), adding(box(5, "Roof", house))));
    const Scene theirs = model.scene;
    ben(offline, Delete{{house}});
    CHECK(rejoin() == QStringList{"House: was changed in the room, and deleted here"});
    CHECK(conflicts.front().otherAuthor == "Ada");
    CHECK(difference(model.scene, theirs).isEmpty());

    useMine();
    CHECK(outline(model.scene) == "Crate Tree");
}

TEST_CASE_METHOD(Apart,
                 "two people change different properties of one node, and only the same one conflicts") {
    ada(model, Batch{{settingEntry(crate, "hp", "1"), settingEntry(crate, "old", "true"),
                      settingEntry(crate, "tag", "a")}});
    offline = model;
    ada(model, Batch{{settingEntry(crate, "hp", "5"), settingEntry(crate, "tag", "b")}});
    ben(offline, Batch{{settingEntry(crate, "loot", "gold"), settingEntry(crate, "old", {}),
                        settingEntry(crate, "tag", "c")}});
    const auto properties = [&] { return node(crate).get<Properties>(Field::Properties).toJson(); };

    CHECK(rejoin() == QStringList{R"(Crate: property "tag" is "b" in the room, and was "c" here)"});
    CHECK(properties() == R"({"hp":5,"tag":"b","loot":"gold"})");
    useMine();
    CHECK(properties() == R"({"hp":5,"tag":"c","loot":"gold"})");
}

TEST_CASE_METHOD(Apart, "two maps that are too large together are one conflict") {
    ada(model, settingEntry(crate, "one", QString(40'000, u'a')));
    ben(offline, settingEntry(crate, "other", QString(40'000, u'b')));
    const Node mine = *offline.scene.find(crate);
    CHECK(rejoin().size() == 1);
    useMine();
    CHECK(node(crate) == mine);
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

TEST_CASE_METHOD(Apart, "a node that one side moved and the other only reparented gets both changes") {
    const Edit reparent = reparenting(model.scene, {crate}, house).edit;
    const bool isMovedInRoom = GENERATE(false, true);
    ada(model, isMovedInRoom ? moving(crate, {3, 0, 0}) : reparent);
    ben(offline, isMovedInRoom ? reparent : moving(crate, {3, 0, 0}));
    CHECK(rejoin().isEmpty());
    CHECK(node(crate).parent == house);
    CHECK(worldX(crate) == 3);
}

TEST_CASE_METHOD(Apart, "a node that both moved, under different parents, stands where one of them put it") {
    const Edit reparent = Batch{{reparenting(model.scene, {crate}, house).edit, moving(crate, {7, 0, 0})}};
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
        CHECK(ben(model, merge).effect == Effect::CaughtUp);
        ada(model, undoing(model.history));
        CHECK(outline(model.scene) == "House(Door) Crate Tree");
    }
    SECTION("what the stranger added meanwhile stays") {
        ada(model, adding(box(5, "Cart")));
        CHECK(ben(model, merge).effect == Effect::Stale);
        CHECK(rejoin().isEmpty());
        CHECK(outline(model.scene) == "House(Door) Keg Tree Cart");
    }
}

TEST_CASE_METHOD(Apart, "a deleted group whose parts the other side has wrapped is one conflict") {
    ada(model, adding(box(5, "Window", house)));
    offline = model;
    const bool isDeletedInRoom = GENERATE(false, true);
    Model& wrapper = isDeletedInRoom ? offline : model;
    ada(wrapper, adding({.key = Key{6}, .kind = Kind::Group, .name = "Front", .parent = house}));
    ada(wrapper, reparenting(wrapper.scene, {door, Key{5}}, Key{6}).edit);
    ben(isDeletedInRoom ? model : offline, Delete{{house}});
    const QStringList outlines{"House(Front(Door Window)) Crate Tree", "Crate Tree"};

    CHECK(rejoin().size() == 1);
    CHECK(outline(model.scene) == outlines[isDeletedInRoom ? 1 : 0]);
    useMine();
    CHECK(outline(model.scene) == outlines[isDeletedInRoom ? 0 : 1]);
}

} // namespace diorama::test
