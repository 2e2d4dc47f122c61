#include "core/authoring/Extent.h"
#include "core/evaluate/WorldTransform.h"
#include "tests/panels/Inspector.h"

#include <QLabel>

namespace diorama::test {

TEST_CASE("a child that is selected with its parent is not moved twice") {
    Inspector desk({door, house});
    desk.enter("Position X", "+=2");
    desk.enter("Colour", "C84");
    CHECK(worldMatrix(desk.workspace.scene(), door)[3].x == 2);
    CHECK(desk.node(door).get<Color>(Field::Color) == Color::fromRgb(0xcc8844));
}

TEST_CASE("a group's size is its scale, shown and typed in metres") {
    Inspector desk;
    const Key group{100};
    desk.asAda(Add{{share({.key = group, .transform = {.scale = {-1, 0, 1}}}),
                    share(Node{Key{101}, Kind::Box, {}, group}.with(Field::Size, glm::vec3(2)))}});
    desk.select({group});
    CHECK(desk.text("Size X") == "2");
    desk.enter("Size X", "90cm");
    desk.enter("Size Y", "2");
    CHECK(desk.node(group).transform.scale == glm::vec3(-0.45, 1, 1));

    desk.click(desk.find("Keep Proportions"));
    desk.enter("Size Y", "4");
    CHECK(desk.node(group).transform.scale == glm::vec3(-0.9, 2, 2));
}

TEST_CASE("a shape's size is its own field, and its steps are whole") {
    Inspector desk;
    const Key stairs{100};
    desk.asAda(Add{{share({stairs, Kind::Stairs})}});
    desk.select({stairs});
    desk.enter("Size X", "90cm");
    desk.enter("Size Y", "-2");
    desk.enter("Steps", "12.4");
    CHECK(desk.node(stairs).get<glm::vec3>(Field::Size) == glm::vec3(0.9, 0, 1));
    CHECK(desk.node(stairs).transform.scale == glm::vec3(1));
    CHECK(desk.node(stairs).get<int>(Field::Steps) == 12);

    desk.click(desk.find("Cut out"), {8, 10});
    desk.settle();
    CHECK(std::ranges::any_of(desk.panel.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->text().contains("cuts nothing");
    }));
}

TEST_CASE("angles stay as typed, through another selection and an undo") {
    Inspector desk;
    desk.enter("Rotation X", "120");
    desk.enter("Rotation Y", "450");
    desk.select({bench});
    desk.select({tree});
    CHECK(desk.angles() == QStringList{"120°", "450°", "0°"});
    desk.asBen(undoing(desk.workspace.model().history));
    CHECK(desk.angles() == QStringList{"120°", "0°", "0°"});
    desk.asBen(Place{{{.key = tree, .rotation = rotationFromDegrees({0, 30, 0})}}});
    CHECK(desk.angles() == QStringList{"0°", "30°", "0°"});
}

TEST_CASE("a locked object is not moved by a typed number or a scrub, but can be renamed") {
    Inspector desk({door});
    desk.asBen(Set{{house}, Field::Locked, true});
    desk.enter("Position X", "5");
    desk.enter("Rotation Y", "90");
    desk.enter("Size Z", "3");
    CHECK(desk.text("Position X") == "0");
    CHECK(desk.notices == QStringList(3, "“House” is locked. Unlock it to move or delete it."));

    desk.drag(&desk.field("Position Y"), {10, 10}, {60, 10});
    CHECK(desk.drawn(door).transform == Transform());
    desk.release();
    CHECK(desk.node(door).transform == Transform());

    desk.enter("Name", "Gate");
    CHECK(desk.node(door).name == "Gate");
}

TEST_CASE("a height that is typed for several shapes leaves their bases and their children in place") {
    DeskWith<InspectorPanel> desk(
        sceneOf({box(1, "Wall", noKey, {{0, 1.5, 0}}).with(Field::Size, glm::vec3(4, 3, 0.2)),
                 box(2, "Door", house, {{0, -1, 0}}).with(Field::Cut, true),
                 box(4, "Post", noKey, {.position = {5, 3, 0}, .scale = {1, 2, 1}})}));
    desk.select({house, tree});
    desk.enter("Size Y", "5");
    const auto heightsOf = [&](Key key) {
        const Bounds extent = extentOf(desk.workspace.shown(), {key});
        return std::pair(extent.min.y, extent.max.y);
    };
    CHECK(heightsOf(house) == std::pair(0.0, 5.0));
    CHECK(heightsOf(door) == std::pair(0.0, 1.0));
    CHECK(heightsOf(tree) == std::pair(2.0, 12.0));
    CHECK(desk.steps() == 1);
}

TEST_CASE("a turn that was not typed here reads as the simplest angles") {
    Inspector desk;
    desk.asBen(Place{{{.key = tree, .rotation = rotationFromDegrees({60, 180, 180})}}});
    CHECK(desk.angles() == QStringList{"120°", "0°", "0°"});
}

} // namespace diorama::test
