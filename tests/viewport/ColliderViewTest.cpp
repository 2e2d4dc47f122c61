#include "tests/viewport/Window.h"
#include "ui/viewport/batching/CollidersInView.h"

namespace diorama::test {

TEST_CASE("the overlay of collision shows a box around a ball, and follows an Edit of its parent") {
    Studio studio;
    const Key group = studio.add(Kind::Group);
    studio.add(Kind::Sphere, {.scale = glm::vec3(2)},
               {{Field::Parent, group}, {Field::Color, Color{0, 0, 0}}});
    studio.darken();
    Window window(studio.scene);
    window.change([](Settings& settings) {
        settings.showsGrid = false;
        settings.showsColliders = true;
    });
    const auto colorOn = [&](glm::dvec3 place) {
        return window.picture().pixelColor(window.pixelOf(place) * window.viewport.devicePixelRatio());
    };
    const glm::dvec3 onBall(0.1, 0.1, 1);
    const glm::dvec3 besideBall(0.85, 0.85, 1);
    const QColor plain = colorOn(onBall);
    const QColor sky = colorOn(besideBall);

    window.model.editAsOther(Set{{group}, Field::Collision, QString("box")});
    CHECK(colorOn(besideBall).red() > sky.red() + 30);
    window.model.editAsOther(Set{{group}, Field::Collision, QString("convex")});
    CHECK(colorOn(besideBall).red() < sky.red() + 10);
    const QColor tinted = colorOn(onBall);
    CHECK(tinted.green() > tinted.red() + 30);
    window.change([](Settings& settings) { settings.showsColliders = false; });
    CHECK(colorOn(onBall).green() < plain.green() + 10);
}

TEST_CASE("the overlay of collision keeps to its limits, and says so") {
    Studio studio;
    for (size_t index = 0; index <= drawing::maxShownColliders; ++index) {
        studio.add(Kind::Sphere, {{0, 0, -0.001 * double(index)}}, {{Field::Collision, QString("mesh")}});
    }
    SoloModel model(studio.scene);
    Workspace workspace(model);
    ShownColliders colliders(workspace);
    const QSize size(320, 240);
    const auto found = drawing::CollidersInView::of(
        workspace, colliders,
        drawing::Frustum::of({.target = {0, 0, 0}, .orientation = facing(0, 0), .distance = 6}, size,
                             {{0, 0}, size}, {glm::dvec3(-5), glm::dvec3(5)}));
    CHECK(found.whole.size() + found.cornersOnly.size() == drawing::maxShownColliders);
    CHECK(std::ssize(found.whole) * meshOf(Kind::Sphere)->triangleCount() <= drawing::maxColliderTriangles);
    CHECK(found.whole.front().matrix[3].z == 0);
    CHECK(found.legend(size).labels.last().text.startsWith("Only the largest"));
}

} // namespace diorama::test
