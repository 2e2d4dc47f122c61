#include "tests/support/Solids.h"
#include "core/geometry/solids/Face.h"
#include "core/geometry/solids/ShapeMesh.h"
#include "core/geometry/solids/SolidMesh.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

const std::vector<Kind> flatSidedKinds{Kind::Box, Kind::Box, Kind::Wedge, Kind::Stairs};
const std::vector<Kind> solidKinds{Kind::Box,  Kind::Wedge, Kind::Stairs, Kind::Cylinder,
                                   Kind::Cone, Kind::Arch,  Kind::Sphere};

Solid boxAt(glm::vec3 size, glm::vec3 position) {
    return {{Kind::Box, size}, glm::translate(glm::dmat4(1), glm::dvec3(position))};
}

Solid wallWith(std::vector<Solid> cuts) {
    return {.shape = {Kind::Box, {4, 3, 0.2F}}, .cuts = std::move(cuts)};
}

Soup surfaceOf(const Solid& solid) {
    const std::optional<Mesh> mesh = meshOfSolid(solid);
    REQUIRE(mesh);
    return soupOf(*mesh);
}

double boxVolumeOf(const Shape& shape) {
    return double(shape.size.x) * shape.size.y * shape.size.z;
}

QStringList partNamesOf(const Mesh& mesh) {
    QStringList names;
    for (const MeshPart& part : mesh.parts) {
        CHECK(part.indexCount > 0);
        names.append(part.material.name);
    }
    return names;
}

/// Tries every triple of corners for a face, so it is only for small hulls.
double volumeOfHull(const Hull& hull) {
    Solid solid{{Kind::Box, glm::vec3(8)}};
    for (size_t triple = 0; triple < hull.size() * hull.size() * hull.size(); ++triple) {
        const glm::dvec3 a = hull[triple % hull.size()];
        const glm::dvec3 b = hull[triple / hull.size() % hull.size()];
        const glm::dvec3 c = hull[triple / hull.size() / hull.size()];
        const glm::dvec3 out = glm::normalize(glm::cross(b - a, c - a));
        if (std::ranges::all_of(hull, [&](glm::dvec3 point) { return glm::dot(point - a, out) < 1e-5; })) {
            const glm::dvec3 along = glm::normalize(b - a);
            const glm::dmat4 placement({along, 0}, {glm::cross(out, along), 0}, {out, 0},
                                       {a + out * 16.0, 1});
            solid.cuts.push_back({{Kind::Box, glm::vec3(32)}, placement});
        }
    }
    return volumeOf(surfaceOf(solid));
}

} // namespace

TEST_CASE("a door that is flush with the floor and as thick as its wall leaves no skin") {
    const float error = GENERATE(0.0F, 3e-5F, -3e-5F);
    const Soup wall = surfaceOf(wallWith({boxAt({1, 2, 0.2F}, {0.3F, -0.5F + error, error})}));
    CHECK(countOpenEdges(wall) == 0);
    CHECK(volumeOf(wall) == Approx((12 - 2) * 0.2).epsilon(1e-4));
    CHECK(areaOf(wall) == Approx(2 * (12 - 2) + (14 + 4) * 0.2).epsilon(1e-4));
}

TEST_CASE("boxes on a grid leave exactly the volume and the area of the cells that are left") {
    constexpr int cells = 6;
    for (unsigned seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        RandomSolids random(seed, {Kind::Box});
        Solid solid{{Kind::Box, glm::vec3(cells * 0.1F)}};
        std::set<std::array<int, 3>> left;
        for (int cell = 0; cell < cells * cells * cells; ++cell) {
            left.insert({cell % cells, cell / cells % cells, cell / cells / cells});
        }
        for (int count = 1 + random.below(10); count > 0; --count) {
            const glm::ivec3 low{random.below(cells + 1) - 1, random.below(cells + 1) - 1,
                                 random.below(cells + 1) - 1};
            const glm::ivec3 span{1 + random.below(4), 1 + random.below(4), 1 + random.below(4)};
            solid.cuts.push_back(boxAt(glm::vec3(span) * 0.1F, glm::vec3(2 * low + span - cells) * 0.05F));
            std::erase_if(left, [&](const std::array<int, 3>& cell) {
                const glm::ivec3 at(cell[0], cell[1], cell[2]);
                return glm::clamp(at, low, low + span - 1) == at;
            });
        }
        int openSides = 0;
        for (const std::array<int, 3>& cell : left) {
            for (size_t side = 0; side < 6; ++side) {
                std::array<int, 3> neighbour = cell;
                neighbour[side / 2] += side % 2 == 0 ? 1 : -1;
                openSides += left.contains(neighbour) ? 0 : 1;
            }
        }
        const Soup soup = surfaceOf(solid);
        REQUIRE(countOpenEdges(soup) == 0);
        REQUIRE(countFlatTriangles(soup, 1e-3) == 0);
        REQUIRE(volumeOf(soup) == Approx(double(left.size()) * 0.001).margin(1e-6));
        REQUIRE(areaOf(soup) == Approx(openSides * 0.01).margin(1e-5));
    }
}

TEST_CASE("flush, overlapping, turned and mirrored cuts leave a closed surface with no inner faces") {
    for (unsigned seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        const Solid solid = RandomSolids(seed, flatSidedKinds).solid(6);
        const SolidFormula formula(solid);
        const Soup soup = surfaceOf(solid);
        REQUIRE(countOpenEdges(soup) == 0);
        REQUIRE(countFlatTriangles(soup, 1e-6) == 0);
        // Welding may move a sliver that is thinner than the tolerance.
        REQUIRE(formula.strayArea(soup) <= 1e-3 * areaOf(soup));
        REQUIRE(volumeOf(soup) / boxVolumeOf(solid.shape) == Approx(formula.filledShare(2000)).margin(0.02));
    }
}

TEST_CASE("round shapes cut and are cut") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Solid solid = RandomSolids(seed, solidKinds).solid(3);
        const Soup soup = surfaceOf(solid);
        REQUIRE(countOpenEdges(soup) == 0);
        REQUIRE(countFlatTriangles(soup, 1e-7) == 0);
        REQUIRE(volumeOf(soup) / boxVolumeOf(solid.shape) ==
                Approx(SolidFormula(solid).filledShare(2000)).margin(0.025));
    }
}

TEST_CASE("a round shape has the same surface and the same picture from its pieces as uncut") {
    const Kind kind = GENERATE(Kind::Box, Kind::Sphere, Kind::Cylinder, Kind::Cone, Kind::Wedge);
    CAPTURE(nameOf(kind));
    const glm::vec3 size(3, 2, 0.5);
    const Mesh& unit = *meshOf(kind);
    const Mesh carved = meshOfSolid({{kind, size}}).value();
    CHECK(volumeOf(soupOf(carved)) == Approx(volumeOf(soupOf(unit)) * 3).epsilon(1e-5));
    for (const Vertex& vertex : carved.vertices) {
        const bool isOnAxis = std::hypot(vertex.position.x, vertex.position.z) < 1e-5F;
        const bool isFound = std::ranges::any_of(unit.vertices, [&](const Vertex& other) {
            const UvAxes& axes = unit.uvAxes[size_t(&other - unit.vertices.data())];
            return glm::distance(other.position * size, vertex.position) < 1e-4F &&
                   glm::distance(repeatedUv(other.uv, axes, size), vertex.uv) < 1e-3F &&
                   glm::distance(glm::normalize(other.normal / size), vertex.normal) < 1e-3F;
        });
        REQUIRE((isFound || isOnAxis));
    }
}

TEST_CASE("a picture repeats once a metre on each face of a sized box") {
    const Mesh& box = *meshOf(Kind::Box);
    const glm::vec3 size(4, 3, 0.2F);
    for (size_t index = 0; index < box.indices.size(); ++index) {
        const quint32 from = box.indices[index];
        const quint32 to = box.indices[index / 3 * 3 + (index + 1) % 3];
        const auto uvAt = [&](quint32 at) { return repeatedUv(box.vertices[at].uv, box.uvAxes[at], size); };
        CHECK(glm::distance(uvAt(from), uvAt(to)) ==
              Approx(glm::distance(box.vertices[from].position * size, box.vertices[to].position * size)));
    }
}

TEST_CASE("wedges, stairs and arches fill their box and have their volume") {
    using std::numbers::pi;
    const glm::vec3 size(2, 3, 0.5);
    const auto [shape, area] = GENERATE_COPY(table<Shape, double>({
        {{Kind::Wedge, size}, 3},
        {{Kind::Stairs, size, 1}, 6},
        {{Kind::Stairs, size, 10}, 6 * 0.55},
        {{Kind::Stairs, size, 256}, 6 * 257.0 / 512},
        {{Kind::Arch, size, 0, {0.25F, 0, 64}}, 2 * 2 * 0.25 + pi / 2 * (1 - 0.75 * 0.75)},
        {{Kind::Arch, size, 0, {0.25F, 0, 63, true}}, 6 - 2 * 1.5 - pi / 2 * 0.75 * 0.75},
        {{Kind::Arch, size, 0, {5, 0.5F, 64}}, 2 * 2.5 + pi / 2 * 0.5},
        {{Kind::Arch, size, 0, {5, 1, 2}}, 2 * 2 + 1},
    }));
    CAPTURE(nameOf(shape.kind), area);
    const Mesh mesh = meshOfSolid({shape}).value();
    CHECK(glm::distance(mesh.bounds.min, glm::dvec3(size) / -2.0) < 1e-6);
    CHECK(glm::distance(mesh.bounds.max, glm::dvec3(size) / 2.0) < 1e-6);
    CHECK(countOpenEdges(soupOf(mesh)) == 0);
    CHECK(volumeOf(soupOf(mesh)) == Approx(area * 0.5).epsilon(1e-3));
}

TEST_CASE("each named face is a part, and all that is cut is one more") {
    for (Kind kind : allKinds) {
        if (isShape(kind)) {
            CAPTURE(nameOf(kind));
            QStringList names;
            std::ranges::transform(facesOf(kind), std::back_inserter(names),
                                   [](Face face) { return nameOf(face); });
            CHECK(partNamesOf(stretchableMesh({kind, glm::vec3(1), 4, {0.2F, 0, 12}}, Faces::Apart)) ==
                  names);
        }
    }
    const Mesh wall = meshOfSolid(wallWith({boxAt({1, 1, 1}, {2, 0, 0})})).value();
    CHECK(partNamesOf(wall) == QStringList{"top", "bottom", "front", "back", "left", "right", "cut"});
    CHECK(wall.vertices[wall.indices[wall.parts[2].firstIndex]].normal == glm::vec3(0, 0, 1));
}

TEST_CASE("a cut that removes everything, and sizes of zero, are harmless") {
    const Kind kind = GENERATE(from_range(solidKinds));
    CAPTURE(nameOf(kind));
    const auto shapeOf = [&](glm::vec3 size) { return Shape{kind, size, 5, {0.2F, 0, 12}}; };
    CHECK(meshOfSolid({.shape = shapeOf({1, 2, 3}), .cuts = {boxAt({1, 2, 3}, {})}}).value().parts.empty());
    CHECK(meshOfSolid({.shape = shapeOf({1, 2, 3}), .cuts = {{shapeOf({1, 2, 3})}}}).value().parts.empty());
    for (glm::vec3 flat :
         {glm::vec3(0), glm::vec3(1, 0, 1), glm::vec3(0, 1, 0), glm::vec3(1e-30F, 1e6F, 1)}) {
        const Mesh mesh = meshOfSolid({.shape = shapeOf(flat), .cuts = {boxAt(glm::vec3(0.1F), {})}}).value();
        CHECK(std::ranges::all_of(mesh.vertices, [](const Vertex& each) {
            return std::isfinite(glm::length(each.position) + glm::length(each.normal) +
                                 glm::length(each.uv));
        }));
        CHECK(volumeOf(surfaceOf(wallWith({{shapeOf(flat)}}))) == Approx(2.4));
        CHECK(volumeOf(surfaceOf(wallWith(
                  {{shapeOf({1, 1, 1}), glm::scale(glm::dmat4(1), glm::dvec3(flat))}}))) == Approx(2.4));
    }
}

TEST_CASE("the convex pieces of a cut solid have its volume") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        const Solid solid = RandomSolids(seed, {Kind::Box, Kind::Wedge}).solid(2);
        const std::vector<Hull> hulls = hullsOfSolid(solid).value();
        double volume = 0;
        for (const Hull& hull : hulls) {
            volume += volumeOfHull(hull);
        }
        CHECK(volume == Approx(volumeOf(surfaceOf(solid))).margin(2e-3));
    }
    CHECK(hullsOfSolid(wallWith({boxAt({1, 2, 1}, {0, -0.5F, 0})})).value().size() == 3);
}

TEST_CASE("cuts that would make a lattice of tens of thousands of cells are given up") {
    Solid solid{{Kind::Box, glm::vec3(10)}};
    for (int cut = 0; cut < maxCutsInShape; ++cut) {
        glm::vec3 size(11);
        glm::vec3 position(0);
        size[cut % 3] = 0.05F;
        position[cut % 3] = float(cut) * 0.075F - 4.8F;
        solid.cuts.push_back(boxAt(size, position));
    }
    CHECK_FALSE(meshOfSolid(solid));
    CHECK_FALSE(hullsOfSolid(solid));
}

} // namespace diorama::test
