#include "tests/tools/Hand.h"

namespace diorama::test {
namespace {

constexpr Key guardType{20};

/// A crate stands in a zone, on a floor. Beside them is a guard, whose type has a cube for its model.
Scene guardedZone() {
    return sceneOf({Node{guardType, Kind::Type, "Sentry"}.with(Field::Model, Key{30}),
                    {Key{30}, Kind::Prefab, "Figure"},
                    boxAt(31, "Body", {0, 0.5, 0}, Key{30}),
                    boxAt(1, "Floor", {0, -0.5, 0}).with(Field::Size, glm::vec3(20, 1, 20)),
                    boxAt(2, "Crate", {-1, 0.5, 0}),
                    ofKind(Kind::Volume, boxAt(3, "Zone", {0, 2, 0})).with(Field::Size, glm::vec3(4)),
                    ofKind(Kind::Marker, boxAt(4, "Guard", {4, 0, 0})).with(Field::Type, guardType)});
}

struct ZoneHand : Hand {
    ZoneHand() : Hand(guardedZone()) {
        camera().setViewpoint({.target = {0, 1, 0}, .orientation = facing(0, -5), .distance = 14});
    }

    QString pickedAt(glm::dvec3 point) {
        const Node* picked = shown().find(workspace.picker().nodeAt(pixelOf(point)));
        return picked ? picked->name : "nothing";
    }
};

} // namespace

TEST_CASE("Frame Everything holds markers and volumes, also with no shape in the scene") {
    Scene scene =
        sceneOf({ofKind(Kind::Marker, boxAt(1, "Spawn", {-80, 0, 0})),
                 ofKind(Kind::Volume, boxAt(2, "Zone", {60, 0, 0})).with(Field::Size, glm::vec3(40))});
    if (GENERATE(false, true)) {
        scene.put(share(boxAt(3, "Crate", {0, 0, 0})));
    }
    Hand ada(scene);
    ada.workspace.actions().find("view.frameAll")->trigger();
    const Viewpoint view = ada.camera().viewpoint();
    CHECK(std::abs(view.target.x) < 1);
    CHECK(view.distance > 80);
}

TEST_CASE("a volume takes no click from what is inside or behind it") {
    ZoneHand ada;
    CHECK(ada.pickedAt({-1, 0.5, 0.5}) == "Crate");
    CHECK(ada.pickedAt({1, 0, 0}) == "Floor");
    CHECK(ada.pickedAt({0, 2, 0}) == "Zone");
    CHECK(ada.pickedAt({1, 0, 2}) == "Zone");
    CHECK(ada.pickedAt({1, 3.2, 2}) == "Zone");
    ada.workspace.picker().setLabels(
        {{ada.key("Zone"), {ada.pixelOf(glm::dvec3(1, 0, 0)) - QPointF(2, 2), QSizeF(4, 4)}}});
    CHECK(ada.pickedAt({1, 0, 0}) == "Zone");

    ada.select({"Zone"});
    CHECK(ada.pickedAt({-1, 0.5, 0.5}) == "Zone");
    ada.camera().setViewpoint({.target = {-1, 0.5, 0}, .orientation = facing(0, -30), .distance = 1.8});
    CHECK(ada.pickedAt({-1, 0.5, 0.5}) == "Crate");
}

TEST_CASE("a volume's face is dragged as a shape's is") {
    ZoneHand ada;
    ada.camera().orbit(50, 0, {0, 1, 0});
    ada.select({"Zone"});
    ada.tap(Qt::Key_D);
    ada.drag(ada.pixelOf(glm::dvec3(2, 1, 1)), ada.pixelOf(glm::dvec3(3.1, 1, 1)));
    CHECK(spelled(ada.node("Zone").get<glm::vec3>(Field::Size)) == "5 4 4");
    CHECK(spelled(ada.node("Zone").get<glm::vec3>(Field::Centre)) == "0.5 0 0");
}

TEST_CASE("a marker is picked by its model, and nothing lands on that or on a volume") {
    ZoneHand ada;
    CHECK(ada.pickedAt({4.3, 0.8, 0.5}) == "Guard");
    for (double x : {1.0, 4.0}) {
        CHECK(ada.workspace.picker().surfaceAlong({{x, 9, 0}, {0, -1, 0}}).value().key == ada.key("Floor"));
    }
    CHECK(ada.workspace.picker().meshesIn({{0, 0.2, -1}, {5, 3, 1}}).empty());
}

TEST_CASE("what is hidden by type cannot be picked, and the view says that it is hidden") {
    ZoneHand ada;
    const Digest stored = ada.scene().digest();
    ada.run("view.hideVolumes");
    CHECK(ada.pickedAt({1, 0, 2.01}) == "Floor");
    CHECK(ada.pickedAt({4.3, 0.8, 0.5}) == "Guard");
    ada.workspace.view().setHidden({.volumes = true, .types = {guardType}});
    CHECK(ada.workspace.picker().pickable() == QList{Key{1}, Key{2}});
    CHECK(ada.shows("Hidden by type: Volumes, Sentry"));
    CHECK(ada.scene().digest() == stored);
    ada.run("view.showAllTypes");
    CHECK(ada.workspace.picker().pickable().size() == 4);
}

} // namespace diorama::test
