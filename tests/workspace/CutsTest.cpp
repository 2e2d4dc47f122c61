#include "tests/workspace/Desk.h"

namespace diorama::test {
namespace {

/// A wall that faces the camera, with a door in it and a crate behind that.
struct WallDesk : Desk {
    WallDesk()
        : Desk(sceneOf({boxAt(1, "Wall", {0, 1.5, 0}).with(Field::Size, glm::vec3(4, 3, 0.2)),
                        boxAt(2, "Door", {0, -0.5, 0}, Key{1})
                            .with(Field::Size, glm::vec3(1, 2, 0.2))
                            .with(Field::Cut, true),
                        boxAt(3, "Crate", {0, 1, -2})})) {
        camera().setSize({800, 600});
        camera().setViewpoint({.target = {0, 1, 0}, .orientation = {1, 0, 0, 0}, .distance = 8});
    }

    QString nameAt(glm::dvec3 point) {
        const Node* picked = shown().find(workspace.picker().nodeAt(pixelOf(point)));
        return picked ? picked->name : "nothing";
    }
};

} // namespace

TEST_CASE("a cut is picked by its outline, and a click through it takes what is seen there") {
    WallDesk desk;
    CHECK(desk.nameAt({0, 1, 0.1}) == "Crate");
    CHECK(desk.nameAt({0.51, 1, 0.1}) == "Door");
    CHECK(desk.nameAt({1.5, 1, 0.1}) == "Wall");

    desk.room.editAsOther(Place{{{desk.key("Crate"), glm::vec3(0.5, 1, 2)}}});
    CHECK(desk.nameAt({0.51, 1, 0.1}) == "Crate");
}

TEST_CASE("the wall follows a door that is dragged, hidden or made solid") {
    WallDesk desk;
    desk.workspace.previews().show(Place{{{desk.key("Door"), glm::vec3(1.2, -0.5, 0)}}});
    CHECK(desk.nameAt({0, 1, 0.1}) == "Wall");
    CHECK(desk.nameAt({1.2, 1, 0.1}) == "nothing");
    desk.workspace.previews().clear();
    CHECK(desk.nameAt({0, 1, 0.1}) == "Crate");

    desk.room.editAsOther(Set{{desk.key("Door")}, Field::Visible, false});
    CHECK(desk.nameAt({0, 1, 0.1}) == "Wall");
    desk.room.editAsOther(Set{{desk.key("Wall")}, Field::Size, glm::vec3(6, 3, 0.2)});
    CHECK(desk.nameAt({2.8, 1, 0.1}) == "Wall");
}

TEST_CASE("a cut adds nothing to its shape's extent, and has its own when it is alone") {
    WallDesk desk;
    desk.room.editAsOther(Set{{desk.key("Door")}, Field::Size, glm::vec3(1, 2, 5)});
    CHECK(desk.sizeOf("Wall") == "4 3 0.2");
    CHECK(desk.sizeOf("Door") == "1 2 5");
}

TEST_CASE("a cut wall is duplicated with its openings, and stores no geometry") {
    WallDesk desk;
    desk.select({"Wall"});
    desk.run("edit.duplicate");
    REQUIRE(desk.scene().size() == 5);
    for (const NodeRef& node : desk.scene().nodes()) {
        CHECK_FALSE(node->has(Field::Geometry));
    }
    const Node& copy = *desk.shown().find(desk.workspace.selection().active());
    CHECK(copy.key != desk.key("Wall"));
    CHECK(copy.value(Field::Geometry) == desk.node("Wall").value(Field::Geometry));
}

} // namespace diorama::test
