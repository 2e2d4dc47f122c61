#include "core/authoring/Authored.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "core/edit/history/History.h"
#include "core/physics/settle/Settling.h"
#include "tests/physics/Course.h"
#include "tests/support/Land.h"
#include "tests/support/Scenes.h"

#include <random>

namespace diorama::test {
namespace {

Node propAt(quint64 key, glm::vec3 position, glm::vec3 degrees = {}, glm::vec3 size = glm::vec3(1),
            Kind kind = Kind::Box) {
    Node node = box(key, "Prop", noKey, {position, rotationFromDegrees(degrees)});
    node.kind = kind;
    return node.with(Field::Size, size);
}

QList<Key> keysUpTo(quint64 last) {
    QList<Key> keys;
    for (quint64 key = 1; key <= last; ++key) {
        keys.append(Key{key});
    }
    return keys;
}

Scene shownOf(const Scene& stored) {
    Evaluator evaluator;
    evaluator.follow(stored);
    return evaluator.shown();
}

/// The shown scene once the Edit has applied.
Scene settled(Scene scene, const QList<Key>& keys, const MeshLookup& meshes = {}) {
    Evaluator evaluator;
    evaluator.follow(scene);
    Result<Settling> settling = Settling::begin(evaluator.shown(), keys, meshes);
    REQUIRE(settling);
    REQUIRE(settling->run());
    CHECK(settling->isAtRest());
    KeySource freshKeys;
    applyIfItFits(scene, {}, storedEdit(evaluator, settling->edit(evaluator), freshKeys).value());
    return shownOf(scene);
}

std::vector<glm::dvec3> verticesOf(const Scene& scene, Key key) {
    const Node& node = *scene.find(key);
    const PlacedMesh placed = placedMesh(node, worldMatrix(scene, key), meshOf(node, {}));
    std::vector<glm::dvec3> points;
    for (const Vertex& vertex : placed.mesh->vertices) {
        points.emplace_back(placed.matrix * glm::dvec4(vertex.position, 1));
    }
    return points;
}

Bounds boxAround(const Scene& scene, quint64 key) {
    Bounds around;
    std::ranges::for_each(verticesOf(scene, Key{key}), [&](glm::dvec3 point) { around.include(point); });
    return around;
}

/// The widest gap between two boxes along any separating axis. It is negative by the depth of an overlap.
double gapBetween(const Scene& scene, Key one, Key other) {
    const auto matrixOf = [&](Key key) {
        return glm::scale(worldMatrix(scene, key), glm::dvec3(scene.find(key)->get<glm::vec3>(Field::Size)));
    };
    const glm::dmat4 a = matrixOf(one);
    const glm::dmat4 b = matrixOf(other);
    const std::array<glm::dvec3, 6> sides{a[0], a[1], a[2], b[0], b[1], b[2]};
    double widest = -1e9;
    for (glm::dvec3 first : sides) {
        for (glm::dvec3 second : sides) {
            if (const glm::dvec3 axis = glm::cross(first, second); glm::length(axis) > 1e-9) {
                double gap = std::abs(glm::dot(glm::dvec3(a[3] - b[3]), axis));
                for (glm::dvec3 side : sides) {
                    gap -= std::abs(glm::dot(side, axis)) / 2;
                }
                widest = std::max(widest, gap / glm::length(axis));
            }
        }
    }
    return widest;
}

/// No two of the boxes overlap, and a chain of contacts leads from each to the plane y = 0.
void checkHeap(const Scene& scene, const QList<Key>& keys, double leeway) {
    QList<Key> held;
    for (Key key : keys) {
        const double base = boxAround(scene, quint64(key)).min.y;
        CHECK(base > -leeway);
        held += base < leeway ? QList{key} : QList<Key>();
    }
    for (qsizetype index = 0; index < held.size(); ++index) {
        double least = 0;
        for (Key key : keys) {
            const double gap = key == held[index] ? 1e9 : gapBetween(scene, key, held[index]);
            least = std::min(least, gap);
            held += gap < leeway && !held.contains(key) ? QList{key} : QList<Key>();
        }
        CHECK(least > -leeway);
    }
    CHECK(held.size() == keys.size());
}

} // namespace

TEST_CASE("a box that falls from a tilt ends flat on what is below") {
    const float size = GENERATE(0.02F, 1.0F, 20.0F);
    const float floor = GENERATE(0.0F, 3.0F, -7.0F);
    CAPTURE(size, floor);
    Scene scene = sceneOf({propAt(1, {900, floor + 2 * size + 5, 0}, {20, 35, 10}, glm::vec3(size))});
    if (floor != 0) {
        scene.put(share(propAt(2, {900, floor, 0}, {}, {200, 1, 200}, Kind::Plane)));
    }
    const Bounds end = boxAround(settled(scene, {Key{1}}), 1);
    const double margin = std::min(0.002, 0.005 * size);
    CHECK(end.min.y == about(floor, margin));
    CHECK(end.max.y == about(floor + size, margin));
    CHECK(std::hypot(end.center().x - 900, end.center().z) < 1.5 * size);
}

TEST_CASE("crates that fall one above the other end as a stack") {
    const float spacing = GENERATE(1.5F, 0.95F, 0.0F);
    CAPTURE(spacing);
    Scene scene;
    for (quint64 key = 1; key <= 5; ++key) {
        scene.put(share(propAt(key, {0, 1 + spacing * float(key), 0})));
    }
    const Bounds top = boxAround(settled(scene, keysUpTo(5)), 5);
    CHECK(top.max.y == about(5, 0.005));
    CHECK(std::hypot(top.center().x, top.center().z) < 0.05);
}

TEST_CASE("in a random heap of boxes none overlaps another or hangs in the air") {
    const unsigned seed = GENERATE(range(1U, 7U));
    const float unit = std::array{1.0F, 0.02F, 15.0F}[seed % 3];
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto between = [&](float low, float high) {
        glm::vec3 vector;
        for (int axis = 0; axis < 3; ++axis) {
            vector[axis] = std::lerp(low, high, float(random() % 1000) / 1000);
        }
        return vector;
    };
    Scene scene;
    for (quint64 key = 1; key <= 20; ++key) {
        const glm::vec3 position = between(0, 2) * glm::vec3(1, 3, 1);
        const glm::vec3 degrees = between(0, 360);
        scene.put(share(propAt(key, unit * position, degrees, unit * between(0.4F, 1.4F))));
    }
    scene = settled(scene, keysUpTo(20));
    checkHeap(scene, keysUpTo(20), 0.006 * unit);
    for (Key key : keysUpTo(20)) {
        CHECK(glm::length(scene.find(key)->transform.position) < 10 * unit);
    }
}

TEST_CASE("a die and a house settle together") {
    const Scene scene = settled(sceneOf({propAt(1, {0, 12, 0}, {}, glm::vec3(20)),
                                         propAt(2, {1, 30, 1}, {10, 20, 30}, glm::vec3(0.02F))}),
                                keysUpTo(2));
    CHECK(boxAround(scene, 1).min.y == about(0));
    CHECK(boxAround(scene, 2).min.y == about(20));
}

TEST_CASE("a prop that begins in the ground comes out on top, where it was") {
    const float height = GENERATE(0.45F, 0.1F, -0.3F, -4.0F);
    const bool hasTerrain = GENERATE(false, true);
    CAPTURE(height, hasTerrain);
    Scene scene = sceneOf({propAt(1, {0.3, height + (hasTerrain ? 9 : 0), 0.2})});
    if (hasTerrain) {
        Node terrain = flatTerrain(16);
        terrain.transform.position.y = 9;
        scene.put(share(terrain));
    }
    const Bounds end = boxAround(settled(scene, {Key{1}}), 1);
    CHECK(end.min.y == about(hasTerrain ? 9 : 0, 0.002));
    CHECK(std::hypot(end.center().x - 0.3, end.center().z - 0.2) < 0.1);
}

TEST_CASE("every shape comes to rest on a gentle slope") {
    const Kind kind = GENERATE(Kind::Sphere, Kind::Cylinder, Kind::Cone, Kind::Torus, Kind::Box);
    const float size = GENERATE(0.02F, 1.0F);
    CAPTURE(int(kind), size);
    const Scene scene = settled(sceneOf({propAt(1, {0, 20 + 2 * size, 0}, {85, 0, 0}, glm::vec3(size), kind),
                                         propAt(2, {0, 20, 0}, {0, 0, 8}, {100, 1, 100}, Kind::Plane)}),
                                {Key{1}});
    double gap = 1e9;
    for (glm::dvec3 point : verticesOf(scene, Key{1})) {
        gap = std::min(gap, point.y - 20 - point.x * std::tan(glm::radians(8.0)));
    }
    CHECK(gap == about(0, 0.003 * size));
    CHECK(std::abs(boxAround(scene, 1).center().x) < 3 * size);
}

TEST_CASE("crates rest on a terrain, also in a valley below the ground plane") {
    Scene scene = sceneOf({flatTerrain(64), strokeOn(600, "lower", {{-10, 0}, {10, 0}})});
    for (quint64 key = 1; key <= 6; ++key) {
        scene.put(share(propAt(key, {4 * float(key) - 14, 4, float(key) - 3}, {float(key) * 25, 10, 40})));
    }
    scene = settled(scene, keysUpTo(6));
    REQUIRE(heightIn(scene, 0, 0) < -1);
    for (Key key : keysUpTo(6)) {
        const glm::dmat4 matrix = worldMatrix(scene, key);
        double gap = 1e9;
        for (int index = 0; index < 21 * 21 * 21; ++index) {
            const glm::dvec3 inside = glm::dvec3(index % 21, index / 21 % 21, int(index / 441)) / 20.0 - 0.5;
            const glm::dvec3 point = matrix * glm::dvec4(inside, 1);
            gap = std::min(gap, point.y - heightIn(scene, point.x, point.z));
        }
        CHECK(gap == about(0, 0.005));
    }
}

TEST_CASE("a path's wall and its copies hold props up") {
    const Node prefab{Key{10}, Kind::Prefab, "Post"};
    Scene scene = sceneOf(
        {prefab, box(11, "Block", prefab.key, {{0, 0.5, 0}}), propAt(1, {0, 5, 0}), propAt(2, {5, 5, 10})});
    const Node copies = Node{Key{20}, Kind::Path}.with(Field::Repeat, prefab.key);
    const Node wall =
        Node{Key{30}, Kind::Path}.with(Field::Carries, QString("wall")).with(Field::Width, 2.0F);
    for (const NodeRef& node :
         pathThrough(copies, {{0, 0, 0}, {10, 0, 0}}) + pathThrough(wall, {{0, 0, 10}, {10, 0, 10}})) {
        scene.put(node);
    }
    scene = settled(scene, keysUpTo(2));
    CHECK(boxAround(scene, 1).min.y == about(1));
    CHECK(boxAround(scene, 2).min.y == about(2));
}

TEST_CASE("settling is refused among too many triangles") {
    const Scene fine = shownOf(
        sceneOf({flatTerrain(8).with(Field::Samples, 257), propAt(1, {0, 10, 0}, {}, glm::vec3(20))}));
    const Result<> done = Settling::begin(fine, {Key{1}}, {})->run();
    REQUIRE(!done);
    CHECK(done.error().contains("triangles"));
}

TEST_CASE("settling keeps a prop's scale, mirroring and parent") {
    const glm::vec3 parentScale = GENERATE(glm::vec3(2), glm::vec3(-2, 2, 2), glm::vec3(1, 3, 2));
    const Node parent{Key{2}, Kind::Group, "Yard",
                      noKey,  0,           {{1, 9, 0}, rotationFromDegrees({15, 40, 0}), parentScale}};
    const Scene before = sceneOf({parent, box(1, "Crate", parent.key, {{}, {1, 0, 0, 0}, {0.5, -0.5, 0.5}})});
    const Scene after = settled(before, {Key{1}});
    CHECK(after.find(Key{1})->parent == parent.key);
    CHECK(after.find(Key{1})->transform.scale == glm::vec3(0.5, -0.5, 0.5));
    CHECK(boxAround(after, 1).min.y == about(0));
    CHECK(boxAround(after, 1).size().y == about(parentScale.y == 2 ? 1 : boxAround(before, 1).size().y));
}

TEST_CASE("a group falls as one body, and a cut shape falls over what fits into its opening") {
    Scene scene = sceneOf(
        {Node{Key{1}, Kind::Group, "Gate", noKey, 0, {{0, 4, 0}}},
         box(2, "Block", Key{1}).with(Field::Size, glm::vec3(4, 2, 2)),
         box(3, "Opening", Key{2}, {{0, -1, 0}}).with(Field::Size, glm::vec3(2, 3, 3)).with(Field::Cut, true),
         box(4, "Chimney", Key{1}, {{0, 1.5, 0}}), propAt(5, {0, 0.5, 0}),
         propAt(6, {0, 2, 0}, {}, {9, 0.1, 9}).with(Field::Visible, false)});
    scene = settled(scene, {Key{1}, Key{4}});
    CHECK(boxAround(scene, 2).min.y == about(0));
    CHECK(boxAround(scene, 4).max.y == about(3));
}

TEST_CASE("a model falls by its own triangles, and not by its box") {
    const std::shared_ptr<const Mesh> ball(std::shared_ptr<const Mesh>(), meshOf(Kind::Sphere));
    const Node model = Node{Key{1}, Kind::Mesh, "Ball", noKey, 0, {{0, 3, 0}}}.with(
        Field::Mesh, MeshRef{.min = glm::vec3(-2), .max = glm::vec3(2)});
    const Scene scene = settled(sceneOf({model}), {model.key}, [&](const AssetName&) { return ball; });
    CHECK(scene.find(model.key)->transform.position.y == about(0.5, 0.005));
}

TEST_CASE("a locked prop stays and holds others up, and one that rests already is not touched") {
    const Scene before = sceneOf(
        {propAt(1, {0, 3, 0}).with(Field::Locked, true), propAt(2, {0, 6, 0}), propAt(3, {5, 0.5, 0})});
    const Scene after = settled(before, keysUpTo(3));
    CHECK(after.find(Key{1})->transform == before.find(Key{1})->transform);
    CHECK(boxAround(after, 2).min.y == about(3.5));
    CHECK(after.find(Key{3})->transform == before.find(Key{3})->transform);
}

TEST_CASE("settling has limits") {
    const auto refusal = [](const Scene& scene) {
        return Settling::begin(scene, scene.children(noKey), {})
            .map([](auto&&) { return QString(); })
            .or_else([](const QString& error) { return Result<QString>(error); })
            .value();
    };
    Scene many;
    for (Key key : keysUpTo(maxSettledProps)) {
        many.put(share(propAt(quint64(key), {2 * float(key), 1, 0})));
    }
    CHECK(refusal(many).isEmpty());
    many.put(share(propAt(9000, {})));
    CHECK(refusal(many).contains("at most 500"));
    CHECK(refusal(sceneOf({propAt(1, {}, {}, glm::vec3(2000))})).contains("1 km"));
    CHECK(refusal(sceneOf({flatTerrain(16), Node{Key{1}, Kind::Group}})).contains("only shapes and models"));

    Settling longFall = Settling::begin(sceneOf({propAt(1, {0, 9000, 0})}), {Key{1}}, {}).value();
    CHECK(longFall.run());
    CHECK(!longFall.isAtRest());
    CHECK(longFall.seconds() == maxSettlingSeconds);
}

} // namespace diorama::test
