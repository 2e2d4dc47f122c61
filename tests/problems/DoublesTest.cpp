#include "tests/assets/Meshes.h"
#include "tests/problems/Inspection.h"

namespace diorama::test {
namespace {

Node placed(quint64 key, Kind kind, const QString& name, float x = 0, Key parent = noKey) {
    return {Key{key}, kind, name, parent, double(key), {{x, 0, 0}}};
}

} // namespace

TEST_CASE_METHOD(Inspection, "a doubled group or instance is one problem, and its copy goes") {
    duplicate("Gate");
    CHECK(found() == QStringList{"“Gate” and “Gate 2” lie exactly on top of each other."});
    CHECK(fix().warning == QString());
    CHECK(applyFix() == "Delete “Gate 2”");
    CHECK(found().isEmpty());

    startFrom(lampsAndBrick());
    duplicate("East");
    duplicate("East");
    CHECK(found() == QStringList{"“East”, “East 2” and 1 more lie exactly on top of each other."});
    CHECK(applyFix() == "Keep Only “East”");
    duplicate("West/Post");
    CHECK(found().size() == 1);
    applyFix();
    CHECK(outline(ada.shown()) == "West(Post(Bulb)) East(Post(Bulb))");
}

TEST_CASE_METHOD(Inspection, "doubles are found across parents, also when a parent moves") {
    startFrom(sceneOf({placed(1, Kind::Group, "Left", 1), placed(2, Kind::Box, "Crate", 2, Key{1}),
                       placed(3, Kind::Group, "Right", 5), placed(4, Kind::Box, "Chest", -1, Key{3})}));
    CHECK(found().isEmpty());
    ada(Place{{{Key{3}, glm::vec3(4, 0, 0)}}});
    CHECK(found() == QStringList{"“Crate” and “Chest” lie exactly on top of each other."});
    ada(Place{{{Key{3}, glm::vec3(2, 0, 0), rotationFromDegrees({0, 180, 0})},
               {Key{4}, {}, rotationFromDegrees({0, 180, 0})}}});
    CHECK(found().size() == 1);
    ada(Set{{Key{3}}, Field::Visible, false});
    CHECK(found().isEmpty());
    ada(Set{{Key{3}}, Field::Visible, true});
    ada(Place{{{Key{1}, glm::vec3(1.001F, 0, 0)}}});
    CHECK(found().isEmpty());
}

TEST_CASE_METHOD(Inspection, "what is meant to share a place is no double") {
    Scene scene = dungeon();
    const auto cut = [](const Node& node) { return node.with(Field::Cut, true); };
    for (const Node& node : {placed(30, Kind::Group, "Empty"),
                             placed(31, Kind::Group, "Empty"),
                             placed(32, Kind::Box, "Wall"),
                             cut(placed(33, Kind::Box, "Hole", 0, Key{32})),
                             placed(34, Kind::Box, "Plaster").with(Field::Size, glm::vec3(2)),
                             cut(placed(35, Kind::Box, "Hole", 0, Key{34})),
                             placed(36, Kind::Box, "Variant").with(Field::Visible, false),
                             placed(37, Kind::Sphere, "Ball"),
                             placed(38, Kind::Note, "Note"),
                             placed(39, Kind::Note, "Note"),
                             meshNode(40, "Rock", AssetName::of("a")),
                             meshNode(41, "Moss", AssetName::of("b")),
                             placed(42, Kind::Marker, "Switch").with(Field::Type, triggerType),
                             placed(43, Kind::Prefab, "Lamp"),
                             placed(44, Kind::Cone, "Post", 0, Key{43}),
                             placed(45, Kind::Prefab, "Sign"),
                             placed(46, Kind::Cone, "Post", 0, Key{45}),
                             instanceAt(Key{47}, "Lamp", Key{43}, 0),
                             instanceAt(Key{48}, "Sign", Key{45}, 0),
                             placed(50, Kind::Terrain, "Hill").with(Field::Samples, 9),
                             placed(51, Kind::Stroke, "Stroke", 0, Key{50}),
                             placed(52, Kind::Stroke, "Stroke", 0, Key{50}),
                             placed(53, Kind::Path, "Fence").with(Field::Repeat, Key{43}),
                             placed(54, Kind::Point, "Start", 0, Key{53}),
                             placed(55, Kind::Point, "Turn", 4, Key{53}),
                             placed(56, Kind::Point, "End", 0, Key{53})}) {
        scene.put(share(node));
    }
    startFrom(scene);
    CHECK(list().countOf(Problem::Cause::Double) == 0);
    ada(Set{{Key{42}}, Field::Type, enemyType});
    CHECK(found().contains("“Orc” and “Switch” lie exactly on top of each other."));
    duplicate("Wall/Hole");
    CHECK(list().countOf(Problem::Cause::Double) == 2);
}

TEST_CASE_METHOD(Inspection, "the double with more work in it is kept, and a loss is announced") {
    duplicate("Orc");
    setValue("Orc 2", "health", "7");
    CHECK(fix().label == "Delete “Orc”");
    CHECK(fix().warning == QString());
    setValue("Orc", "health", "8");
    CHECK(fix().warning.contains("differs"));
    CHECK(!ProblemFixer(list(), ada.model).fixAll(Problem::Cause::Double, 10).edit);

    setValue("Gate/Trigger", "opens", NodeReference{ada.at("Orc 2").key}.toJson());
    CHECK(fix().label == "Delete “Orc”");
    setValue("Orc 2", "guards", NodeReference{orc}.toJson().prepend('[').append(']'));
    CHECK(fix().warning.contains("point at"));
}

TEST_CASE_METHOD(Inspection, "two people who each delete the other double do not delete both") {
    duplicate("Orc");
    part();
    const Edit adas = fix().edit();
    // Ben has given the copy a value, so he keeps that one.
    const Edit value = setting(ben, "Orc 2", "health", "7");
    const Submission bensValue = ben.prepare(value);
    ben.apply(bensValue);
    ProblemFinder bensFinder(blobs);
    const ProblemList& bensList = bensFinder.follow(CheckedScene(ben.draft()));
    const ProblemFix bens = *ProblemFixer(bensList, ben.model).fixFor(bensList.at(0));
    REQUIRE(bens.label == "Delete “Orc”");

    QList<Submission> order{ada.prepare(adas), bensValue, ben.prepare(bens.edit())};
    order.move(0, GENERATE(0, 1, 2));
    for (const Submission& submission : std::as_const(order)) {
        ada.apply(submission);
    }
    CHECK(outline(ada.shown()).count("Orc") == 1);
}

} // namespace diorama::test
