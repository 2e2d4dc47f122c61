#include "tests/workspace/Desk.h"
#include "ui/commands/AddCommands.h"

namespace diorama::test {

TEST_CASE("a new light hangs overhead, and a new camera stands at eye height and faces as the view does") {
    const auto [id, name, position, degrees] = GENERATE(table<QString, QString, QString, QString>({
        {"add.group", "Group", "0 0 0", "0 0 0"},
        {"add.pointLight", "Point light", "0 2.5 0", "0 0 0"},
        {"add.spotLight", "Spot light", "0 2.5 0", "-90 0 0"},
        {"add.directionalLight", "Directional light", "0 2.5 0", "-50 0 0"},
        {"add.camera", "Camera", "0 1.6 0", "0 40 0"},
    }));
    Desk desk{Scene()};
    desk.camera().setViewpoint(
        {.target = {0, 0, 0}, .orientation = glm::dquat(rotationFromDegrees({-30, 40.2, 0}))});
    desk.run(id);

    CHECK(desk.where(name) == position);
    CHECK(spelled(degreesOf(desk.node(name).transform.rotation)) == degrees);
}

namespace {

/// Inside, it reaches from -3 to 3 each way, and from 0.2 up to 2.2.
Scene lowRoom(bool hasCeiling) {
    const auto sized = [](quint64 key, glm::vec3 position, glm::vec3 size) {
        return boxAt(key, "Part", position).with(Field::Size, size);
    };
    return sceneOf({sized(1, {0, 0.1, 0}, {6.4, 0.2, 6.4}), sized(2, {0, 1.2, 3.1}, {6.4, 2, 0.2}),
                    sized(3, {0, 1.2, -3.1}, {6.4, 2, 0.2}), sized(4, {3.1, 1.2, 0}, {0.2, 2, 6}),
                    sized(5, {-3.1, 1.2, 0}, {0.2, 2, 6}),
                    sized(6, {0, 2.3, 0}, {6.4, 0.2, 6.4}).with(Field::Visible, hasCeiling)});
}

const Viewpoint fromInside{
    .target = {0, 1.2, -1}, .orientation = facing(0, 0), .distance = 3.5, .fieldOfView = 70};
const Viewpoint fromAbove{.target = {0, 0.2, 0}, .orientation = facing(0, -60), .distance = 14};

QString addedAt(Desk& desk, Kind kind, glm::dvec3 point) {
    addNode(desk.workspace, kind, desk.pixelOf(point));
    desk.room.settle();
    const QString place = desk.where(labelOf(kind));
    desk.run("edit.undo");
    return place;
}

} // namespace

TEST_CASE("a shape that is added at the pointer touches the floor, the wall or the ceiling there") {
    Desk desk(lowRoom(true));
    desk.camera().setViewpoint(fromInside);
    CHECK(addedAt(desk, Kind::Box, {1.2, 0.2, -1}) == "1.2 0.7 -1");
    CHECK(addedAt(desk, Kind::Box, {1, 1.4, -3}) == "1 1.4 -2.5");
    CHECK(addedAt(desk, Kind::Box, {1, 0.3, -3}) == "1 0.7 -2.5");
    CHECK(addedAt(desk, Kind::Box, {-1, 2.2, -1}) == "-1 1.7 -1");
    desk.run("tool.snap");
    CHECK(addedAt(desk, Kind::Box, {1.2, 0.2, -1.4}) == "1 0.7 -1.5");
}

TEST_CASE("a lamp that is added at the pointer stays in the room") {
    Desk desk(lowRoom(GENERATE(false, true)));
    desk.camera().setViewpoint(fromInside);
    CHECK(addedAt(desk, Kind::PointLight, {1.2, 0.2, -1}) == "1.2 1.9 -1");
    CHECK(addedAt(desk, Kind::PointLight, {1, 1.4, -3}) == "1 1.4 -2.7");
    if (isShown(desk.scene(), Key{6})) {
        CHECK(addedAt(desk, Kind::SpotLight, {-1, 2.2, -1}) == "-1 1.9 -1");
    }
    desk.workspace.view().setSettings({.snapsToSteps = true, .moveStep = 1});
    CHECK(addedAt(desk, Kind::PointLight, {1.2, 1.4, -3}) == "1 1.4 -2.7");

    desk.workspace.view().setSettings({});
    desk.camera().setViewpoint(fromAbove);
    desk.workspace.view().setCutHeight(1.7);
    CHECK(addedAt(desk, Kind::PointLight, {1, 0.2, -1}) == "1 1.4 -1");
    CHECK(addedAt(desk, Kind::PointLight, {5, 0, 0}) == "5 1.4 0");
    // On the cut through a wall.
    addNode(desk.workspace, Kind::PointLight, desk.pixelOf({0, 1.7, -3.1}));
    CHECK(std::abs(desk.node("Point light").transform.position.z) < 3);
}

TEST_CASE("a lamp from the menu bar lands in the room that the view is in, or looks at") {
    Desk desk(lowRoom(GENERATE(false, true)));
    Viewpoint view{.target = {0, 1.2, 0},
                   .orientation = facing(GENERATE(0, 35, 200), GENERATE(-70, -20, 0, 30))};
    view.distance = GENERATE(1.0, 12.0);
    if (view.eye().y < 0) {
        view.distance = 1;
    }
    desk.camera().setViewpoint(view);
    desk.workspace.view().setCutHeight(GENERATE(std::optional<double>(), 2.0));
    desk.run("add.pointLight");
    const glm::vec3 place = desk.node("Point light").transform.position;
    CAPTURE(spelled(place), spelled(view.eye()));
    CHECK(std::max(std::abs(place.x), std::abs(place.z)) < 3);
    CHECK((place.y > 1 && place.y < 2));
}

} // namespace diorama::test
