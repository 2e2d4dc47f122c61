// The brushes, the path tool and the scatter brush.
#include "tests/support/Land.h"
#include "tests/tools/Hand.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/land/LandTools.h"

namespace diorama::test {
namespace {

struct Gardener : Hand {
    Gardener()
        : Hand(
              sceneOf({flatTerrain(40), boxAt(1, "Stone", {3, 0.5, -3}), {Key{9}, Kind::Material, "Dirt"}})) {
        change([](BrushSettings& settings) { settings.radius = 2; });
    }

    void change(const std::function<void(BrushSettings&)>& set) {
        BrushSettings settings = land.settings();
        set(settings);
        land.setSettings(settings);
    }
    double heightAt(double x, double z) const { return heightIn(shown(), x, z); }
    void clickOn(double x, double z) { click(pixelOf({x, heightAt(x, z), z})); }

    LandTools land{workspace, tools};
};

} // namespace

TEST_CASE("a stroke shows while it is drawn, and is one step that leaves the selection alone") {
    Gardener ada;
    ada.select({"Stone"});
    ada.run("land.raise");
    ada.press(ada.pixelOf({-3, 0, 0}));
    ada.moveTo(ada.pixelOf({3, 0, 0}));
    // Dabs of half strength lie half a metre apart: 0.05 · (1 + 2 · (0.879 + 0.5625 + 0.191)).
    CHECK(ada.heightAt(0, 0) == Approx(0.213).margin(0.002));
    CHECK(ada.steps() == 0);
    CHECK(std::ranges::count(ada.tools.overlay().lines, highlightColor, &Overlay::Line::color) > 60);
    ada.release();

    CHECK(ada.steps() == 1);
    CHECK(ada.heightAt(0, 0) == Approx(0.213).margin(0.002));
    CHECK(ada.heightAt(0, 2) == Approx(0).margin(1e-4));
    CHECK(ada.selected() == "Stone");
}

TEST_CASE("Ctrl lowers, Escape drops a stroke, and the brackets change the radius") {
    Gardener ada;
    ada.run("land.raise");
    ada.moveTo(ada.pixelOf({0, 0, 0}));
    ada.tap(Qt::Key_BracketRight);
    ada.modifiers = Qt::ControlModifier;
    ada.clickOn(0, 0);
    ada.modifiers = {};
    CHECK(ada.heightAt(0, 0) == Approx(-2.5 / 20 / 2).margin(1e-4));

    ada.press(ada.pixelOf({-3, 0, 3}));
    ada.moveTo(ada.pixelOf({3, 0, 3}));
    ada.tap(Qt::Key_Escape);
    ada.release();
    CHECK(ada.steps() == 1);
    CHECK(ada.heightAt(0, 3) == 0);
}

TEST_CASE(
    "a brush works on the ground behind an object, but not on a locked terrain, nor with nothing to paint") {
    Gardener ada;
    ada.run("land.paint");
    ada.clickOn(3, -3);
    CHECK(ada.lastNotice().contains("choose a material"));
    ada.change([](BrushSettings& settings) { settings.material = Key{9}; });
    ada.clickOn(3, -3);
    CHECK(groundIn(ada.shown()).weights({23, 17})[size_t(GroundLayer::FirstPaint)] ==
          Approx(0.5).margin(0.01));

    ada.room.editAsOther(Set{{meadow}, Field::Locked, true});
    ada.clickOn(0, 0);
    CHECK(ada.lastNotice().contains("locked"));
    CHECK(ada.scene().childCount(meadow) == 1);
}

TEST_CASE("a click on a terrain, or on a copy along a path, selects the terrain or the path") {
    Gardener ada;
    ada.clickOn(-2, 2);
    CHECK(ada.selected() == "Meadow");

    ada.select({"Stone"});
    ada.run("land.repeat");
    ada.clickOn(-4, 0);
    ada.clickOn(4.1, 0);
    ada.tap(Qt::Key_Return);
    ada.tap(Qt::Key_Escape);
    CHECK(ada.steps() == 1);
    CHECK(copiesIn(ada.shown(), ada.key("Path of Stone")).size() == 5);
    ada.workspace.selection().clear();
    ada.click(ada.pixelOf({-2, 1, 0}));
    CHECK(ada.selected() == "Path of Stone");
    ada.run("select.all");
    CHECK(std::ranges::none_of(ada.workspace.selection().keys(), isGenerated));
}

TEST_CASE("clicks draw a path on the ground, and a click on the first point closes it") {
    Gardener ada;
    ada.run("land.path");
    ada.clickOn(-3, 0);
    ada.clickOn(0, 3);
    ada.clickOn(-4, -4);
    ada.tap(Qt::Key_Backspace);
    ada.clickOn(2, 0);
    ada.clickOn(-3, 0);
    ada.tap(Qt::Key_Escape);

    CHECK(ada.steps() == 1);
    CHECK(outline(ada.scene(), ada.key("Path")) == "Point Point 2 Point 3");
    CHECK(ada.where("Point 3") == "2 0 0");
    CHECK((ada.node("Path").has(Field::Closed) && ada.node("Path").has(Field::FollowsGround)));
    ada.workspace.selection().clear();
    ada.clickOn(-1.5, 1.5);
    CHECK(ada.selected() == "Path");

    ada.select({"Point 3"});
    ada.run("object.insertPoint");
    CHECK(ada.where("Point 4") == "-0.5 0 0");
}

TEST_CASE("a road and the ground under it follow a point while it is dragged") {
    Gardener ada;
    const Node road = Node{Key{600}, Kind::Path, "Road"}
                          .with(Field::Carries, QString("road"))
                          .with(Field::LevelsGround, true);
    ada.room.editAsOther(Add{pathThrough(road, {{-4, 0, 0}, {0, 0, 0}})});
    ada.workspace.selection().set({Key{602}});
    ada.carry(alongY, {0, 1, 0});
    CHECK(ada.heightAt(-2, 0) == Approx(0.5).margin(0.01));
    CHECK(boundsOf(ada.node("Road")).max.y == Approx(1.08).margin(0.01));
}

TEST_CASE("the scatter brush strews the selection as one step, and takes it away with Ctrl") {
    Gardener ada;
    ada.change([](BrushSettings& settings) { settings.rules = {.density = 100, .leastSpacing = 0.5}; });
    ada.select({"Stone"});
    ada.run("land.scatter");
    ada.drag(ada.pixelOf({-3, 0, 1}), ada.pixelOf({3, 0, 1}));
    CHECK(ada.steps() == 1);
    const Key group = ada.key("Scattered Stone");
    CHECK(ada.scene().childCount(group) > 10);
    CHECK(extentOf(ada.workspace, {group}).min.y == Approx(0).margin(1e-3));
    CHECK(extentOf(ada.workspace, {group}).max.y <= 1.201);

    ada.change([](BrushSettings& settings) { settings.radius = 9; });
    ada.modifiers = Qt::ControlModifier;
    ada.clickOn(0, 1);
    CHECK(ada.scene().childCount(group) == 0);
    CHECK(ada.scene().contains(Key{1}));
}

} // namespace diorama::test
