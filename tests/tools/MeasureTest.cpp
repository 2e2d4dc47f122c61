// The measuring tool, the figure for scale and the cut-away.
#include "tests/tools/Hand.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// A table in a room that is open to the front. Its ceiling is at 3, and a lamp hangs above the roof.
Scene hall() {
    const auto slab = [](quint64 key, const QString& name, glm::vec3 position, glm::vec3 size) {
        return box(key, name, noKey, {.position = position, .scale = size});
    };
    return sceneOf({slab(1, "Floor", {0, 0.1, 0}, {6, 0.2, 6}),
                    slab(2, "Wall", {0, 1.6, -2.75}, {6, 2.8, 0.5}),
                    slab(3, "Roof", {0, 3.1, 0}, {6, 0.2, 6}), slab(4, "Table", {0, 0.6, 0}, {1, 0.8, 1}),
                    ofKind(Kind::PointLight, boxAt(5, "Lamp", {2, 4, 0}))});
}

} // namespace

TEST_CASE("two clicks or a drag measure between corners, and change nothing") {
    Hand ada;
    const qsizetype steps = ada.steps();
    ada.tap(Qt::Key_M);
    CHECK(ada.action("tool.measure").isChecked());
    const QPointF nearly(3, -2);
    ada.click(ada.pixelOf({-2.5, 1, 0.5}) + nearly);
    ada.click(ada.pixelOf({0.5, 1, 0.5}) - nearly);
    CHECK(ada.shows("3 m"));
    ada.drag(ada.pixelOf({0.5, 0, 0.5}), ada.pixelOf({2.5, 1, 0.5}));
    CHECK(ada.shows("2.236 m"));
    CHECK(ada.shows("X 2   Y 1"));
    CHECK(ada.shows("3 m"));

    ada.tap(Qt::Key_Delete);
    CHECK_FALSE(ada.shows("2.236 m"));
    ada.tap(Qt::Key_Escape);
    CHECK_FALSE(ada.shows("3 m"));
    CHECK_FALSE(ada.action("tool.measure").isChecked());
    CHECK(ada.steps() == steps);
    CHECK(ada.selected().isEmpty());
}

TEST_CASE("a measurement keeps to an axis or the grid, and Escape drops only the one that is begun") {
    Hand ada;
    ada.tap(Qt::Key_M);
    ada.modifiers = Qt::ControlModifier;
    ada.click(ada.pixelOf({1.1, 0, 2.9}));
    ada.modifiers = {};
    ada.moveTo(ada.pixelOf({2.5, 1, 0.5}));
    ada.tap(Qt::Key_Z);
    CHECK(ada.shows("2.5 m"));
    ada.tap(Qt::Key_Escape);
    CHECK_FALSE(ada.shows("2.5 m"));
    CHECK(ada.action("tool.measure").isChecked());
}

TEST_CASE("a measurement does not snap to a corner that is hidden") {
    Hand ada;
    ada.tap(Qt::Key_M);
    ada.click(ada.pixelOf({0.5, 0, 0.5}));
    ada.moveTo(ada.pixelOf({-0.5, 0, -0.5}));
    ada.tap(Qt::Key_Z);
    CHECK_FALSE(ada.shows("1 m"));
    ada.moveTo(ada.pixelOf({-0.5, 1, -0.5}));
    CHECK(ada.shows("1 m"));
}

TEST_CASE("Shift measures the headroom straight across, also to a ceiling that is cut away") {
    Hand ada(hall());
    ada.workspace.view().setCutHeight(GENERATE(2.0, 9.0));
    ada.camera().setViewpoint({.orientation = facing(0, -10)});
    ada.tap(Qt::Key_M);
    ada.modifiers = Qt::ShiftModifier;
    ada.click(ada.pixelOf({2, 0.2, 2}));
    ada.moveTo(ada.pixelOf({0, 1, 0}));
    CHECK(ada.shows("2.8 m"));
    CHECK(ada.shows("2 m"));
}

TEST_CASE("the figure for scale stands where it is put, and is in no scene") {
    Hand ada;
    const std::optional<Figure>& figure = ada.workspace.view().figure();
    const Scene before = ada.shown();
    ada.run("tool.figure");
    ada.click(ada.pixelOf({0, 1, 0}));
    ada.moveTo({5, 5});
    REQUIRE(figure);
    CHECK(spelled(figure->feet) == "0 1 0");
    CHECK(figure->height == 1.8);

    ada.run("tool.figure");
    ada.moveTo(ada.pixelOf({3, 0.5, 0.5}));
    CHECK(spelled(figure->feet) == "3 0 0.8");
    ada.tap(Qt::Key_Escape);
    CHECK(spelled(figure->feet) == "0 1 0");
    CHECK(ada.shown().digest() == before.digest());
    ada.run("tool.removeFigure");
    CHECK_FALSE(figure);
}

TEST_CASE("the cut-away is set by the pointer, a number, the selection or a step") {
    Hand ada(hall());
    const ViewState& view = ada.workspace.view();
    ada.camera().setViewpoint({.orientation = facing(0, 0)});
    ada.moveTo(ada.pixelOf({2, 1.5, -2.5}));
    ada.tap(Qt::Key_U);
    CHECK(view.cutHeight().value() == Approx(1.5));
    ada.moveTo(ada.pixelOf({2, 2.5, -2.5}));
    CHECK(view.cutHeight().value() == Approx(2.5));
    ada.tap(Qt::Key_Escape);
    CHECK_FALSE(view.cutHeight());

    ada.type("u2.25\n");
    ada.run("view.raiseCutAway");
    CHECK(ada.shows("Cut away above 2.75 m: U shows everything again"));
    ada.select({"Table"});
    ada.run("view.cutAwayAtSelection");
    ada.run("view.lowerCutAway");
    CHECK(view.cutHeight().value() == Approx(1.7));
    ada.tap(Qt::Key_U);
    CHECK_FALSE(view.cutHeight());
}

TEST_CASE("what is cut away is not picked") {
    Hand ada(hall());
    ada.camera().setViewpoint({.orientation = facing(0, -80), .distance = 15});
    ada.click(ada.pixelOf("Table"));
    CHECK(ada.selected() == "Roof");

    ada.workspace.view().setCutHeight(3);
    ada.run("select.all");
    CHECK(ada.selected() == "Floor, Table, Wall");
    ada.select({});
    ada.drag({2, 200}, {958, 598});
    CHECK(ada.selected() == "Floor, Table");
    const auto pickedAt = [&](glm::dvec3 point) { return ada.workspace.picker().nodeAt(ada.pixelOf(point)); };
    CHECK(pickedAt({0, 1, 0}) == ada.key("Table"));
    CHECK(pickedAt({2, 4, 0}) == ada.key("Floor"));
    CHECK(spelled(ada.workspace.picker().pointAt(ada.pixelOf({0, 1, 0}))) == "0 1 0");
    CHECK_FALSE(ada.workspace.picker().vertexNear(
        ada.pixelOf({3, 3.2, 3}), [](Key) { return true; }, 3));

    // The face that closes the wall is the wall's.
    ada.workspace.view().setCutHeight(2);
    CHECK(pickedAt({0, 2, -2.9}) == ada.key("Wall"));
    ada.camera().lookFrom({0, 0, 1});
    CHECK(pickedAt({2, 2.5, -2.5}) == noKey);
    CHECK(pickedAt({2, 1.5, -2.5}) == ada.key("Wall"));
}
