// What one person can do with prefabs.
#include "core/authoring/Array.h"
#include "core/authoring/Clone.h"
#include "core/authoring/DeletingResources.h"
#include "core/authoring/Excerpt.h"
#include "core/authoring/Flags.h"
#include "core/authoring/Grouping.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/LinkCopies.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/store/SceneFile.h"
#include "tests/prefabs/Looks.h"
#include "tests/prefabs/Street.h"

namespace diorama::test {

TEST_CASE("a part's key is the one that released files hold") {
    // Worked out with xxhsum -H3 from the rule in docs/file-format.md.
    CHECK(partKey(Key{1}, {{Key{72}}}) == Key{7979385208142961});
    CHECK(partKey(Key{1}, {{Key{5}, Key{72}}}) == Key{6216391367218816});
}

TEST_CASE_METHOD(Street, "a change to a prefab reaches every instance, and is one line of the file") {
    const QByteArrayList before = sceneToJson(ada.model.scene).split('\n');
    CHECK(ada(Set{{bulb}, Field::Color, red}) == "Set Colour of Bulb");
    CHECK(ada.colorAt("West/Post/Bulb") == red);
    CHECK(ada.colorAt("East/Post/Bulb") == red);
    CHECK(ada.placeOf("East/Post/Bulb") == glm::dvec3(5, 3, 0));

    QByteArrayList lines = sceneToJson(ada.model.scene).split('\n');
    REQUIRE(lines.size() == before.size());
    CHECK(std::inner_product(lines.begin(), lines.end(), before.begin(), 0, std::plus(),
                             std::not_equal_to()) == 1);
}

TEST_CASE_METHOD(Street, "an override that equals the prefab's value holds when the prefab changes") {
    const Color usual = ada.colorAt("East/Post/Bulb");
    CHECK(ada(ada.paint("East/Post/Bulb", usual)) == "Change a part of East");
    ada(Set{{bulb}, Field::Color, red});
    CHECK(ada.colorAt("East/Post/Bulb") == usual);

    ada(reverting(overridesAt(ada.draft(), ada.at("East/Post/Bulb").key)));
    CHECK(ada.colorAt("East/Post/Bulb") == red);
    CHECK(!ada.model.scene.find(east)->has(Field::Overrides));
}

TEST_CASE_METHOD(Street,
                 "what an instance did to a part that is gone stays, and counts again when it returns") {
    ada(ada.paint("East/Post/Bulb", red));
    ada(Add{{share(box(5, "Moth", ada.at("East/Post/Bulb").key, {{1, 0, 0}}))}});
    ada(Delete{{bulb}});

    const QList<ListedOverride> listed = overridesAt(ada.draft(), east);
    REQUIRE(listed.size() == 1);
    CHECK(!listed.first().original);
    CHECK(ada.placeOf("East/Bulb/Moth") == glm::dvec3(6, 3, 0));

    ada(undoing(ada.model.history));
    CHECK(ada.colorAt("East/Post/Bulb") == red);
    CHECK(ada.placeOf("East/Post/Bulb/Moth") == glm::dvec3(6, 3, 0));
}

TEST_CASE_METHOD(Street, "a child of a part leaves nothing behind when it goes") {
    ada(Add{{share(box(5, "Moth", ada.at("East/Post/Bulb").key))}});
    CHECK(
        (GENERATE(true, false) ? ada(Delete{{Key{5}}}) : ada(reparenting(ada.shown(), {Key{5}}, noKey).edit))
            .endsWith("Moth"));
    CHECK(ada.model.scene.childCount(east) == 0);
}

TEST_CASE_METHOD(Street, "a part cannot be reparented, and the refusal says what to do") {
    const Edit edit = reparenting(ada.shown(), {ada.at("East/Post/Bulb").key}, east).edit;
    CHECK(storedEdit(ada.draft(), edit, ada.keys).error().contains("change to its prefab, or Unpack"));
}

TEST_CASE_METHOD(Street, "a group becomes the instance, and unpacking gives it back") {
    ada(Add{{share({Key{10}, Kind::Group, "Bench", noKey, 9, {{2, 0, 2}}}), share(box(11, "Seat", Key{10})),
             share({Key{12}, Kind::Note, "Too low", Key{10}})}});
    const Key prefab = ada.makePrefab({Key{10}}, "Bench");
    CHECK(ada.at("Bench").get<Key>(Field::Prefab) == prefab);
    CHECK(outline(ada.model.scene, prefab) == "Seat");
    CHECK(ada.model.history.find(ada.model.history.current())->step->label.text() ==
          "Make a prefab of Bench");

    CHECK(ada(ada.unpack("Bench")) == "Unpack Bench");
    CHECK(outline(ada.model.scene, Key{10}) == "Too low Seat");
    CHECK(ada.placeOf("Bench/Seat") == glm::dvec3(2, 0, 2));
}

TEST_CASE_METHOD(Street, "while a prefab is opened, what is added goes into it, and a note does not") {
    ada(ada.paint("East/Post/Bulb", red));
    ada.opened = {east};
    CHECK(ada.at("East/Post/Bulb").key == bulb);
    CHECK(ada.colorAt("East/Post/Bulb") != red);

    ada(Add{{share(box(5, "Sign", noKey, {{6, 2, 0}}))}});
    ada(Add{{share({Key{6}, Kind::Note, "Dim", bulb})}});
    ada.opened = {};
    CHECK(ada.placeOf("East/Sign") == glm::dvec3(6, 2, 0));
    CHECK(ada.placeOf("West/Sign") == glm::dvec3(-4, 2, 0));
    CHECK(ada.placeOf("Dim") == glm::dvec3(5, 3, 0));
}

TEST_CASE_METHOD(Street, "a part that an instance has moved stays there when the prefab is regrouped") {
    ada(Place{{{ada.at("West/Post/Bulb").key, glm::vec3(1, 4, 0)}}});
    ada.opened = {east};
    ada(grouping(ada.shown(), {bulb}, {Key{5}, "Head"}, {}).edit);
    CHECK(ada.placeOf("West/Post/Head/Bulb") == glm::dvec3(-4, 4, 0));
}

TEST_CASE_METHOD(Street, "a command on a nested instance changes only the instance that it is in") {
    const Key row = ada.makePrefab({west, east}, "Row");
    ada(Add{{share(instanceAt(Key{5}, "Other", row, 100))}});
    ada(ada.paint("Other/East/Post/Bulb", red));
    const QString first = treeOf(ada.shown(), ada.at("Row").key);

    SECTION("Apply goes into the outer prefab") {
        ada(applying(ada.draft(), overridesAt(ada.draft(), Key{5})));
        CHECK(ada.colorAt("Row/East/Post/Bulb") == red);
        CHECK(ada.colorAt("Row/West/Post/Bulb") != red);
    }
    SECTION("Make Unique") {
        ada(makingUnique(ada.draft(), {ada.at("Other/East").key}, ada.keys));
        ada(Set{{post}, Field::Color, blue});
        CHECK(ada.colorAt("Other/East/Post") != blue);
        CHECK(ada.colorAt("Other/West/Post") == blue);
        CHECK(ada.colorAt("Other/East/Post/Bulb") == red);
    }
    SECTION("Unpack") {
        ada(ada.unpack("Other/East"));
        CHECK(ada.at("Other/East").kind == Kind::Group);
        CHECK(ada.at("Other").kind == Kind::Instance);
        CHECK(treeOf(ada.shown(), ada.at("Row").key) == first);
    }
    SECTION("Replace With") {
        ada(Add{{share({Key{80}, Kind::Prefab, "Tree"}), share(box(81, "Trunk", Key{80}))}});
        ada(replacingWithPrefab(ada.draft(), {ada.at("Other/East").key}, Key{80}, ada.keys));
        CHECK(outline(ada.shown(), Key{5}) == "West(Post(Bulb)) East(Trunk)");
        CHECK(treeOf(ada.shown(), ada.at("Row").key) == first);
    }
}

TEST_CASE_METHOD(Street, "a part that is brought back beside its own copy can be changed by itself") {
    const Key row = ada.makePrefab({west, east}, "Row");
    const Key town = ada.makePrefab({ada.at("Row").key}, "Town");
    ada.opened = {ada.at("Town").key};
    ada(ada.unpack("Town/Row/East"));
    ada(Set{{ada.at("Town/Row/East").key}, Field::Name, QString("Copy")});
    ada(reverting(overridesAt(ada.draft(), ada.at("Town/Row").key)));
    ada.opened = {};
    REQUIRE(ada.model.scene.userCount(row) + ada.model.scene.userCount(town) == 2);

    ada(ada.paint("Town/Row/Copy/Post", red));
    CHECK(ada.colorAt("Town/Row/Copy/Post") == red);
    CHECK(ada.colorAt("Town/Row/East/Post") != red);
}

TEST_CASE_METHOD(Street, "an old step is applied again, or reverted, on what its instance has become") {
    ada(Batch{{Place{{{east, glm::vec3(9, 0, 0)}}}, ada.paint("East/Post", red)}});
    const StepId step = ada.model.history.current();
    const bool reverts = GENERATE(false, true);
    if (!reverts) {
        ada(undoing(ada.model.history));
    }
    ada(ada.unpack("East"));
    reverts ? ada(Revert{step}) : ada(Reapply{step});
    CHECK(outline(ada.shown(), east) == "Post(Bulb)");
    CHECK(ada.at("East").kind == Kind::Group);
    CHECK(ada.placeOf("East").x == (reverts ? 5 : 9));
    CHECK(ada.colorAt("East/Post") == red);
}

TEST_CASE_METHOD(Street, "reverting a step of prefabs drops no later work") {
    const auto refusalAfter = [&](const QString& painted) {
        const StepId step = ada.model.history.current();
        ada(ada.paint(painted, red));
        return ada.apply(ada.prepare(Revert{step})).refusal;
    };
    SECTION("Unpack") {
        ada(ada.unpack("East"));
        CHECK(refusalAfter("East/Post") == "it would drop what has been done to Post since");
    }
    SECTION("Make Prefab") {
        ada(ada.unpack("East"));
        ada.makePrefab({east}, "Light");
        CHECK(refusalAfter("East/Post") == "it would drop what has been done to East since");
    }
    SECTION("a step that brought a material") {
        ada(Add{{share({Key{8}, Kind::Material}), share(box(7, "Wall").with(Field::Material, Key{8}))}});
        const StepId step = ada.model.history.current();
        ada(Set{{post}, Field::Material, Key{8}});
        ada(Revert{step});
        CHECK(!ada.model.scene.contains(Key{7}));
        CHECK(ada.problems().isEmpty());
    }
}

TEST_CASE_METHOD(Street, "a note outlives the group that a prefab replaces") {
    ada(Add{{share({Key{10}, Kind::Group, "Bench"}), share({Key{12}, Kind::Note, "Too low", Key{10}})}});
    ada(replacingWithPrefab(ada.draft(), {Key{10}}, lamp, ada.keys));
    CHECK(ada.at("Lamp 2/Too low").kind == Kind::Note);
}

TEST_CASE_METHOD(Street, "copies become instances, and keep their differences as overrides") {
    ada(unpacking(ada.draft(), {west, east}, Unpacking::OneLevel, ada.keys));
    ada(duplicating(ada.shown(), {east}, ada.keys));
    ada(ada.paint("East/Post/Bulb", red));
    ada(Delete{{ada.at("East 2/Post/Bulb").key}});
    ada(Add{
        {share(box(5, "Sign", ada.at("East 2/Post").key)), share({Key{6}, Kind::Sphere, "Ball", noKey, 9})}});
    const QStringList before = looksOf(ada.shown());

    const auto linked = linkingCopies(ada.draft(), ada.shown().children(noKey), "Light", {}, ada.keys);
    REQUIRE(linked);
    CHECK(ada(linked->edit) == "Turn 3 objects into instances");
    CHECK(linked->unlike == QList{Key{6}});
    CHECK(looksOf(ada.shown()) == before);
    CHECK(overridesAt(ada.draft(), east).size() == 1);

    ada(Set{{ada.at("West/Post").get<Key>(Field::Part)}, Field::Color, blue});
    CHECK(ada.colorAt("East 2/Post") == blue);
}

TEST_CASE_METHOD(Street, "prefabs and materials travel with a paste, once") {
    ada(Set{{ada.at("East/Post").key}, Field::Material, brick});
    const Scene clipboard = withResources(flatExcerptOf(ada.shown(), {east}).scene, ada.model.scene);
    // In the other room, the same small keys mean other things.
    const bool collides = GENERATE(false, true);
    ben.model = Model::startingFrom(
        collides ? sceneOf({box(70, "Crate"), box(72, "Barrel"), {brick, Kind::Material, "Moss"}}) : Scene());
    for (int time = 0; time < 2; ++time) {
        const Adoption adoption = adopting(ben.model.scene, clipboard);
        CHECK(adoption.differing.isEmpty());
        CHECK(ben(pasting(ben.shown(), adoption, {}, ben.keys)).startsWith("Paste East"));
    }
    CHECK(ben.model.scene.resources().size() == (collides ? 3 : 2));
    CHECK(ben.placeOf("East 2/Post/Bulb") == glm::dvec3(5, 3, 0));
    CHECK(ben.shown().find(ben.at("East 2/Post").get<Key>(Field::Material))->name == "Brick");
}

TEST_CASE_METHOD(Street, "Show All takes back what instances hid, and not what a prefab hides") {
    ada(Set{{bulb}, Field::Visible, false});
    ada(Set{{ada.at("East/Post").key}, Field::Visible, false});
    ada(*settingOnAll(ada.shown(), Field::Visible, true));
    CHECK(ada.at("East/Post").get<bool>(Field::Visible));
    CHECK(!ada.at("East/Post/Bulb").get<bool>(Field::Visible));
    CHECK(!ada.model.scene.find(east)->has(Field::Overrides));
}

TEST_CASE_METHOD(Street, "a prefab or a material that is in use can be deleted, and brought back") {
    ada(Set{{post, ada.at("East/Post/Bulb").key}, Field::Material, brick});
    const QString before = treeOf(ada.shown());
    SECTION("with its instances unpacked") {
        CHECK(ada(deletingResources(ada.model.scene, {lamp, brick}, FateOfInstances::Unpacked)) ==
              "Delete 2 objects");
        CHECK(outline(ada.model.scene) == "West(Post(Bulb)) East(Post(Bulb))");
        CHECK(ada.model.scene.usedKeys().isEmpty());
    }
    SECTION("outright") {
        ada(Delete{{lamp, brick}});
        CHECK(ada.problems().contains("“West” and 1 more are empty, because their prefab is gone."));
        ada(Set{{west}, Field::Locked, false});
        ada(*restoringResource(ada.model, lamp));
        CHECK(treeOf(ada.shown()) == before);
        CHECK(ada.problems().isEmpty());
    }
}

TEST_CASE_METHOD(Street, "nesting in a cycle or past a limit is refused") {
    const auto refusalOf = [&](const Edit& edit) {
        return checkedStoredEdit(ada.draft(), edit, ada.keys).error();
    };
    CHECK(refusalOf(Add{{share(instanceAt(Key{5}, "Inner", lamp, 0, bulb))}}).contains("cycle"));

    Add doubling;
    for (quint64 level = 1; level <= 60; ++level) {
        const Key prefab{100 * level};
        const Key inner = level == 1 ? lamp : Key{100 * level - 100};
        doubling.nodes +=
            {share({prefab, Kind::Prefab}), share(instanceAt(Key{100 * level + 1}, "A", inner, 0, prefab)),
             share(instanceAt(Key{100 * level + 2}, "B", inner, 0, prefab))};
    }
    CHECK(refusalOf(doubling).contains("at most"));

    // A file can hold it all the same.
    Scene scene = ada.model.scene;
    for (const NodeRef& node : std::as_const(doubling.nodes)) {
        scene.put(node);
    }
    scene.put(share(instanceAt(Key{5}, "All", Key{1500}, 0)));
    ada.model = Model::startingFrom(scene);
    CHECK(ada.shown().childCount(Key{5}) == 0);
    CHECK(!ada.problems().isEmpty());
}

TEST_CASE_METHOD(Street, "of too many instances, those of the prefab that takes the most are left empty") {
    Scene scene = ada.model.scene;
    scene.put(share({Key{80}, Kind::Prefab, "Wood"}));
    for (quint64 index = 0; index < 1000; ++index) {
        scene.put(share(box(1000 + index, "Tree", Key{80})));
        scene.put(share(instanceAt(Key{5000 + index}, "Wood", Key{80}, 0)));
    }
    ada.model = Model::startingFrom(scene);
    CHECK(ada.shown().childCount(Key{5000}) == 0);
    CHECK(outline(ada.shown(), east) == "Post(Bulb)");
    CHECK(ada.problems().join(' ').startsWith("The instances of “Wood” are left empty"));
}

TEST_CASE("a file with an override that makes no sense is refused, with its line") {
    const QByteArray entry = GENERATE(R"("72:colour": "#fff")", R"("72:parent": 5)", R"("x:color": "#fff")",
                                      R"("72:roughness": 7)", R"("72:properties": {})", R"("072:name": "A")");
    const auto scene = sceneFromJson(R"({"format": "diorama", "version": 2, "nodes": [
        {"key": 1, "kind": "instance", "overrides": {)" +
                                         entry + "}}]}",
                                     "a");
    REQUIRE(!scene);
    CHECK(scene.error().startsWith("a, line 2"));
}

} // namespace diorama::test
