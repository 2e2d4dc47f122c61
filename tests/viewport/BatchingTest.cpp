#include "core/assets/MeshAssembly.h"
#include "core/geometry/Edges.h"
#include "tests/support/Catch.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/SoloModel.h"
#include "tests/viewport/Studio.h"
#include "ui/assets/AssetCache.h"
#include "ui/viewport/batching/Culling.h"
#include "ui/viewport/batching/Lamps.h"

using namespace diorama;
using namespace diorama::drawing;
using namespace diorama::test;
using namespace std::chrono_literals;

namespace {

Instances laidOut(const Scene& scene, const QSet<Key>& selected = {}) {
    Instances instances;
    instances.show(scene);
    instances.mark(Mark::Selected, selected);
    instances.update();
    return instances;
}

Frustum frontFrustum(const Instances& instances) {
    const Viewpoint front{.target = {0, 0, 0}, .orientation = facing(0, 0)};
    return Frustum::of(front, {800, 600}, {0, 0, 800, 600}, instances.bounds());
}

bool holdAlike(const Instances& one, const Instances& other, Key key) {
    const std::optional<quint32> slot = one.slotOf(key);
    const std::optional<quint32> otherSlot = other.slotOf(key);
    if (!slot || !otherSlot) {
        return slot == otherSlot && one.markerNodes().contains(key) == other.markerNodes().contains(key);
    }
    return one.all()[*slot] == other.all()[*otherSlot] &&
           one.footprints()[*slot].marks.bits == other.footprints()[*otherSlot].marks.bits;
}

} // namespace

TEST_CASE("following any Edits lays the scene out as starting afresh does") {
    const int seed = GENERATE(1, 2, 3);
    RandomEdits author(seed);
    SoloModel model(author.scene(30));
    const QSet<Key> selected{model.model().scene.childAt(noKey, 0)};
    Instances followed = laidOut(model.model().scene, selected);
    QObject::connect(&model, &SharedModel::changed,
                     [&](const Patch& patch) { followed.follow(model.model().scene, patch); });

    for (int step = 0; step < 240; ++step) {
        model.editAsOther(author.next(model.model()));
        if (step % 3 != 0) {
            continue;
        }
        followed.update();
        const Instances fresh = laidOut(model.model().scene, selected);
        CAPTURE(seed, step);
        REQUIRE(std::ranges::count(followed.footprints(), true, &Footprint::isUsed) ==
                std::ssize(fresh.all()));
        REQUIRE(followed.markerNodes().size() == fresh.markerNodes().size());
        for (const NodeRef& node : model.model().scene.nodes()) {
            REQUIRE(holdAlike(followed, fresh, node->key));
        }
    }
}

TEST_CASE("recolouring writes the slots that it names, and leaves the shadows as they are") {
    Studio studio;
    const Key crate = studio.add(Kind::Box);
    studio.add(Kind::Box, {}, {{Field::Parent, crate}});
    Instances instances = laidOut(studio.scene);
    instances.takeWritten();
    const quint64 revision = instances.revision();

    studio.set(crate, Field::Color, red);
    instances.follow(studio.scene, difference(instances.scene(), studio.scene));
    instances.update();
    CHECK(instances.takeWritten() == std::vector{*instances.slotOf(crate)});
    CHECK(instances.all()[*instances.slotOf(crate)].color == glm::vec4(1, 0, 0, 1));
    CHECK(instances.revision() == revision);
}

TEST_CASE("what is out of view is left out, and what is small is simplified") {
    Studio studio;
    for (float depth : {0.0F, -100.0F, -1000.0F, 20.0F}) {
        studio.add(Kind::Sphere, {{0, 0, depth}});
    }
    studio.add(Kind::Sphere, {{30, 0, 0}});
    const Instances instances = laidOut(studio.scene);
    const std::array traits{MeshTraits{meshOf(Kind::Sphere)->triangleCount()}};

    std::vector<Level> levels;
    for (const drawing::Batch& batch :
         Culling{instances, traits, frontFrustum(instances), {}}.visible().solid) {
        levels.insert(levels.end(), batch.members.size(), batch.form.level);
    }
    CHECK(levels == std::vector{Level::Full, Level::Coarse, Level::Dot});
}

TEST_CASE("a crowd is simplified from the back until it is within a frame's triangles") {
    Studio studio;
    for (int index = 0; index < 500; ++index) {
        studio.add(Kind::Sphere, {{0, 0, -0.2 * index}});
    }
    const Instances instances = laidOut(studio.scene);
    const std::array traits{MeshTraits{meshOf(Kind::Sphere)->triangleCount()}};
    const auto visibleWith = [&](qsizetype triangles) {
        return Culling{instances, traits, frontFrustum(instances), {.triangles = triangles}}.visible();
    };
    REQUIRE(visibleWith(1'000'000).triangles > 200'000);

    const Visible quick = visibleWith(50'000);
    CHECK(quick.triangles <= 50'000);
    CHECK(quick.solid.front().form.level > Level::Block);
    CHECK(quick.solid.back().form.level <= Level::Block);
}

TEST_CASE("a coarsened mesh has fewer triangles, and about the same shape") {
    const Mesh& sphere = *meshOf(Kind::Sphere);
    const Mesh coarse = coarsened(sphere, 4);
    CHECK(coarse.triangleCount() < sphere.triangleCount() / 4);
    CHECK(coarse.parts.front().indexCount == coarse.indices.size());

    double volume = 0;
    for (size_t corner = 0; corner < coarse.indices.size(); corner += 3) {
        const auto at = [&](size_t step) { return coarse.vertices[coarse.indices[corner + step]].position; };
        volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
    }
    CHECK(volume == Approx(0.52).margin(0.1));
}

TEST_CASE("a coarsened mesh keeps each material and each picture in its place") {
    // A bumpy floor whose halves are two parts. Each has its own piece of the picture, and no face shares a
    // vertex. The larger floor is too large for its edges to be collapsed, so its picture may be a few cells
    // out.
    const int side = GENERATE(40, 160);
    const float slack = side == 40 ? 1e-5F : 0.5F;
    const auto uvAt = [](glm::vec3 at, size_t half) { return glm::vec2(at.x + 10 * float(half), at.z); };
    StoredMesh floor{.parts = {{}, {}}};
    for (int cell = 0; cell < side * side; ++cell) {
        const size_t half = cell % side < side / 2 ? 0 : 1;
        StoredPart& part = floor.parts[half];
        for (glm::ivec2 corner : {glm::ivec2(0, 0), {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const glm::vec2 at = glm::vec2(corner + glm::ivec2(cell % side, cell / side)) / float(side);
            part.indices.push_back(quint32(part.positions.size()));
            part.positions.emplace_back(at.x, std::sin(9 * at.x) * std::sin(7 * at.y) / 20, at.y);
            part.uvs.push_back(uvAt(part.positions.back(), half));
        }
    }
    const Mesh coarse = coarsened(assemble(floor), 8);

    CHECK(coarse.triangleCount() <= 3 * 8 * 8);
    REQUIRE(coarse.parts.size() == 2);
    for (size_t half : {0, 1}) {
        const MeshPart& part = coarse.parts[half];
        CHECK(part.indexCount > coarse.indices.size() / 4);
        for (quint32 index : std::span(coarse.indices).subspan(part.firstIndex, part.indexCount)) {
            const Vertex& vertex = coarse.vertices[index];
            REQUIRE(glm::distance(vertex.uv, uvAt(vertex.position, half)) < slack);
        }
    }
}

TEST_CASE("a mesh with no extent, or the largest, can be coarsened") {
    const float reach = GENERATE(0.0F, 1e-38F, 3e38F);
    StoredMesh ball = storedShape(*meshOf(Kind::Sphere));
    for (glm::vec3& position : ball.parts[0].positions) {
        position = position * 2.0F * reach;
    }
    CHECK(coarsened(assemble(ball), 4).triangleCount() <= ball.triangleCount());
}

TEST_CASE("a mesh has its coarser levels by the time that it is ready, so no frame waits for them") {
    Studio studio;
    const Key ball = studio.add(storedShape(*meshOf(Kind::Sphere)));
    AssetCache assets;
    assets.load(studio.scene);

    const std::shared_ptr<const Mesh> mesh = assets.meshOf(*studio.scene.find(ball));
    const auto& levels = static_cast<const MeshWithLevels&>(*mesh);
    CHECK(levels.at(Level::Coarse).triangleCount() > 0);
    CHECK(levels.at(Level::Coarse).triangleCount() < mesh->triangleCount() / 2);
    CHECK(&levels.at(Level::Fine) == mesh.get());
}

TEST_CASE("a box's wireframe has twelve lines") {
    CHECK(edgesOf(*meshOf(Kind::Box)).size() == 2 * 12);
}

TEST_CASE("of too many lights, those that matter most to the view shine") {
    Studio studio;
    studio.add(Kind::Box, {.scale = {10, 1, 200}});
    const Key outOfView = studio.add(Kind::PointLight, {{100, 0, 0}}, {{Field::Intensity, 1e5F}});
    for (int index = 60; index >= 0; --index) {
        studio.add(Kind::PointLight, {{0, 1, -index}});
    }
    const Key fill = studio.add(Kind::DirectionalLight);
    const Instances instances = laidOut(studio.scene);

    const std::vector<Lamp> lamps = chooseLamps(rankLamps(instances, frontFrustum(instances)), 100);
    REQUIRE(lamps.size() == maxLamps);
    CHECK(lamps[0].key == fill);
    CHECK(lamps[1].position.z == 0);
    CHECK(std::ranges::count(lamps, outOfView, &Lamp::key) == 0);
}

TEST_CASE("moving frames step down until they are quick, and do not flicker between two levels") {
    FramePacer pacer(GENERATE(true, false));
    const auto frameTime = [&] { return pacer.moving().scale > 0.5 ? 70ms : 20ms; };
    int slowFramesLately = 0;
    for (int frame = 0; frame < 2000; ++frame) {
        slowFramesLately += frame >= 1000 && frameTime() > 50ms;
        pacer.noteMovingFrame(frameTime());
    }
    CHECK(slowFramesLately <= 10);
    CHECK(pacer.still().scale == 1);
    CHECK(pacer.still().occlusionTaps > 0);
}
