#include "tests/tools/Hand.h"
#include "ui/tools/stamp/StampStroke.h"
#include "ui/tools/stamp/StampTool.h"

namespace diorama::test {
namespace {

constexpr Key tilePrefab{10};

/// A prefab of one box, whose origin is under its middle.
Scene tileKit(glm::vec3 size, glm::vec3 madeAt = glm::vec3(0)) {
    return sceneOf({Node{tilePrefab, Kind::Prefab, "Tile", noKey, 0, {madeAt}},
                    boxAt(11, "Slab", {0, size.y / 2, 0}, tilePrefab).with(Field::Size, size)});
}

struct Tiler : Hand {
    explicit Tiler(glm::vec3 size = {1, 0.1, 1}, bool isModel = false, glm::vec3 madeAt = glm::vec3(0))
        : Hand(isModel ? Scene() : tileKit(size, madeAt)) {
        workspace.view().setSettings({.snapsToSteps = true, .moveStep = 1});
        const Scene model =
            sceneOf({Node{Key{1}, Kind::Group, "Tile"}.with(Field::Source, QString("Tile.glb")),
                     boxAt(2, "Slab", {0, size.y / 2, 0}, Key{1}).with(Field::Size, size)});
        tools.setTool(isModel ? std::make_unique<StampTool>(workspace, ImportedFile{.scene = model})
                              : std::make_unique<StampTool>(workspace, *shown().find(tilePrefab)));
    }

    void stroke(glm::dvec3 from, glm::dvec3 to) { drag(pixelOf(from), pixelOf(to)); }

    /// In the order in which they were laid.
    QString laid() const {
        QStringList places;
        for (Key key : objectsAmong(scene(), scene().children(noKey))) {
            places.append(spelled(scene().find(key)->transform.position));
        }
        return places.join(", ");
    }
};

} // namespace

TEST_CASE("dragging a stamp lays one in each cell, in one step, and none on a taken cell") {
    const float top = GENERATE(0.1F, 1.0F);
    const bool isModel = GENERATE(false, true);
    Tiler ada({1, top, 1}, isModel);
    ada.press(ada.pixelOf({-1.1, 0, 0.2}));
    ada.moveTo(ada.pixelOf({2.2, 0, -0.1}));
    ada.moveTo(ada.pixelOf({0, 0, 0}));
    CHECK(ada.shows("× 4"));
    CHECK(ada.steps() == 0);
    ada.release();
    CHECK(ada.laid() == "-1 0 0, 0 0 0, 1 0 0, 2 0 0");
    // The prefab has the first number.
    CHECK(ada.where(isModel ? "Tile 4" : "Tile 5") == "2 0 0");
    CHECK(ada.steps() == 1);

    ada.stroke({1, 0, 2}, {1, 0, -1});
    CHECK(ada.laid().endsWith("2 0 0, 1 0 2, 1 0 1, 1 0 -1"));

    ada.stroke({0, top, 0}, {3, top, 0});
    CHECK(ada.laid().endsWith("1 0 -1, 3 0 0"));
    ada.stroke({-1, top, 0}, {2, top, 0});
    CHECK(ada.steps() == 3);
}

TEST_CASE("a click with snapping stacks a crate, but not a floor tile") {
    const float height = GENERATE(0.1F, 1.0F);
    Tiler ada({1, height, 1});
    ada.click(ada.pixelOf({0, 0, 0}));
    ada.click(ada.pixelOf({0.3, height, 0}));
    CHECK(ada.laid() == (height < 1 ? "0 0 0" : "0 0 0, 0 1 0"));
}

TEST_CASE("a cell is as large as the stamp, and a second row meets the first") {
    Tiler ada({2, 0.1, 2});
    ada.workspace.view().setSettings({.snapsToSteps = GENERATE(false, true)});
    ada.stroke({-2, 0, 0}, {0.4, 0, 0});
    ada.stroke({-1.6, 0, 2.4}, {0, 0, 2});
    CHECK(ada.laid() == "-2 0 0, 0 0 0, -2 0 2, 0 0 2");
}

TEST_CASE("an unsteady hand lays a wall one deep") {
    Tiler ada({2, 2, 0.2});
    ada.stroke({-2, 0, 0}, {2, 0, 0.7});
    CHECK(ada.laid() == "-2 0 0, 0 0 0, 2 0 0");
}

TEST_CASE("a prefab that was made on the grid is stamped on it, wherever its origin is") {
    Tiler ada({2, 0.1, 1}, false, {1, 0, 0.5});
    ada.click(ada.pixelOf({0.1, 0, 0.3}));
    ada.type("t");
    ada.click(ada.pixelOf({2.3, 0, 0.1}));
    CHECK(ada.laid() == "0 0 0.5, 2.5 0 0");
}

TEST_CASE("T turns the stamp's preview, and not the last copy") {
    Tiler ada({2, 0.1, 1});
    ada.click(ada.pixelOf({0, 0, 0}));
    ada.type("t");
    ada.click(ada.pixelOf({3, 0, 0}));
    CHECK(spelled(degreesOf(ada.node("Tile 3").transform.rotation)) == "0 -90 0");
    CHECK(ada.node("Tile 2").transform == Transform());
    CHECK(ada.steps() == 2);
}

TEST_CASE("a stroke can be cancelled, and leaves out a cell that someone has filled meanwhile") {
    Tiler ada;
    ada.press(ada.pixelOf({0, 0, 0}));
    ada.moveTo(ada.pixelOf({2, 0, 0}));
    ada.room.editAsOther(
        Add{{share(ofKind(Kind::Instance, boxAt(20, "Ben's", {1, 0, 0})).with(Field::Prefab, tilePrefab))}});
    const bool isCancelled = GENERATE(false, true);
    if (isCancelled) {
        ada.tap(Qt::Key_Escape);
    }
    ada.release();
    CHECK(ada.laid() == (isCancelled ? "1 0 0" : "1 0 0, 0 0 0, 2 0 0"));
}

TEST_CASE("one stroke lays a limited number") {
    Tiler ada(glm::vec3(0.002F));
    ada.workspace.view().setSettings({});
    ada.stroke({-2, 0, 0}, {2, 0, 0});
    CHECK(ada.workspace.selection().keys().size() == maxStrokeCopies);
}

} // namespace diorama::test
