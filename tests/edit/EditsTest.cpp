#include "tests/edit/Author.h"

namespace diorama::test {

TEST_CASE_METHOD(TwoAuthors, "an add is one step, and may list a child before its parent") {
    const Outcome outcome = ada(model, Add{{share(box(6, "Wheel", Key{5})), share(box(5, "Cart"))}});
    CHECK(outcome.effect == Effect::NewStep);
    CHECK(outline(model.scene) == "House(Door) Crate Tree Cart(Wheel)");
    CHECK(lastLabel() == "Add Cart");
    CHECK(model.history.at(0).step->author.name == "Ada");
}

TEST_CASE_METHOD(TwoAuthors, "an add is refused whole if a key is taken or a parent is gone") {
    const auto addWithCart = [&](const Node& other) {
        return ada(model, Add{{share(box(5, "Cart")), share(other)}});
    };
    CHECK(addWithCart(box(3, "Barrel")).refusal == "key 3 is already in use");
    CHECK(addWithCart(box(5, "Cart")).refusal == "key 5 is already in use");
    CHECK(addWithCart(box(6, "Wheel", Key{9})).refusal == "the parent of \"Wheel\" (key 9) does not exist");
    CHECK(addWithCart(box(6, "Wheel", Key{6})).refusal.contains("cycle"));
    CHECK(model.digest() == street().digest());
}

TEST_CASE_METHOD(TwoAuthors, "deleting a parent takes its children, and undo brings them back") {
    ada(model, Delete{{door, house}});
    CHECK(outline(model.scene) == "Crate Tree");
    CHECK(lastLabel() == "Delete House");

    ben(model, undoing(model.history));
    CHECK(model.scene.digest() == street().scene.digest());
}

TEST_CASE_METHOD(TwoAuthors, "a move of two nodes, one now deleted, moves the other") {
    ben(model, Delete{{tree}});
    ada(model, Place{{{.key = tree, .position{{1, 0, 0}}}, {.key = crate, .position{{2, 0, 0}}}}});
    CHECK(node(crate).transform.position.x == 2);
    CHECK(lastLabel() == "Move Crate");

    CHECK(ada(model, moving(tree, {1, 0, 0})).refusal.contains("may have been deleted"));
    CHECK(ada(model, naming(tree, "Oak")).refusal.contains("may have been deleted"));
    CHECK(model.history.size() == 2);
}

TEST_CASE_METHOD(TwoAuthors, "one person moves a node while another turns it") {
    const glm::quat turn = rotationFromDegrees({0, 90, 0});
    ada(model, moving(crate, {2, 0, 0}));
    ben(model, Place{{Placement::between(crate, {}, {.rotation = turn})}});
    CHECK(node(crate).transform == Transform{{2, 0, 0}, turn});
    CHECK(lastLabel() == "Rotate Crate");
}

TEST_CASE_METHOD(TwoAuthors, "a set passes over nodes that lack the field") {
    ada(model, adding({.key = Key{5}, .kind = Kind::Camera}));
    CHECK(lastLabel() == "Add Camera");

    CHECK(ada(model, Set{{Key{5}, crate, tree}, Field::Metallic, 1.0F}).patch.size() == 2);
    CHECK(lastLabel().startsWith("Set Metallic of 2 object"));
    CHECK(ada(model, Set{{Key{5}}, Field::Metallic, 1.0F}).refusal ==
          "an object of kind \"camera\" has no \"metallic\"");
    CHECK(ada(model, Set{{crate}, Field::Parent, tree}).effect == Effect::Refused);
}

TEST_CASE_METHOD(TwoAuthors, "the environment is made when it is first changed") {
    ada(model, Set{{environmentKey}, Field::SunElevation, 5.0F});
    CHECK(model.scene.environment().get<float>(Field::SunElevation) == 5);
    CHECK(ada(model, moving(environmentKey, {1, 0, 0})).effect == Effect::Refused);

    ada(model, undoing(model.history));
    CHECK_FALSE(model.scene.contains(environmentKey));
}

TEST_CASE_METHOD(TwoAuthors, "an Edit that changes nothing makes no step") {
    const Edit edit = GENERATE(naming(crate, "Crate"), moving(crate, {0, 0, 0}), Edit(Batch{}),
                               Edit(Delete{}), Edit(Batch{{adding(box(5, "Cart")), Delete{{Key{5}}}}}));
    CHECK(ada(model, edit).effect == Effect::Nothing);
    CHECK(model.digest() == street().digest());
}

TEST_CASE_METHOD(TwoAuthors, "an Edit that has been seen is not applied again") {
    const Submission submission = ada.submit(naming(crate, "Barrel"));
    update(model, submission);
    ben(model, naming(crate, "Keg"));
    CHECK(update(model, submission).effect == Effect::Repeated);
    CHECK(node(crate).name == "Keg");
}

TEST_CASE_METHOD(TwoAuthors, "a batch is one step, and forgives only parts whose nodes are gone") {
    ada(model,
        Batch{{adding(box(5, "Cart")), naming(Key{9}, "Gone"), moving(Key{5}, {1, 0, 0})}, Verb::Paste});
    CHECK(node(Key{5}).transform.position.x == 1);
    CHECK(lastLabel() == "Paste Cart");

    const Digest before = model.digest();
    CHECK(ada(model, Batch{{Delete{{house}}, adding(box(3, "Barrel"))}}).effect == Effect::Refused);
    CHECK(ada(model, Batch{{Delete{{house}}, undoing(model.history)}}).refusal ==
          "a batch cannot hold \"undo\"");
    CHECK(model.digest() == before);
}

TEST_CASE_METHOD(TwoAuthors, "a batch may begin with an empty batch") {
    ada(model, Batch{{Batch{}, Batch{{naming(crate, "Barrel")}}}});
    CHECK(lastLabel() == "Change Barrel");
}

TEST_CASE_METHOD(TwoAuthors, "an open replaces the scene in one step, but never when it only seeds") {
    const Scene field = sceneOf({{.key = crate, .kind = Kind::Sphere, .name = "Ball"}});
    CHECK(ada(model, Open{field, "field.diorama", true}).refusal == "the room already has a scene");
    CHECK(ada(model, Open{sceneOf({box(1, "Egg", Key{1})}), "egg.diorama"}).refusal.contains("cycle"));

    ada(model, Open{field, "field %2.diorama"});
    CHECK(model.scene.digest() == field.digest());
    CHECK(lastLabel() == "Open field %2.diorama");

    ben(model, undoing(model.history));
    CHECK(model.scene.digest() == street().scene.digest());
}

TEST_CASE_METHOD(TwoAuthors, "a file's changes are laid over the room's other work") {
    Model pulled = model;
    ben(pulled, Batch{{naming(crate, "Barrel"), Delete{{house, tree}}, adding(box(5, "Cart"))}});
    ada(model, Batch{{moving(crate, {2, 0, 0}), adding(box(6, "Roof", house))}});

    ada(model, Amend{difference(street().scene, pulled.scene), Verb::TakeFileChanges});
    CHECK(outline(model.scene) == "House(Roof) Barrel Cart");
    CHECK(node(crate).transform.position.x == 2);
}

TEST_CASE_METHOD(TwoAuthors, "no batch sends a node back to a parent that it has deleted") {
    const Amend closingCycle{{{model.scene.shared(crate), share(box(3, "Crate", door))}}};
    ada(model, Batch{{reparenting(model.scene, {door}, crate).edit, Delete{{house}}, closingCycle}});
    CHECK(checkSound(model));
}

TEST_CASE_METHOD(TwoAuthors, "values that no field may hold are refused, and change nothing") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    const Node endless = box(5, "Cart", noKey, {.scale{infinity, 1, 1}});
    const QList<Edit> edits{
        adding(endless),
        adding(box(0, "Cart")),
        adding(box(5, "Cart", environmentKey)),
        Place{{{.key = tree, .position{{1, 0, 0}}}, {.key = crate, .position{{infinity, 0, 0}}}}},
        Place{{{.key = crate, .rotation = glm::quat(0, 0, 0, 0)}}},
        Set{{crate}, Field::Roughness, 2.0F},
        Set{{crate}, Field::Color, QString("red")},
        Reparent{house, {{crate, std::numeric_limits<double>::quiet_NaN(), Transform()}}},
        Open{sceneOf({endless}), "cart.diorama"},
        Amend{{{nullptr, share(endless)}}},
        Jump{{PeerId{9}, 0}},
    };
    for (const Edit& edit : edits) {
        CAPTURE(edit.name());
        CHECK(update(model, ada.submit(edit)).effect == Effect::Refused);
        CHECK(model.digest() == street().digest());
    }
}

} // namespace diorama::test
