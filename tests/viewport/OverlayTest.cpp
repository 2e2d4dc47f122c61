#include "tests/viewport/Window.h"
#include "ui/viewport/Picture.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/past/Comparison.h"

using namespace diorama;
using namespace diorama::test;

TEST_CASE("the grid and the markers can be turned off, and a saved picture has neither") {
    Studio studio = redAndGreen();
    studio.add(Kind::Camera, {{0, -1, 0}});
    studio.add(Kind::Box, {{0, -2, 0}});
    Window window(studio.scene);
    window.workspace.view().camera().orbit(0, -30, {0, 0, 0});
    // The axis widget lies above this.
    const QRect lower(0, 120, 320, 120);
    const QImage saved =
        renderPicture(studio.scene, {320, 240}, window.workspace.view().camera()).value().copy(lower);

    const QImage withBoth = window.picture();
    window.change([](Settings& settings) { settings.showsMarkers = false; });
    const QImage withGrid = window.picture();
    window.change([](Settings& settings) { settings.showsGrid = false; });
    const double bare = differenceOf(window.picture().copy(lower), saved);
    CHECK(withBoth != withGrid);
    CHECK(bare < 1);
    CHECK(differenceOf(withGrid.copy(lower), saved) > bare + 0.5);
}

TEST_CASE("what another has selected is outlined in their colour, at no cost of a new picture") {
    Window window(redAndGreen().scene);
    People& people = window.workspace.people();
    const Person ben{PersonId{2}, "Ben"};
    const Person cy{PersonId{3}, "Cy"};
    people.setPresent({ben, cy});
    const qint64 samples = window.viewport.counts().samples;

    people.setOthers({{PeerId{2}, ben, {}, {Key{1}, Key{404}}}, {PeerId{3}, cy, {}, {Key{2}}}});
    CHECK(countOf(window.picture(), people.colorOf(ben)) > 50);
    CHECK(countOf(window.picture(), people.colorOf(cy)) > 50);

    people.setOthers({{PeerId{3}, cy, Viewpoint{.target = {0, 1, -1}, .distance = 1}}});
    CHECK(countOf(window.picture(), people.colorOf(ben)) == 0);
    CHECK(countOf(window.picture(), people.colorOf(cy)) > 50);
    people.setOthers({});
    CHECK(countOf(window.picture(), people.colorOf(cy)) == 0);
    CHECK(window.viewport.counts().samples == samples);
}

TEST_CASE("a note shows the start of its text, and more under the pointer, unless notes are hidden") {
    Studio studio;
    const Key note = studio.add(Kind::Note, {{2, 1, 0}}, {{Field::Text, QString("word ").repeated(200)}});
    Window window(studio.scene);
    const auto paper = [&] { return countOf(window.picture(), QColor(0xff, 0xe4, 0x8a)); };
    const int brief = paper();
    CHECK(brief > 1000);

    window.workspace.view().setHover(note);
    CHECK(paper() > 3 * brief);
    window.change([](Settings& settings) { settings.showsNotes = false; });
    CHECK(paper() == 0);
}

TEST_CASE("marked changes tint what has changed, and leave a ghost of what was deleted") {
    Studio studio;
    const Key moved = studio.add(Kind::Box, {{0, 1.5, 0}});
    const Key deleted = studio.add(Kind::Box, {{-2, 0, 0}});
    studio.add(Kind::Box, {{2, 0, 0}});
    Window window(studio.scene);
    window.model.editAsOther(Delete{{deleted}});
    window.model.editAsOther(Place{{{moved, glm::vec3(0, -1, 0)}}});
    Comparison& comparison = window.workspace.comparison();
    comparison.compareWith({});
    const QImage plain = window.picture();
    comparison.setMarked(true);
    const QImage marked = window.picture();
    const auto differsAt = [&](glm::dvec3 place) {
        const QRect patch(window.pixelOf(place) * window.viewport.devicePixelRatio(), QSize(2, 2));
        return differenceOf(plain.copy(patch), marked.copy(patch)) > 5;
    };
    CHECK(differsAt({0.3, -1, 0.5}));
    CHECK(differsAt({0.3, 1.5, 0.5}));
    CHECK(differsAt({-2, 0.2, 0.5}));
    CHECK_FALSE(differsAt({2, 0.2, 0.5}));
    comparison.setMarked(false);
    CHECK(differenceOf(window.picture(), plain) < 0.5);
}

TEST_CASE("the figure for scale is 1.8 m tall, and stands behind things") {
    Studio studio;
    studio.add(Kind::Box, {{0, 0.5, 1}}, {{Field::Color, green}});
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.shading = Shading::Unlit; });
    window.workspace.view().camera().lookFrom({0, 0, 1});
    window.workspace.view().setFigure(Figure());
    CHECK(window.hueAt({0, 1.77, 0}) == "red");
    CHECK(window.hueAt({0, 1.83, 0}) != "red");
    CHECK(window.hueAt({0, 0.9, 0}) == "green");

    window.workspace.view().setIsolation({Key{1}});
    CHECK(window.hueAt({0, 1.3, 0}) == "red");
    window.workspace.view().setFigure({});
    CHECK(window.hueAt({0, 1.3, 0}) != "red");
}

TEST_CASE("a straight view shows the edges that are in sight, and the grid over the shapes") {
    // Two that are flush, and one behind them.
    Studio studio;
    studio.add(Kind::Box, {{-0.75, 0, 0}}, {{Field::Size, glm::vec3(2.5, 3, 1)}});
    studio.add(Kind::Box, {{1.5, 0, 0}}, {{Field::Size, glm::vec3(2, 3, 1)}});
    studio.add(Kind::Box, {{0, 0, -2}});
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.shading = Shading::Unlit; });
    const auto hasLineAt = [&](double x) {
        const QImage picture = window.picture();
        const auto grayAt = [&](double along, int aside) {
            return qGray(picture.pixel((window.pixelOf({along, -0.55, 0.5}) + QPoint(aside, 0)) *
                                       window.viewport.devicePixelRatio()));
        };
        return std::min({grayAt(x, -1), grayAt(x, 0), grayAt(x, 1)}) < grayAt(1.55, 0) - 8;
    };
    CHECK_FALSE(hasLineAt(0.5));
    CHECK_FALSE(hasLineAt(-1));

    window.workspace.view().camera().lookFrom({0, 0, 1});
    CHECK(hasLineAt(-1));
    window.change([](Settings& settings) { settings.showsGrid = false; });
    CHECK_FALSE(hasLineAt(-1));
    CHECK(hasLineAt(0.5));
    window.model.editAsOther(Place{{{Key{3}, glm::vec3(0, -0.5, -2)}}});
    CHECK_FALSE(hasLineAt(-0.5));
}

TEST_CASE("an instance has a marker, and is picked by it, for just as long as it shows nothing") {
    Studio studio;
    const Key prefab = studio.add(Kind::Prefab);
    const Key instance = studio.add(Kind::Instance, {{1, 1, 0}}, {{Field::Prefab, prefab}});
    Window window(studio.scene);
    window.change([](Settings& settings) { settings.showsGrid = false; });
    const QPoint pixel = window.pixelOf({1, 1, 0});
    const auto isMarked = [&] {
        const QRect around = QRect(-12, -12, 24, 24).translated(pixel);
        const QImage marked = window.picture().copy(around);
        const bool isPicked = window.workspace.picker().nodeAt(pixel) == instance;
        window.change([](Settings& settings) { settings.showsMarkers = false; });
        const bool isDrawn = differenceOf(marked, window.picture().copy(around)) > 5;
        window.change([](Settings& settings) { settings.showsMarkers = true; });
        CHECK(isPicked == isDrawn);
        return isDrawn;
    };
    CHECK(isMarked());
    window.model.editAsOther(
        Add{{share({.key = Key{9}, .kind = Kind::Box, .parent = prefab, .transform = {{-2, 0, 0}}})}});
    CHECK_FALSE(isMarked());
    window.model.editAsOther(Delete{{Key{9}}});
    CHECK(isMarked());
    window.model.editAsOther(Set{{instance}, Field::Visible, false});
    CHECK_FALSE(isMarked());
}
