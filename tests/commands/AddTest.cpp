#include "tests/workspace/Desk.h"

namespace diorama::test {

TEST_CASE("a new light hangs overhead, and a new camera stands at eye height and faces as the view does") {
    const auto [id, name, position, degrees] = GENERATE(table<QString, QString, QString, QString>({
        {"add.group", "Group", "0 0 0", "0 0 0"},
        {"add.pointLight", "Point light", "0 2.5 0", "0 0 0"},
        {"add.spotLight", "Spot light", "0 2.5 0", "-90 0 0"},
        {"add.directionalLight", "Directional light", "0 2.5 0", "-50 0 0"},
        {"add.camera", "Camera", "0 1.6 0", "0 40 0"},
    }));
    Desk desk{Scene()};
    desk.camera().setViewpoint(
        {.target = {0, 0, 0}, .orientation = glm::dquat(rotationFromDegrees({-30, 40.2, 0}))});
    desk.run(id);

    CHECK(desk.where(name) == position);
    CHECK(spelled(degreesOf(desk.node(name).transform.rotation)) == degrees);
}

} // namespace diorama::test
