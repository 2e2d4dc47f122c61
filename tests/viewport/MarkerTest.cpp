#include "tests/support/Scenes.h"
#include "tests/viewport/Window.h"
#include "ui/viewport/Picture.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/viewport/overlay/ReferenceArrows.h"
#include "ui/workspace/Picker.h"

namespace diorama::test {
namespace {

constexpr Key switchType{9000};

Node switchTypeNode() {
    return Node{switchType, Kind::Type, "Switch"}
        .with(Field::Color, red)
        .with(Field::Fields, Properties::fromJson(R"({"next": {"type": "node"}})").value());
}

Properties pointingAt(quint64 key) {
    return Properties::fromJson(R"({"next": {"node": )" + QByteArray::number(key) + "}}").value();
}

Node switchAt(quint64 key, glm::vec3 position) {
    return Node{Key{key}, Kind::Marker, "Switch", noKey, double(key), {position}}.with(Field::Type,
                                                                                       switchType);
}

} // namespace

TEST_CASE("a marker follows its type's colour, and is picked by its label") {
    Window window(sceneOf({switchTypeNode(), switchAt(1, {0, 0, 0})}));
    CHECK(countOf(window.picture(), Qt::red) > 100);
    window.model.editAsOther(Set{{switchType}, Field::Color, green});
    CHECK(countOf(window.picture(), Qt::red) == 0);
    const QImage before = window.picture();
    CHECK(countOf(before, Qt::green) > 100);
    CHECK(window.workspace.picker().nodeAt(window.pixelOf({0, 0, 0}) + QPoint(10, 26)) == Key{1});
    window.model.editAsOther(Set{{Key{1}}, Field::Name, QString("<b>Lever</b>")});
    CHECK(window.picture() != before);
    window.workspace.view().setHidden({.types = {switchType}});
    CHECK(countOf(window.picture(), Qt::green) == 0);
}

TEST_CASE("the badges outside an opened prefab are dimmed, and those inside are not") {
    constexpr Key prefab{50};
    Window window(sceneOf({switchTypeNode(),
                           switchAt(1, {-2, 0, 0}),
                           {prefab, Kind::Prefab, "Lever"},
                           switchAt(51, {2, 0, 0}).with(Field::Parent, prefab).with(Field::Color, green),
                           Node{Key{2}, Kind::Instance, "Lever"}.with(Field::Prefab, prefab)}));
    CHECK(countOf(window.picture(), Qt::red) > 100);
    window.workspace.previews().open({Key{2}});
    CHECK(countOf(window.picture(), Qt::red) == 0);
    CHECK(countOf(window.picture(), Qt::green) > 100);
    CHECK(window.workspace.picker().nodeAt(window.pixelOf({2, 0, 0})) == Key{51});
    CHECK(window.workspace.picker().nodeAt(window.pixelOf({-2, 0, 0})) == noKey);
}

TEST_CASE("a volume tints what is behind it and not what is in front, and no saved picture has it") {
    const Node wall = box(2, "Wall", noKey, {{1, 0, 2}}).with(Field::Color, blue);
    const Scene scene = sceneOf(
        {wall,
         Node{Key{1}, Kind::Volume, "Zone"}.with(Field::Size, glm::vec3(3, 3, 1)).with(Field::Color, red)});
    Window window(scene);
    const QImage tinted = window.picture();
    window.workspace.view().setHidden({.volumes = true});
    const QImage plain = window.picture();
    const auto greenLostAt = [&](glm::dvec3 place) {
        const QPoint pixel = window.pixelOf(place) * window.viewport.devicePixelRatio();
        return plain.pixelColor(pixel).green() - tinted.pixelColor(pixel).green();
    };
    CHECK(greenLostAt({-1, 0.7, 0.5}) > 5);
    CHECK(std::abs(greenLostAt({1, 0.3, 0.5})) < 3);
    const ViewCamera& camera = window.workspace.view().camera();
    CHECK(renderPicture(scene, {64, 48}, camera).value() ==
          renderPicture(sceneOf({wall}), {64, 48}, camera).value());
}

TEST_CASE("a reference has an arrow that follows a drag, and a strong one for the selection") {
    Window window(sceneOf({switchTypeNode(), switchAt(1, {-2, 1, 0}), switchAt(2, {2, 1, 0})}));
    const auto around = [&](glm::dvec3 place) {
        const QPoint pixel = window.pixelOf(place) * window.viewport.devicePixelRatio();
        return window.picture().copy(QRect(pixel - QPoint(3, 3), QSize(7, 7)));
    };
    const QImage bare = around({0, 1, 0});
    window.model.editAsOther(Set{{Key{1}}, Field::Properties, pointingAt(2)});
    CHECK(around({0, 1, 0}) != bare);
    CHECK(countOf(around({0, 1, 0}), drawing::selectionColor) == 0);
    window.change([](Settings& settings) { settings.showsReferences = false; });
    CHECK(around({0, 1, 0}) == bare);

    window.workspace.selection().set({Key{GENERATE(1U, 2U)}});
    CHECK(countOf(around({0, 1, 0}), drawing::selectionColor) > 0);
    window.workspace.previews().show(Set{{Key{2}}, Field::Position, glm::vec3(2, -2, 0)});
    CHECK(countOf(around({0, 1, 0}), drawing::selectionColor) == 0);
    CHECK(countOf(around({0, -0.5, 0}), drawing::selectionColor) > 0);
}

TEST_CASE("of many references, only those of the selection and of the nearest markers are drawn") {
    using drawing::ReferenceArrows;
    Scene scene = sceneOf({switchTypeNode()});
    QList<Key> all;
    for (quint64 key = 1; key <= 1200; ++key) {
        scene.put(share(switchAt(key, {}).with(Field::Properties, pointingAt(key + 1))));
        all.append(Key{key});
    }
    ReferenceArrows arrows(scene);
    const std::set<ReferenceArrows::Link> expected{{Key{6}, Key{7}}, {Key{7}, Key{8}}, {Key{1}, Key{2}}};
    CHECK((arrows.linksToDraw({Key{7}}, {Key{1}}) == expected));
    CHECK(arrows.linksToDraw(all, all).size() == 2 * drawing::maxReferenceArrows);

    const Scene before = scene;
    scene.put(share(switchTypeNode().with(Field::Fields, Properties())));
    arrows.follow(scene, difference(before, scene));
    CHECK(arrows.linksToDraw(all, all).empty());
}

} // namespace diorama::test
