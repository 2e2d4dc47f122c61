#include "core/formats/Summary.h"
#include "tests/formats/Placed.h"
#include "tests/support/Scenes.h"
#include "tests/support/Solids.h"

namespace diorama::test {
namespace {

Node nodeOf(quint64 key, Key parent, const Shape& shape, const Transform& transform) {
    Node node = box(key, "Solid", parent, transform).as(shape.kind).with(Field::Size, shape.size);
    if (shape.kind == Kind::Stairs) {
        node.set(Field::Steps, shape.steps);
    }
    return node.with(Field::Cut, parent != noKey);
}

Package exportedAs(const QString& suffix, const Scene& scene) {
    const Folder folder;
    Package package;
    package.scene = scene;
    REQUIRE(writePackage(folder.path("solid." + suffix), package));
    return readWell(folder.path("solid." + suffix));
}

/// In the world, and facing outwards also under a mirror.
Soup soupIn(Package package) {
    Soup soup;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        const StoredMesh* mesh = package.mesh(node);
        for (const StoredPart& part : mesh ? mesh->parts : std::vector<StoredPart>()) {
            for (size_t first = 0; first < part.indices.size(); first += 3) {
                const auto at = [&](size_t corner) -> glm::dvec3 {
                    return world * glm::dvec4(part.positions[part.indices[first + corner]], 1);
                };
                soup.push_back(glm::determinant(world) < 0 ? std::array{at(0), at(2), at(1)}
                                                           : std::array{at(0), at(1), at(2)});
            }
        }
    });
    return soup;
}

} // namespace

TEST_CASE("exported solids are closed, have no inner faces, and have the volume of their formulas") {
    const QString suffix = GENERATE("glb", "obj", "stl");
    for (unsigned seed = 0; seed < 25; ++seed) {
        CAPTURE(suffix, seed);
        RandomSolids random(seed, {Kind::Box, Kind::Box, Kind::Wedge, Kind::Stairs});
        const auto anyTransform = [&] {
            const auto [position, rotation, scale] = random.pose();
            return Transform{position, rotation, scale};
        };
        const Transform place = anyTransform();
        Solid solid{random.shape(8), place.matrix()};
        Scene scene = sceneOf({nodeOf(1, noKey, solid.shape, place), box(99, "Far", noKey, {{9, 0, 0}})});
        for (int cuts = random.below(6); cuts > 0; --cuts) {
            const Transform within = anyTransform();
            solid.cuts.push_back({random.shape(5), within.matrix()});
            scene.put(share(nodeOf(1 + solid.cuts.size(), Key{1}, solid.cuts.back().shape, within)));
        }
        Soup soup = soupIn(exportedAs(suffix, scene));
        // The far box keeps the file from being empty when the cuts leave nothing.
        REQUIRE(std::erase_if(soup, [](const auto& corners) { return corners[0].x > 8; }) == 12);
        const SolidFormula formula(solid);
        const glm::dvec3 size = solid.shape.size;
        REQUIRE(countOpenEdges(soup) == 0);
        REQUIRE(formula.strayArea(soup) <= 1e-3 * areaOf(soup));
        REQUIRE(volumeOf(soup) / (size.x * size.y * size.z) ==
                Approx(formula.filledShare(2000)).margin(0.02));
    }
}

TEST_CASE("a size is in the exported mesh, and stretches neither a child nor a picture") {
    const Scene scene =
        sceneOf({box(1, "Wall").with(Field::Size, glm::vec3(4, 3, 2)), box(2, "Sign", Key{1}, {{5, 0, 0}})});
    Package read = exportedAs("glb", scene);
    const Bounds bounds = summarize(read).bounds;
    CHECK(bounds.min == glm::dvec3(-2, -1.5, -1));
    CHECK(bounds.max == glm::dvec3(5.5, 1.5, 1));

    const StoredPart wall = partsNamed(read, "Wall").front();
    for (size_t index = 0; index < wall.positions.size(); ++index) {
        if (wall.normals[index].z > 0.5F) {
            CHECK(wall.uvs[index] == glm::vec2(wall.positions[index].x + 2, -0.5F - wall.positions[index].y));
        }
    }
}

TEST_CASE("a cut is not counted or exported, and one that cuts nothing is told of") {
    Package package;
    package.scene = sceneOf({box(1, "Wall"), box(2, "Half", Key{1}, {{0.5, 0, 0}}).with(Field::Cut, true),
                             box(3, "Stray", noKey, {{9, 9, 9}}).with(Field::Cut, true)});
    package.evaluate();
    const Summary summary = summarize(package);
    CHECK(summary.meshNodes == 1);
    CHECK(summary.triangles == 12);
    CHECK(summary.bounds.max == glm::dvec3(0, 0.5, 0.5));
    CHECK(mentions(noticesOf(package), "“Stray” cuts nothing"));
}

} // namespace diorama::test
