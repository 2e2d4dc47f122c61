#include "tests/assets/Meshes.h"
#include "tests/problems/Inspection.h"

namespace diorama::test {

TEST_CASE_METHOD(Inspection, "a deleted target breaks its references, until undo or the fix") {
    CHECK(found().isEmpty());
    setValue("Orc", "guards", R"([{"node":2},{"node":1}])");
    ada(Delete{{door}});
    CHECK(found() == QStringList{"“Trigger” points with “opens” at an object that is gone.",
                                 "“Orc” points with “guards” at an object that is gone."});
    ada(undoing(ada.model.history));
    CHECK(found().isEmpty());

    ada(Delete{{door}});
    const auto all = ProblemFixer(list(), ada.model).fixAll(Problem::Cause::BrokenReference, 10);
    CHECK(all.fixed == 2);
    ada(*all.edit);
    CHECK(found().isEmpty());
    CHECK(targetOf("Orc") == "Gate");
    CHECK(valuesOf("Gate/Trigger").contains("null"));
}

TEST_CASE_METHOD(Inspection, "a value that does not fit gets the nearest that does, or the default") {
    setValue("Orc", "health", "-5");
    CHECK(found() == QStringList{"“Orc” has -5 for “health”, which needs a whole number of at least 0."});
    CHECK(applyFix() == "Set to 0");
    setValue("Orc", "mood", R"("sad")");
    CHECK(found() == QStringList{"“Orc” has \"sad\" for “mood”, which needs one of these: calm, angry."});
    CHECK(applyFix() == "Use the Default: calm");
    CHECK(found().isEmpty());

    TypeField health = fieldOf(ada, "health");
    health.minimum = 10;
    ada(changingField(enemyOf(ada), health).value());
    CHECK(found().size() == 1);
    const Edit mending = fix().edit();
    CHECK(cross(setting(ada, "Orc", "health", "50"), mending, true) != QString());
    CHECK(valuesOf("Orc").contains("50"));
}

TEST_CASE_METHOD(Inspection, "a mistake in a prefab is one problem, whether or not it is opened") {
    const Key prefab = ada.makePrefab({gate, orc}, "Camp");
    addInstances(prefab, 20);
    CHECK(found().isEmpty());
    ada.opened = {Key{501}};
    setValue("Copy 1/Orc", "health", "-5");
    duplicate("Copy 1/Gate/Door");
    const QStringList opened = found();
    CHECK(opened ==
          QStringList{"“Orc” has -5 for “health”, which needs a whole number of at least 0. That is in the "
                      "prefab “Camp”.",
                      "“Door” and “Door 2” lie exactly on top of each other. That is in the prefab “Camp”."});
    ada.opened = {};
    CHECK(found() == opened);
    applyFix();
    CHECK(applyFix() == "Delete “Door 2”");
    CHECK(found().isEmpty());

    ada(Delete{{ada.at("Copy 2/Gate/Door").key}});
    CHECK(found() == QStringList{"“Trigger” in “Copy 2” points with “opens” at an object that is gone.",
                                 "“Orc” in “Copy 2” points with “guards” at an object that is gone."});
    applyFix();
    applyFix();
    CHECK(found().isEmpty());
    CHECK(targetOf("Copy 3/Gate/Trigger") == "Copy 3/Gate/Door");
}

TEST_CASE_METHOD(Inspection, "a reference that crossed Make Prefab is pointed at the one part") {
    ben(Add{{share(typed({Key{5}, Kind::Marker, "Lever", noKey, 5, {{0, 9, 0}}}, triggerType,
                         R"({"opens": {"node": 2}})"))}});
    const Key prefab = ada.makePrefab({gate}, "Portal");
    merge(true);
    CHECK(found() ==
          QStringList{"“Lever” points with “opens” at “Door”, which has gone into the prefab “Portal”."});
    SECTION("one instance") {
        CHECK(applyFix() == "Point at “Door”");
        CHECK(targetOf("Lever").endsWith("/Door"));
        CHECK(found().isEmpty());
    }
    SECTION("two") {
        addInstances(prefab, 1);
        CHECK(fix().label == "Clear the Reference");
    }
}

TEST_CASE_METHOD(Inspection, "an override whose part is gone is removed, and a deleted prefab restored") {
    startFrom(lampsAndBrick());
    ada(ada.paint("East/Post/Bulb", red));
    ada(ada.paint("East/Post", blue));
    ada(Delete{{bulb}});
    CHECK(found() == QStringList{"“East” changes a part that its prefab no longer has."});
    CHECK(applyFix() == "Remove the Override");
    CHECK(found().isEmpty());

    ada(Delete{{lamp}});
    CHECK(found() == QStringList{"“West” and 1 more are empty, because their prefab is gone."});
    CHECK(applyFix() == "Restore");
    CHECK(ada.colorAt("East/Post") == blue);
    CHECK(found().isEmpty());
}

TEST_CASE_METHOD(Inspection,
                 "an asset is missing once it is no longer awaited, and so are a mesh's pictures") {
    const QByteArray blob = meshToBlob(scatteredTriangles(1)).value();
    const AssetName mesh = AssetName::of(blob);
    startFrom(
        sceneOf({meshNode(1, "Rock", mesh), meshNode(2, "Stone", mesh).with(Field::Position, glm::vec3(3))}));
    CHECK(finder.follow(CheckedScene(ada.draft())).size() == 0);
    CHECK(finder.assets().awaited() == QList{mesh});
    CHECK(found() == QStringList{"The model of “Rock” and 1 more is missing."});
    finder.assets().await({mesh});
    CHECK(finder.follow(CheckedScene(ada.draft())).size() == 0);

    REQUIRE(blobs.put(blob));
    ada(Delete{{Key{1}}});
    CHECK(found() == QStringList{"The model of “Stone” lacks a picture."});
    REQUIRE(blobs.put(redPng()));
    CHECK(found().isEmpty());
}

TEST_CASE_METHOD(Inspection, "cuts and land are in the same list, once for a prefab") {
    Scene scene = lampsAndBrick();
    scene.put(share(box(73, "Hole", lamp).with(Field::Cut, true)));
    scene.put(share(Node{Key{8}, Kind::Terrain, "Hill"}
                        .with(Field::Samples, 9)
                        .with(Field::HeightPicture, AssetName::of("x"))));
    startFrom(scene);
    CHECK(found() == QStringList{"A picture of “Hill” is missing.",
                                 "“Hole” cuts nothing. Put it under the shape that it should cut."});
    ada(Delete{{Key{8}, east}});
    ada(Add{{share(box(5, "Wall"))}});
    ada(Reparent{Key{5}, {{west, 1, Transform{{0, 1, 0}}}}});
    CHECK(found().isEmpty());
}

} // namespace diorama::test
