#include "core/assets/MeshBlob.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "tests/support/RandomEdits.h"
#include "tests/workspace/Desk.h"

#include <ctime>

namespace diorama::test {

namespace {

/// A cone of `2 * sides * sides` triangles over a square of two metres, a metre high, in this machine's
/// store.
Node storedHill(quint64 key, quint32 sides) {
    StoredPart part;
    for (quint32 row = 0; row <= sides; ++row) {
        for (quint32 column = 0; column <= sides; ++column) {
            const glm::vec2 spot = glm::vec2(column, row) * 2.0F / float(sides) - 1.0F;
            part.positions.emplace_back(spot.x, std::max(1 - glm::length(spot), 0.0F), spot.y);
            if (const quint32 at = row * (sides + 1) + column; row < sides && column < sides) {
                part.indices.insert(part.indices.end(),
                                    {at, at + sides + 1, at + 1, at + 1, at + sides + 1, at + sides + 2});
            }
        }
    }
    const AssetName name = Blobs::ofThisMachine().put(meshToBlob({"Hill", {part}}).value()).value();
    return ofKind(Kind::Mesh, box(key, "Hill")).with(Field::Mesh, MeshRef{name, {-1, 0, -1}, {1, 1, 1}});
}

std::optional<double> distanceByTryingAll(const Scene& scene, const Ray& ray) {
    std::optional<double> nearest;
    for (const NodeRef& node : scene.nodes()) {
        if (hasSurface(node->kind) && isShown(scene, node->key)) {
            const PlacedMesh placed = placedMesh(*node, worldMatrix(scene, node->key), meshOfShape(*node));
            if (const auto hit = castRay(ray, *placed.mesh, placed.matrix)) {
                nearest = std::min(hit->distance, nearest.value_or(hit->distance));
            }
        }
    }
    return nearest;
}

} // namespace

TEST_CASE("the index finds what trying every node finds, through any Edits") {
    RandomEdits ben(GENERATE(range(1, 5)));
    Desk desk(ben.scene(30));
    int hits = 0;
    for (int turn = 0; turn < 150; ++turn) {
        desk.room.editAsOther(ben.plausible(desk.workspace.model()));
        const QList<Key> keys = withDescendants(desk.scene(), desk.scene().children(noKey));
        const glm::dvec3 aim = worldMatrix(desk.scene(), keys.value(turn % 7))[3];
        const Ray ray{aim + glm::dvec3(30, 40, 0), {-0.6, -0.8, 0}};
        const auto hit = desk.workspace.picker().surfaceAlong(ray);
        REQUIRE((hit ? hit->distance : -1) == Approx(distanceByTryingAll(desk.shown(), ray).value_or(-1)));
        hits += hit ? 1 : 0;
    }
    CHECK(hits > 10);
}

TEST_CASE("a pick goes by triangles, and through what is locked or hidden") {
    Desk desk(sceneOf({boxAt(1, "Back", {0, 0.5, -4}), ofKind(Kind::Sphere, boxAt(2, "Ball", {0, 0.5, 0}))}));
    desk.run("view.front");
    Picker& picker = desk.workspace.picker();
    CHECK(picker.nodeAt(desk.pixelOf("Ball")) == Key{2});
    CHECK(picker.nodeAt(desk.pixelOf({0.45, 0.95, 0})) == Key{1});

    desk.select({"Ball"});
    desk.run(GENERATE("object.lock", "object.hide"));
    CHECK(picker.nodeAt(desk.pixelOf("Ball")) == Key{1});
    desk.run("select.all");
    CHECK(desk.selected() == "Back");
    desk.run("object.showAll");
    desk.run("object.unlockAll");
    CHECK(picker.nodeAt(desk.pixelOf("Ball")) == Key{2});
}

TEST_CASE("a light is picked by its marker, while markers are shown") {
    Desk desk(sceneOf({ofKind(Kind::PointLight, boxAt(1, "Lamp", {0, 2, 0}))}));
    const QPointF near = desk.pixelOf("Lamp") + QPointF(6, 6);
    CHECK(desk.workspace.picker().nodeAt(near) == Key{1});
    desk.run("view.markers");
    CHECK(desk.workspace.picker().nodeAt(near) == noKey);
}

TEST_CASE("all, none, invert and same kind") {
    Scene scene = crates();
    scene.put(share(ofKind(Kind::Cone, box(4, "Cone"))));
    Desk desk(scene);
    desk.select({"Left"});
    desk.run("select.sameKind");
    CHECK(desk.selected() == "Left, Middle, Right");
    desk.run("select.invert");
    CHECK(desk.selected() == "Cone");
    desk.run("select.all");
    CHECK(desk.selected() == "Cone, Left, Middle, Right");
    desk.run("select.none");
    CHECK(desk.selected().isEmpty());
}

TEST_CASE("isolation is one's own, and takes in what one adds") {
    Desk desk;
    desk.select({"Left"});
    desk.run("view.isolate");
    CHECK(desk.steps() == 0);
    CHECK(desk.workspace.picker().nodeAt(desk.pixelOf("Middle")) == noKey);
    desk.run("add.cone");
    desk.run("select.all");
    CHECK(desk.selected() == "Cone, Left");
    desk.run("view.isolate");
    CHECK(desk.workspace.picker().nodeAt(desk.pixelOf("Right")) == Key{3});
}

TEST_CASE("a model is its box until its mesh has come, and then its triangles and vertices") {
    Desk desk(sceneOf({storedHill(1, 20)}));
    Picker& picker = desk.workspace.picker();
    const Ray down{{0.5, 5, 0}, {0, -1, 0}};
    CHECK(spelled(picker.surfaceAlong(down).value().point) == "0.5 1 0");

    desk.workspace.assets().load(desk.scene());
    CHECK(spelled(picker.surfaceAlong(down).value().point) == "0.5 0.5 0");
    const auto any = [](Key) { return true; };
    CHECK(spelled(picker.vertexNear(desk.pixelOf({0, 1, 0}) - QPointF(0, 15), any).value()) == "0 1 0");

    desk.room.editAsOther(Place{{{Key{1}, {}, rotationFromDegrees({0, 0, 45})}}});
    CHECK(desk.sizeOf("Hill") == "1.414 1.414 2");
}

TEST_CASE("a click takes a whole model, and same kind takes its copies alone") {
    const auto model = [](quint64 key, const QString& name, const QString& source) {
        return ofKind(Kind::Mesh, boxAt(key, name, {key, 0, 0})).with(Field::Source, source);
    };
    Desk desk(sceneOf({model(1, "Oak", "oak.glb"), model(2, "Oak 2", "oak.glb"), model(3, "Car", "car.glb"),
                       ofKind(Kind::Mesh, box(4, "Wheel", Key{3}))}));
    CHECK(desk.workspace.picker().wholeOf(Key{4}) == Key{3});
    desk.select({"Oak"});
    desk.run("select.sameKind");
    CHECK(desk.selected() == "Oak, Oak 2");
}

TEST_CASE("a model that is pasted in another room brings its mesh") {
    Desk here(sceneOf({storedHill(1, 4)}));
    here.select({"Hill"});
    here.run("edit.copy");
    Desk there{Scene()};
    there.run("edit.paste");
    there.workspace.assets().load(there.scene());

    const auto mesh = there.workspace.assets().meshOf(there.node("Hill"));
    REQUIRE(mesh);
    CHECK(mesh->triangleCount() == 32);
}

TEST_CASE("picking in a million triangles", "[.speed]") {
    Desk desk(sceneOf({storedHill(1, 708)}));
    desk.workspace.assets().load(desk.scene());
    desk.run("view.frameAll");
    Picker& picker = desk.workspace.picker();
    const auto report = [&](const char* what, const std::function<bool(QPointF)>& finds) {
        QList<double> times;
        for (int index = 0; index < 400; ++index) {
            const QPointF pixel =
                desk.pixelOf({index % 20 / 20.0 - 0.5, 0, std::floor(index / 20.0) / 20 - 0.5});
            const std::clock_t start = std::clock();
            CHECK(finds(pixel));
            times.append(double(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
        }
        std::ranges::sort(times);
        std::printf("%s, in processor time: median %.3f ms, slowest %.3f ms\n", what, times[times.size() / 2],
                    times.last());
    };
    report("click", [&](QPointF pixel) { return picker.nodeAt(pixel) == Key{1}; });
    report("vertex",
           [&](QPointF pixel) { return picker.vertexNear(pixel, [](Key) { return true; }).has_value(); });
}

} // namespace diorama::test
