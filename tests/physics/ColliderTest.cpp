#include "core/evaluate/Evaluator.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/physics/Colliders.h"
#include "core/physics/ConvexHull.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <glm/gtc/quaternion.hpp>

#include <numbers>
#include <random>

namespace diorama::test {
namespace {

Node colliding(const Node& node, const char* collision) {
    return node.with(Field::Collision, QString(collision));
}

std::optional<PlacedCollider> colliderIn(const Scene& shown, Key key, Colliders& colliders) {
    const Node& node = *shown.find(key);
    return colliders.of(node, collisionOfSurface(shown, node),
                        placedMesh(node, worldMatrix(shown, key), meshOfShape(node)));
}

PlacedCollider firstColliderOf(const Scene& stored) {
    Colliders colliders;
    const auto placed = colliderIn(shownScene(stored), Key{1}, colliders);
    REQUIRE(placed);
    return *placed;
}

/// Calls `visit(a, b, c)` with the corners of each triangle.
void forEachTriangleOf(const Mesh& mesh, const auto& visit) {
    const auto at = [&](size_t index) { return glm::dvec3(mesh.vertices[mesh.indices[index]].position); };
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        visit(at(first), at(first + 1), at(first + 2));
    }
}

double roomOf(const PlacedCollider& placed) {
    double room = 0;
    for (const auto& piece : placed.collider->pieces()) {
        forEachTriangleOf(*piece, [&](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
            room += glm::dot(a, glm::cross(b, c)) / 6;
        });
    }
    return room * std::abs(glm::determinant(placed.matrix));
}

/// Behind every face, which is inside only if the piece is convex.
bool isBehindAllFaces(const Mesh& piece, glm::dvec3 point, double slack = 0) {
    bool isBehind = true;
    forEachTriangleOf(piece, [&](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
        const glm::dvec3 normal = glm::cross(b - a, c - a);
        isBehind = isBehind && glm::dot(normal, point - a) <= slack * glm::length(normal);
    });
    return isBehind;
}

bool holdsPoint(const PlacedCollider& placed, glm::dvec3 point) {
    const glm::dvec3 own = glm::inverse(placed.matrix) * glm::dvec4(point, 1);
    return std::ranges::any_of(placed.collider->pieces(),
                               [&](const auto& piece) { return isBehindAllFaces(*piece, own); });
}

} // namespace

TEST_CASE("colliders: a convex wall keeps its doorway, and a box closes it") {
    const Transform pose{{3, 1, -2}, glm::angleAxis(0.7F, glm::normalize(glm::vec3(1, 2, 3))), {-1, 2, 0.5}};
    const Node wall = box(1, "Wall", noKey, pose)
                          .with(Field::Size, glm::vec3(4, 3, 1))
                          .with(Field::Centre, glm::vec3(1, 0, 0));
    const Node doorway = box(2, "Doorway", Key{1}, {{0, -0.5, 0}})
                             .with(Field::Size, glm::vec3(1, 2, 2))
                             .with(Field::Cut, true);
    const PlacedCollider convex = firstColliderOf(sceneOf({colliding(wall, "convex"), doorway}));
    const PlacedCollider whole = firstColliderOf(sceneOf({colliding(wall, "box"), doorway}));
    CHECK(convex.collider->form() == Collision::Convex);
    CHECK(roomOf(convex) == Approx(12 - 2));
    CHECK(roomOf(whole) == Approx(12));

    std::mt19937 random(1);
    std::uniform_real_distribution<double> along(-1, 1);
    for (int count = 0; count < 300; ++count) {
        const glm::dvec3 own{1 + 2.5 * along(random), 2 * along(random), 0.7 * along(random)};
        const bool isInWall = std::abs(own.x - 1) < 2 && std::abs(own.y) < 1.5 && std::abs(own.z) < 0.5;
        const bool isInDoorway = std::abs(own.x) < 0.5 && own.y < 0.5;
        const glm::dvec3 point = pose.matrix() * glm::dvec4(own, 1);
        CHECK(holdsPoint(convex, point) == (isInWall && !isInDoorway));
        CHECK(holdsPoint(whole, point) == isInWall);
    }
}

TEST_CASE("colliders: convex shapes have the volumes of their formulas") {
    const auto roomOfKind = [](Kind kind) {
        Node node = colliding(box(1, "Shape").as(kind).with(Field::Size, glm::vec3(2, 3, 4)), "convex");
        return roomOf(firstColliderOf(sceneOf({kind == Kind::Stairs ? node.with(Field::Steps, 4) : node})));
    };
    CHECK(roomOfKind(Kind::Box) == Approx(24));
    CHECK(roomOfKind(Kind::Wedge) == Approx(12));
    CHECK(roomOfKind(Kind::Stairs) == Approx(24 * (1 + 2 + 3 + 4) / 16.0));
    CHECK(roomOfKind(Kind::Cylinder) == Approx(24 * std::numbers::pi / 4).epsilon(0.02));
    CHECK(roomOfKind(Kind::Cone) == Approx(24 * std::numbers::pi / 12).epsilon(0.02));
    CHECK(roomOfKind(Kind::Sphere) == Approx(24 * std::numbers::pi / 6).epsilon(0.03));
}

TEST_CASE("colliders: a mesh's hull holds all of it, and fills its hole") {
    const Mesh& torus = *meshOf(Kind::Torus);
    const std::optional<Mesh> hull = convexHullOf(torus);
    REQUIRE(hull);
    CHECK(hull->vertices.size() <= maxHullCorners);
    CHECK(isBehindAllFaces(*hull, glm::dvec3(0)));
    CHECK_FALSE(isBehindAllFaces(*hull, {0.45, 0, 0.45}));
    CHECK(std::ranges::all_of(torus.vertices, [&](const Vertex& vertex) {
        return isBehindAllFaces(*hull, vertex.position, 0.01);
    }));
}

TEST_CASE("colliders: what is flat, and a road, collide as meshes") {
    CHECK_FALSE(convexHullOf(std::vector<glm::vec3>{{0, 0, 0}, {1, 1, 0}, {1, 1, 1}, {0, 0, 1}}));
    CHECK_FALSE(convexHullOf(std::vector<glm::vec3>(5, glm::vec3(1))));
    CHECK(firstColliderOf(sceneOf({colliding(box(1, "Floor").as(Kind::Plane), "convex")})).collider->form() ==
          Collision::Mesh);
    const Node road = box(1, "Road").as(Kind::Path).with(Field::Carries, QString("road"));
    CHECK(firstColliderOf(sceneOf({colliding(road, "box"), box(2, "A", Key{1}).as(Kind::Point),
                                   box(3, "B", Key{1}, {{5, 0, 5}}).as(Kind::Point)}))
              .collider->form() == Collision::Mesh);
}

TEST_CASE("colliders: they are inherited, shared, and forgotten when nobody asks") {
    const Scene shown =
        shownScene(sceneOf({colliding(box(1, "House").as(Kind::Group), "convex"), box(2, "Wall", Key{1}),
                            box(3, "Beam", Key{1}, {{1, 2, 3}}).with(Field::Size, glm::vec3(9, 1, 1)),
                            colliding(box(4, "Flag", Key{1}), "none"), box(5, "Tree")}));
    Colliders colliders;
    CHECK(colliderIn(shown, Key{2}, colliders).value().collider ==
          colliderIn(shown, Key{3}, colliders).value().collider);
    CHECK_FALSE(colliderIn(shown, Key{4}, colliders));
    CHECK_FALSE(colliderIn(shown, Key{5}, colliders));
    for (int count = 0; count < 1000; ++count) {
        colliders.of(box(9, "Model"), Collision::Mesh, {std::make_shared<const Mesh>(*meshOf(Kind::Box))});
    }
    CHECK(colliders.size() < 200);
}

} // namespace diorama::test
