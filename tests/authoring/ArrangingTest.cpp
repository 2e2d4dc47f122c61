#include "core/authoring/Arranging.h"
#include "core/assets/MeshAssembly.h"
#include "core/authoring/Moving.h"
#include "tests/authoring/Results.h"

namespace diorama::test {
namespace {

/// Along X they reach from -0.5 to 0.5, from 1 to 3, and from 9.5 to 10.5. B's parent doubles it.
Scene threeBoxes() {
    Node parent = box(4, "Parent", noKey, {.position = {0, 1, 0}, .scale = {2, 2, 2}});
    parent.kind = Kind::Group;
    return sceneOf({box(1, "A"), parent, box(2, "B", Key{4}, {{1, 2, 0}}), box(3, "C", noKey, {{10, 0, 0}})});
}

const QList<Key> allThree{Key{1}, Key{2}, Key{3}};

/// A model whose surface rises from the origin to (4, 4), and is 4 wide along Z.
Node ramp(const Transform& transform = {}) {
    Node node = box(9, "Ramp", noKey, transform);
    node.kind = Kind::Mesh;
    return node.with(Field::Mesh,
                     MeshRef{.name = AssetName::of("ramp"), .min = {0, 0, -2}, .max = {4, 4, 2}});
}

std::shared_ptr<const Mesh> rampMesh(const AssetName& name) {
    REQUIRE(name == AssetName::of("ramp"));
    const StoredPart part{.positions = {{0, 0, -2}, {0, 0, 2}, {4, 4, 2}, {4, 4, -2}},
                          .indices = {0, 1, 2, 0, 2, 3}};
    return std::make_shared<const Mesh>(assemble({"Ramp", {part}}));
}

} // namespace

TEST_CASE("aligning lines up sides in the world, whatever the parents") {
    const auto [side, a, b, c] = GENERATE(table<Alignment, QString, QString, QString>({
        {Alignment::Minimum, "0 0 0", "0.5 5 0", "0 0 0"},
        {Alignment::Centre, "5 0 0", "5 5 0", "5 0 0"},
        {Alignment::Maximum, "10 0 0", "9.5 5 0", "10 0 0"},
    }));
    const Scene scene = after(threeBoxes(), aligning(threeBoxes(), allThree, 0, side, {}));
    CHECK(originOf(scene, 1) == a);
    CHECK(originOf(scene, 2) == b);
    CHECK(originOf(scene, 3) == c);
}

TEST_CASE("distributing leaves the ends, and shares out the room between") {
    // The boxes fill 4 of 11 metres, so each gap is 3.5.
    const Scene scene = after(threeBoxes(), distributing(threeBoxes(), {Key{3}, Key{1}, Key{2}}, 0, {}));
    CHECK(originOf(scene, 1) == "0 0 0");
    CHECK(originOf(scene, 2) == "5 5 0");
    CHECK(originOf(scene, 3) == "10 0 0");
}

TEST_CASE("a mirror goes through the middle of all, and names what it distorts") {
    const auto [edit, distorted] = mirroring(threeBoxes(), allThree, 0, {});
    const Scene scene = after(threeBoxes(), edit);
    CHECK(originOf(scene, 1) == "10 0 0");
    CHECK(originOf(scene, 2) == "8 5 0");
    CHECK(scene.find(Key{2})->transform.scale == glm::vec3(-1, 1, 1));
    CHECK(distorted.isEmpty());

    const Scene slanted = sceneOf(
        {box(1, "Parent", noKey, {{}, rotationFromDegrees({0, 30, 0}), {3, 1, 1}}), box(2, "Child", Key{1})});
    CHECK(mirroring(slanted, {Key{2}}, 0, {}).distorted == QList{Key{2}});
}

TEST_CASE("a turn goes about the middle of the origins, or about each one") {
    const Scene scene = threeBoxes();
    const QList<Key> ends{Key{1}, Key{3}};
    const auto turned = [&](Pivot pivot) {
        return after(scene, placing(scene, ends, about(pivot, scene, ends, {.degrees = 90})));
    };
    CHECK(originOf(turned(Pivot::Centre), 1) == "5 0 5");
    CHECK(originOf(turned(Pivot::Centre), 3) == "5 0 -5");
    CHECK(originOf(turned(Pivot::OwnOrigins), 3) == "10 0 0");
    CHECK(inMetres(worldMatrix(turned(Pivot::OwnOrigins), Key{3})[0]) == "0 0 -1");
}

TEST_CASE("a drop lands on a model's triangles, or on its box while the mesh is not at hand") {
    const Scene scene =
        sceneOf({ramp(), box(1, "Crate", noKey, {{2, 10, 0}}), box(2, "Above", noKey, {{2, 20, 0}}),
                 box(3, "Beside", noKey, {{9, -3, 0}})});
    const auto dropped = [&](const MeshLookup& meshes) {
        return after(scene, dropping(scene, allThree, meshes, surfacesOf(scene, meshes)));
    };
    // The highest of the rays is 0.45 to the right of the crate's middle.
    CHECK(originOf(dropped(rampMesh), 1) == "2 2.95 0");
    CHECK(originOf(dropped(rampMesh), 2) == "2 2.95 0");
    CHECK(originOf(dropped(rampMesh), 3) == "9 0.5 0");
    CHECK(originOf(dropped({}), 1) == "2 4.5 0");
}

TEST_CASE("a turned model is measured by its vertices") {
    const Scene scene = sceneOf({ramp({.rotation = rotationFromDegrees({0, 0, -45})})});
    CHECK(inMetres(extentOf(scene, {Key{9}}, rampMesh).size()) == "5.657 0 4");
    CHECK(inMetres(extentOf(scene, {Key{9}}).size()) == "5.657 5.657 4");
}

TEST_CASE("commands pass over the environment and nodes that are gone") {
    const Scene scene = after(threeBoxes(), Set{{environmentKey}, Field::SunIntensity, 2.0F});
    const QList<Key> nothing{environmentKey, Key{77}};
    for (const Edit& edit :
         {aligning(scene, nothing, 0, Alignment::Centre, {}), distributing(scene, nothing, 0, {}),
          dropping(scene, nothing, {}, surfacesOf(scene, {})), mirroring(scene, nothing, 0, {}).edit}) {
        CHECK(after(scene, edit).digest() == scene.digest());
    }
}

} // namespace diorama::test
