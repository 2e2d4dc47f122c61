#include "tests/workspace/Desk.h"

#include <QLineF>

namespace diorama::test {

TEST_CASE("rays, projection and the drawing's matrices agree") {
    Desk desk;
    desk.camera().setOrthographic(GENERATE(false, true));
    const glm::dvec3 point(2, 1.5, -1);
    const QPointF pixel = desk.pixelOf(point);
    const Ray ray = desk.camera().rayThrough(pixel);
    CHECK(spelled(ray.at(glm::distance(ray.origin, point))) == spelled(point));

    const Viewpoint& view = desk.camera().viewpoint();
    const glm::dvec4 clip =
        view.projectionMatrix(desk.camera().aspect()) * view.viewMatrix() * glm::dvec4(point, 1);
    CHECK((clip.x / clip.w + 1) / 2 * desk.camera().size().width() == Approx(pixel.x()));
    CHECK((1 - clip.y / clip.w) / 2 * desk.camera().size().height() == Approx(pixel.y()));
}

TEST_CASE("framing fills the view, and a click finds it, from a teacup to a town") {
    const float size = GENERATE(0.005F, 0.08F, 1.0F, 5000.0F);
    Desk desk(sceneOf({box(1, "Thing", noKey, {.position = {300, 2, -70}, .scale = glm::vec3(size)})}));
    desk.select({"Thing"});
    desk.run(GENERATE("view.frameSelection", "view.frameAll"));

    const Bounds extent = extentOf(desk.workspace, {Key{1}});
    const QRectF view({}, desk.camera().size());
    CHECK(view.contains(desk.pixelOf(extent.min)));
    CHECK(view.contains(desk.pixelOf(extent.max)));
    CHECK(size / desk.camera().metresPerPixel(extent.center()) > view.height() / 4);
    CHECK(desk.camera().viewpoint().nearClip() < desk.camera().viewpoint().distance - size);
    CHECK(desk.workspace.picker().nodeAt(view.center()) == Key{1});
}

TEST_CASE("the six straight views are orthographic until the next orbit") {
    Desk desk;
    const auto [id, forward] = GENERATE(table<const char*, const char*>({{"view.front", "0 0 -1"},
                                                                         {"view.back", "0 0 1"},
                                                                         {"view.right", "-1 0 0"},
                                                                         {"view.left", "1 0 0"},
                                                                         {"view.top", "0 -1 0"},
                                                                         {"view.bottom", "0 1 0"}}));
    desk.run(id);
    CHECK(spelled(desk.camera().viewpoint().forward()) == forward);
    CHECK(desk.action("view.orthographic").isChecked());
    desk.camera().orbit(5, 0, {});
    CHECK_FALSE(desk.action("view.orthographic").isChecked());
    CHECK(desk.steps() == 0);
}

TEST_CASE("a camera set from the view shows that view again") {
    Desk desk;
    desk.camera().setOrthographic(GENERATE(false, true));
    const QPointF before = desk.pixelOf("Right");
    desk.run("view.cameraFromView");
    CHECK(desk.steps() == 1);

    desk.camera().orbit(70, -10, {});
    const Viewpoint elsewhere = desk.camera().viewpoint();
    CHECK(desk.camera().sceneCamera() == noKey);
    desk.run("view.throughCamera");
    CHECK(QLineF(desk.pixelOf("Right"), before).length() < 0.01);
    desk.run("view.throughCamera");
    CHECK(desk.camera().viewpoint() == elsewhere);
}

TEST_CASE("leaving a camera that was entered from far away cuts nothing near it off") {
    Desk desk(sceneOf({ofKind(Kind::Camera, boxAt(1, "Eye", {0, 0, 5})), boxAt(2, "Crate", {0, 0, 0})}));
    desk.camera().setViewpoint({.distance = 1000});
    desk.run("view.throughCamera");
    desk.camera().orbit(5, 0, {});
    REQUIRE(desk.camera().sceneCamera() == noKey);
    CHECK(desk.camera().viewpoint().nearClip() < 0.1);
}

TEST_CASE("looking through a camera follows it until it is deleted") {
    Desk desk(sceneOf({ofKind(Kind::Camera, boxAt(1, "Eye", {0, 2, 5}))}));
    desk.run("view.throughCamera");
    desk.room.editAsOther(Place{{{Key{1}, glm::vec3(4, 2, 5)}}});
    CHECK(spelled(desk.camera().viewpoint().eye()) == "4 2 5");
    desk.room.editAsOther(Delete{{Key{1}}});
    CHECK(desk.camera().sceneCamera() == noKey);
}

} // namespace diorama::test
