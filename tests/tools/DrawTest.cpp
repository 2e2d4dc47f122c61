// Drawing shapes, rooms, walls and openings, and dragging faces.
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "tests/tools/Hand.h"
#include "ui/tools/stamp/StampTool.h"

using namespace diorama;
using namespace diorama::test;

namespace {

Node sized(Node node, glm::vec3 size) {
    return node.with(Field::Size, size);
}

/// From x = -2 to 2, with its front at z = 0.
Node wall() {
    return sized(boxAt(1, "Wall", {0, 1.5, -0.1}), {4, 3, 0.2});
}

Node door() {
    return sized(boxAt(2, "Door", {-0.5, -0.5, 0}, Key{1}), {1, 2, 0.4}).with(Field::Cut, true);
}

/// Of all the shapes as they are drawn, from their triangles.
double volumeOf(const Scene& shown) {
    double volume = 0;
    for (const NodeRef& node : shown.nodes()) {
        const auto mesh = meshOfShape(*node);
        const glm::dmat4 matrix = meshMatrix(*node, worldMatrix(shown, node->key));
        for (size_t first = 0; mesh && first < mesh->indices.size(); first += 3) {
            const auto corner = [&](size_t index) {
                return glm::dvec3(matrix *
                                  glm::dvec4(mesh->vertices[mesh->indices[first + index]].position, 1));
            };
            volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
        }
    }
    return volume;
}

struct Builder : Hand {
    explicit Builder(const Scene& scene = {}) : Hand(scene) {}

    void dragBetween(glm::dvec3 from, glm::dvec3 to) { drag(pixelOf(from), pixelOf(to)); }
    void clickAt(glm::dvec3 point) { click(pixelOf(point)); }
    void enter(const QString& keys) {
        for (QChar key : keys) {
            key == '\t' ? tap(Qt::Key_Tab) : type(key);
        }
    }

    QString spanOf(const QString& name) const {
        const Bounds bounds = sizeBoxOf(node(name)).transformed(matrix(name));
        return spelled(bounds.min) + " to " + spelled(bounds.max);
    }
    bool hasVolume(double expected) const {
        UNSCOPED_INFO(volumeOf(shown()));
        return std::abs(volumeOf(shown()) - expected) < 0.002;
    }
    /// Of the highest surface there, or 0.
    double heightAt(double x, double z) {
        const auto hit = workspace.picker().surfaceAlong({{x, 50, z}, {0, -1, 0}});
        return hit ? std::round(hit->point.y * 1000) / 1000 : 0;
    }
};

} // namespace

TEST_CASE("a footprint and a height draw a box on the grid, as one step") {
    Builder ada;
    const qsizetype steps = ada.steps();
    ada.tap(Qt::Key_B);
    ada.dragBetween({-1.1, 0, -0.9}, {2.1, 0, 1.05});
    ada.moveTo(ada.pixelOf({2.1, 1.6, 1.05}));
    CHECK(ada.shows("Width 3 m   Depth 2 m   Height [1.5] m"));
    CHECK(ada.spanOf("Box") == "-1 0 -1 to 2 1.5 1");
    CHECK(ada.scene().isEmpty());
    ada.click(ada.cursor);
    CHECK(ada.spanOf("Box") == "-1 0 -1 to 2 1.5 1");
    CHECK(ada.node("Box").transform.scale == glm::vec3(1));
    CHECK(ada.steps() == steps + 1);
    CHECK(ada.selected() == "Box");

    SECTION("and the next stands on it") {
        ada.dragBetween({0, 1.5, 0}, {1, 1.5, 0.5});
        ada.enter("2\n");
        CHECK(ada.spanOf("Box 2") == "0 1.5 0 to 1 3.5 0.5");
    }
    SECTION("or sticks out of its side, upright") {
        ada.dragBetween({0, 0.5, 1}, {1.5, 1, 1});
        ada.enter("0.3\n");
        CHECK(ada.spanOf("Box 2") == "0 0.5 1 to 1.5 1 1.3");
        CHECK(ada.node("Box 2").transform.rotation == Transform().rotation);
    }
}

TEST_CASE("all measures can be typed, and Ctrl draws off the grid") {
    Builder ada;
    ada.tap(Qt::Key_B);
    ada.clickAt({0, 0, 0});
    ada.enter("4\t0.2\n3\n");
    CHECK(ada.spanOf("Box") == "0 0 0 to 4 3 0.2");
    ada.modifiers = Qt::ControlModifier;
    ada.dragBetween({-1.23, 0, 1.11}, {-0.4, 0, 2});
    ada.modifiers = {};
    ada.enter("-1\n");
    CHECK(ada.spanOf("Box 2") == "-1.23 -1 1.11 to -0.4 0 2");
}

TEST_CASE("what is half drawn goes with Escape or with its tool, and a height of zero is not taken") {
    Builder ada;
    ada.tap(Qt::Key_B);
    ada.dragBetween({0, 0, 0}, {1, 0, 1});
    ada.enter("0\n");
    CHECK(ada.lastNotice().contains("nothing to draw"));
    ada.tap(Qt::Key_Escape);
    CHECK(ada.action("draw.box").isChecked());
    ada.dragBetween({0, 0, 0}, {1, 0, 1});
    CHECK(ada.shown().size() == 1);
    ada.run("draw.room");
    CHECK_FALSE(ada.action("draw.box").isChecked());
    CHECK(ada.shown().isEmpty());
}

TEST_CASE("stairs and wedges rise the way that they are dragged") {
    const glm::dvec2 way = GENERATE(glm::dvec2(1, 0), glm::dvec2(-1, 0), glm::dvec2(0, 1), glm::dvec2(0, -1));
    const bool isStairs = GENERATE(true, false);
    const glm::dvec3 half(way.x * 2 + way.y / 2, 0, way.y * 2 + way.x / 2);
    Builder ada;
    ada.run(isStairs ? "draw.stairs" : "draw.wedge");
    ada.dragBetween(-half, half);
    ada.enter("3\n");
    CHECK(ada.heightAt(way.x * 1.9, way.y * 1.9) > 2.9);
    CHECK(ada.heightAt(way.x * -1.9, way.y * -1.9) < 0.2);
    CHECK(spelled(ada.node(isStairs ? "Stairs" : "Wedge").get<glm::vec3>(Field::Size)) == "1 3 4");
}

TEST_CASE("R turns a wedge within its footprint, and an arch spans the longer side") {
    Builder ada;
    ada.run("draw.wedge");
    ada.dragBetween({-2, 0, -1}, {2, 0, 0});
    ada.enter("r1\n");
    CHECK(ada.spanOf("Wedge") == "-2 0 -1 to 2 1 0");
    CHECK(spelled(ada.node("Wedge").get<glm::vec3>(Field::Size)) == "4 1 1");
    ada.run("draw.arch");
    ada.dragBetween({2, 0, 1}, {2.5, 0, 3});
    ada.enter("\n");
    CHECK(spelled(ada.node("Arch").get<glm::vec3>(Field::Size)) == "2 2.5 0.5");
    CHECK(ada.spanOf("Arch") == "2 0 1 to 2.5 2.5 3");
}

TEST_CASE("a room is a floor and four walls that neither overlap nor leave a gap, and rooms stack") {
    Builder ada;
    const qsizetype steps = ada.steps();
    ada.run("draw.room");
    ada.dragBetween({-2, 0, -1.5}, {2, 0, 1.5});
    ada.enter("\n");
    CHECK(ada.steps() == steps + 1);
    CHECK(ada.selected() == "Room");
    CHECK(ada.sizeOf("Room") == "4 3 3");
    CHECK(ada.hasVolume(4 * 3 * 3 - 3.6 * 2.6 * 2.8));
    CHECK(ada.heightAt(1.95, 1.45) == 3);
    CHECK(ada.heightAt(0, 0) == 0.2);

    // On the corner, or just beside it with the ground behind.
    const QPointF miss = GENERATE(QPointF(0, 0), QPointF(-7, -3));
    ada.drag(ada.pixelOf({-1.97, 3, 1.47}) + miss, ada.pixelOf({1.85, 3, -1.35}));
    ada.enter("\n");
    CHECK(ada.spanOf("Floor 2") == "-2 3 -1.5 to 2 3.2 1.5");
}

TEST_CASE("a footprint snaps to the inner face of a wall") {
    Builder ada(sceneOf({sized(boxAt(1, "Wall", {0, 1.5, 0.1}), {4, 3, 0.2})}));
    ada.tap(Qt::Key_B);
    ada.dragBetween({0, 0, 0.24}, {1, 0, 1.5});
    ada.enter("\n");
    CHECK(ada.spanOf("Box") == "0 0 0.2 to 1 1 1.5");
}

TEST_CASE("a run of walls has clean corners at any angle") {
    const QList<glm::dvec2> corners =
        GENERATE(QList<glm::dvec2>{{-2, -1}, {2, -1}, {2, 2}, {2, 2}},
                 QList<glm::dvec2>{{-2, -1}, {0, -1}, {2, -1}, {2, 2}, {-2, 2}, {-2, -1}},
                 QList<glm::dvec2>{{-2, -1}, {2, -1}, {2, 2}, {-2, -1}},
                 QList<glm::dvec2>{{-3, 0}, {-1, 1}, {0, -1}, {2, 0.5}, {2, 0.5}});
    Builder ada;
    const qsizetype steps = ada.steps();
    ada.run("draw.walls");
    double length = 0;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        ada.clickAt({corners[index].x, 0, corners[index].y});
        length += glm::distance(corners[index], corners[std::max<qsizetype>(index - 1, 0)]);
    }
    ada.enter("2\t0.4\n");
    CHECK(ada.steps() == steps + 1);
    // What a clean corner gains outside the line, it loses inside.
    CHECK(ada.hasVolume(length * 2 * 0.4));
    for (qsizetype index = 1; index + 2 < corners.size(); ++index) {
        for (glm::dvec2 offset : {glm::dvec2(0.13, 0.11), {-0.13, 0.11}, {0.13, -0.11}, {-0.13, -0.11}}) {
            CHECK(ada.heightAt(corners[index].x + offset.x, corners[index].y + offset.y) == 2);
        }
    }
}

TEST_CASE("a wall's length can be typed, a corner taken back, and a run cannot double back") {
    Builder ada;
    ada.run("draw.walls");
    ada.clickAt({-2, 0, 0});
    ada.clickAt({0, 0, 2});
    ada.tap(Qt::Key_Backspace);
    ada.clickAt({1, 0, 0});
    ada.clickAt({-1, 0, 0});
    CHECK(ada.lastNotice().contains("too short"));
    ada.moveTo(ada.pixelOf({2, 0, 0}));
    ada.enter("0.25\n\n\n");
    CHECK(ada.scene().size() == 1);
    CHECK(ada.spanOf("Wall") == "-2 0 -0.1 to 1.25 3 0.1");
}

TEST_CASE("a rectangle on a wall cuts through it, while it is dragged") {
    Node turned = wall();
    turned.transform =
        GENERATE(wall().transform, Transform{{0, 1.5, -0.1}, rotationFromDegrees({0, 180, 0})});
    Builder ada(sceneOf({turned}));
    ada.tap(Qt::Key_C);
    ada.press(ada.pixelOf({-1.1, 2.1, 0}));
    ada.moveTo(ada.pixelOf({0.1, -0.6, 0}));
    CHECK(ada.hasVolume((12 - 2) * 0.2));
    ada.release();
    CHECK(ada.spanOf("Door") == "-1 0 -0.3 to 0 2 0.1");
    CHECK(ada.scene().find(ada.key("Door"))->parent == ada.key("Wall"));
    ada.dragBetween({0.5, 1, 0}, {1.5, 2, 0});
    CHECK(isCut(ada.node("Window")));
    CHECK(ada.hasVolume((12 - 3) * 0.2));

    ada.press(ada.pixelOf({-1.5, 2.5, 0}));
    ada.moveTo(ada.pixelOf({-1, 3, 0}));
    ada.room.editAsOther(Delete{{ada.key("Wall")}});
    ada.release();
    CHECK(ada.shown().isEmpty());
}

TEST_CASE("an opening has its size in the world, in a wall that is scaled") {
    Builder ada(sceneOf({box(1, "Wall", noKey, {.position = {0, 1.5, -0.1}, .scale = {4, 3, 0.2}})}));
    ada.tap(Qt::Key_C);
    ada.dragBetween({0.5, 1, 0}, {1.5, 2, 0});
    CHECK(ada.spanOf("Window") == "0.5 1 -0.3 to 1.5 2 0.1");
    CHECK(ada.hasVolume(11 * 0.2));
}

TEST_CASE("a dragged face moves alone, and the door stays where it is") {
    Builder ada(sceneOf({wall(), door(), sized(boxAt(3, "Post", {3.8, 1, -2}), {1, 2, 1})}));
    const qsizetype steps = ada.steps();
    ada.tap(Qt::Key_D);
    SECTION("to the grid") {
        ada.dragBetween({2, 1, -0.1}, {2.9, 1, -0.1});
        CHECK(ada.spanOf("Wall") == "-2 0 -0.2 to 3 3 0");
    }
    SECTION("to another face") {
        ada.dragBetween({2, 1, -0.1}, {3.33, 1, -0.1});
        CHECK(ada.spanOf("Wall") == "-2 0 -0.2 to 3.3 3 0");
    }
    SECTION("by what is typed, and never through the other side") {
        ada.press(ada.pixelOf({2, 1, -0.1}));
        ada.enter("-9\n");
        ada.release();
        CHECK(ada.spanOf("Wall") == "-2 0 -0.2 to -1.99 3 0");
    }
    SECTION("with those of the other selected shapes") {
        ada.select({"Wall", "Post"});
        ada.dragBetween({1, 3, -0.1}, {1, 3.6, -0.1});
        CHECK(ada.spanOf("Wall") == "-2 0 -0.2 to 2 3.5 0");
        CHECK(ada.spanOf("Post") == "3.3 0 -2.5 to 4.3 2.5 -1.5");
    }
    CHECK(ada.spanOf("Door") == "-1 0 -0.3 to 0 2 0.1");
    CHECK(ada.steps() == steps + 1);
}

TEST_CASE("a door is resized by its jamb, or by a dot") {
    Builder ada(sceneOf({wall(), door()}));
    ada.tap(Qt::Key_D);
    ada.dragBetween({-1, 0.5, -0.1}, {-1.5, 0.5, -0.1});
    ada.select({"Door"});
    ada.dragBetween({0, 1, -0.1}, {1, 1, -0.1});
    CHECK(ada.spanOf("Door") == "-1.5 0 -0.3 to 1 2 0.1");
    CHECK(ada.spanOf("Wall") == "-2 0 -0.2 to 2 3 0");
}

TEST_CASE("the top of one wall raises a selected room, and a locked shape stays") {
    Builder ada;
    ada.run("draw.room");
    ada.dragBetween({-2, 0, -1.5}, {2, 0, 1.5});
    ada.enter("2\n");
    ada.tap(Qt::Key_D);
    ada.dragBetween({0, 2, 1.4}, {0, 3, 1.4});
    CHECK(ada.hasVolume(4 * 3 * 3 - 3.6 * 2.6 * 2.8));
    ada.room.editAsOther(Set{{ada.key("Room")}, Field::Locked, true});
    ada.dragBetween({0, 3, 1.4}, {0, 2, 1.4});
    CHECK(ada.sizeOf("Room") == "4 3 3");
}

TEST_CASE("a selected room is widened by any wall's outer face, and its walls stay as thick") {
    Builder ada;
    ada.run("draw.room");
    ada.dragBetween({-2, 0, -1.5}, {2, 0, 1.5});
    ada.enter("2\n");
    ada.tap(Qt::Key_D);
    ada.dragBetween({0, 1, 1.5}, {0, 1, 2.5});
    ada.dragBetween({2, 1, 0}, {3, 1, 0});
    CHECK(ada.sizeOf("Room") == "5 2 4");
    CHECK(ada.hasVolume(5 * 4 * 2 - 4.6 * 3.6 * 1.8));
}

TEST_CASE("a door goes through the wall of the room next door too") {
    Builder ada(sceneOf({wall(), sized(boxAt(3, "Next", {0, 1.5, -0.3}), {4, 3, 0.2})}));
    ada.tap(Qt::Key_C);
    ada.dragBetween({-1, 0.05, 0}, {0, 2, 0});
    CHECK(ada.steps() == 1);
    CHECK(ada.hasVolume(2 * (4 * 3 - 2) * 0.2));
}

TEST_CASE("a stairwell stops at the face of the wall that it is drawn along") {
    Builder ada(sceneOf({sized(boxAt(1, "Floor", {0, 0.1, 0}), {6, 0.2, 6}),
                         sized(boxAt(3, "Wall", {-2.9, 1.2, 0}), {0.2, 2, 6})}));
    ada.tap(Qt::Key_C);
    ada.dragBetween({-2.78, 0.2, 1}, {-2, 0.2, -1});
    CHECK(ada.spanOf("Opening") == "-2.8 -0.1 -1 to -2 0.3 1");
}

TEST_CASE("a click on a door's outline takes the door and not its room, and a drag slides it in its wall") {
    Builder ada(
        sceneOf({ofKind(Kind::Group, boxAt(5, "Room", {})), wall().with(Field::Parent, Key{5}), door()}));
    ada.clickAt({-1, 0.4, 0.1});
    REQUIRE(ada.selected() == "Door");
    ada.drag(ada.pixelOf({-1, 0.4, 0.1}), ada.pixelOf({-1, 0.4, 0.1}) + QPointF(40, 25));
    CHECK(ada.matrix("Door")[3].x > -0.4);
    CHECK(ada.matrix("Door")[3].z == Approx(-0.1));
}

TEST_CASE("a prefab that holds a cut is stamped into a wall, facing out of it") {
    const Node prefab{Key{10}, Kind::Prefab, "Casement"};
    const Node hole = sized(boxAt(11, "Hole", {0, 0.5, 0}, prefab.key), {1, 1, 0.5}).with(Field::Cut, true);
    const Node side = sized(boxAt(1, "Wall", {-0.1, 1.5, 0}), {0.2, 3, 4});
    const ImportedFile file{
        .scene = sceneOf(
            {prefab, hole, Node{Key{12}, Kind::Instance, "Casement"}.with(Field::Prefab, prefab.key)})};
    const bool isFromLibrary = GENERATE(false, true);
    Builder ada(isFromLibrary ? sceneOf({side}) : sceneOf({side, prefab, hole}));
    ada.tools.setTool(isFromLibrary ? std::make_unique<StampTool>(ada.workspace, file)
                                    : std::make_unique<StampTool>(ada.workspace, prefab));
    ada.modifiers = Qt::ControlModifier;
    // The second move is over the hole that the first has made.
    ada.moveTo(ada.pixelOf({0, 1.45, 0.45}));
    ada.clickAt({0, 1.55, 0.55});
    const Node& instance = *ada.scene().find(ada.workspace.selection().active());
    CHECK(instance.parent == ada.key("Wall"));
    CHECK(ada.spanOf("Hole") == "-0.35 1 0 to 0.15 2 1");
    CHECK(spelled(worldMatrix(ada.shown(), instance.key)[2]) == "1 0 0");
    CHECK(ada.hasVolume(11 * 0.2));

    ada.clickAt({2, 0, 1});
    CHECK(ada.scene().find(ada.workspace.selection().active())->parent == noKey);
}
