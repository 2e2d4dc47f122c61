#include "core/assets/MeshAssembly.h"
#include "core/assets/SceneAssets.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/geometry/RayCast.h"
#include "core/scene/NodeBytes.h"
#include "core/store/SceneFile.h"
#include "tests/assets/Meshes.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

TEST_CASE("an asset's name is its BLAKE2b-192 hash") {
    const AssetName name = AssetName::of("abc");
    CHECK(name.toString() == "56a17e38cc371a46b12c32f18e0c61de2a84e9c2555b114e");
    CHECK(AssetName::parse(name.toString()) == name);
    CHECK(!AssetName::parse(name.toString().replace(0, 3, "../")));
}

TEST_CASE("a mesh blob reads back the same, and no damage to it yields an unsound mesh") {
    const StoredMesh mesh = scatteredTriangles(2);
    const QByteArray blob = *meshToBlob(mesh);
    CHECK(meshFromBlob(blob) == mesh);
    CHECK(!meshFromBlob(blob + '\0'));

    for (qsizetype place = 0; place < blob.size(); ++place) {
        CHECK(!meshFromBlob(blob.first(place)));
        QByteArray damaged = blob;
        damaged[place] = '\xff';
        if (const Result<StoredMesh> read = meshFromBlob(damaged)) {
            const Mesh drawn = assemble(*read);
            CHECK(std::ranges::max(drawn.indices) < drawn.vertices.size());
            CHECK(std::isfinite(glm::length(drawn.bounds.size())));
        }
    }
}

TEST_CASE("only a mesh that needs the second layout has it, and it reads back the same") {
    StoredMesh mesh = scatteredTriangles(1);
    CHECK(meshToBlob(mesh)->startsWith("DIOMESH1"));
    StoredPart& part = mesh.parts.front();
    const Properties extras = *Properties::fromJson(R"({"extras": [1]})");
    const std::vector<std::function<void()>> additions{
        [&] { mesh.carried = extras; },
        [&] { part.carried = extras; },
        [&] {
            part.tangents.assign(3, {1, 0, 0, -1});
        },
        [&] { part.material.carried = extras; },
        [&] { part.material.transmission = 0.5; },
        [&] { part.material.texture(Slot::Color).carried = extras; },
        [&] { part.material.texture(Slot::Color).pictureName = "Red"; },
        [&] { part.material.texture(Slot::Color).minFilter = MinFilter::Nearest; },
        [&] { part.material.carriedTextures = {{.picture = AssetName::of("coat"), .carried = extras}}; },
    };
    additions[GENERATE(range(0, 9))]();
    const QByteArray blob = *meshToBlob(mesh);

    CHECK(blob.startsWith("DIOMESH2"));
    CHECK(meshFromBlob(blob) == mesh);
    CHECK(picturesOfMeshBlob(blob)->size() == 1 + part.material.carriedTextures.size());
    for (qsizetype size = 0; size < blob.size(); ++size) {
        REQUIRE(!meshFromBlob(blob.first(size)));
    }
}

TEST_CASE("the tree finds the triangle that trying them all would") {
    const Mesh mesh = assemble(scatteredTriangles(600));
    Mesh single{mesh.vertices, {0, 1, 2}, mesh.bounds};
    const glm::dmat4 matrix = Transform{{1, 2, 3}, rotationFromDegrees({10, 20, 30}), {1, -2, 1}}.matrix();
    int hits = 0;
    for (int across = -50; across <= 50; ++across) {
        const Ray ray{{across / 10.0, 2, 30}, {0, 0, -1}};
        std::optional<double> nearest;
        for (quint32 first = 0; first < mesh.indices.size(); first += 3) {
            single.indices = {first, first + 1, first + 2};
            single.tree = TriangleTree(single);
            if (const auto hit = castRay(ray, single, matrix)) {
                nearest = std::min(hit->distance, nearest.value_or(INFINITY));
            }
        }
        const auto hit = castRay(ray, mesh, matrix);
        CHECK((hit ? std::optional(hit->distance) : std::nullopt) == nearest);
        hits += hit ? 1 : 0;
    }
    CHECK(hits > 0);
}

TEST_CASE("properties keep what was typed") {
    const QList<Properties::Entry> typed{
        {"health", "12"}, {"code", "\"12\""}, {"note", "say \"hi\""}, {"", ""}, {"at", "[1,2]"}};
    const Properties properties = *Properties::fromEntries(typed);

    CHECK(properties.toJson() == R"({"health":12,"code":"12","note":"say \"hi\"","":"","at":[1,2]})");
    CHECK(properties.entries() == typed);
    CHECK(!Properties::fromEntries({{"twice", "1"}, {"twice", "2"}}));
    CHECK(!Properties::fromEntries({{"deep", QString(40, u'[') + QString(40, u']')}}));
    CHECK(!Properties::fromEntries({{"long", QString(maxPropertiesBytes, u'a')}}));
}

TEST_CASE("a mesh node's colour is its model's until it is overridden") {
    const Material own{.color = {0, 1, 0, 0.5}, .metallic = 1};
    const Node painted = meshNode(1, "Tree", {}).with(Field::Color, Color::fromRgb(0xff0000));

    CHECK(materialOf(painted, own) == Material{.color = {1, 0, 0, 0.5}, .metallic = 1});
    CHECK(materialOf(painted.with(Field::Color, FromMesh()), own) == own);
    CHECK(box(1, "Crate").with(Field::Metallic, 1.0F).with(Field::Metallic, FromMesh()) == box(1, "Crate"));
}

TEST_CASE("a scene with assets that the first version saved goes on opening") {
    const Folder folder;
    const Blobs store(folder.path("store"));
    const Result<Scene> scene = readSceneFile(DIORAMA_SAMPLES "/sail.diorama", store);
    REQUIRE(scene);
    const Node& sail = **scene->nodes().begin();
    const QByteArray blob = store.read(sail.get<MeshRef>(Field::Mesh).name).value_or(QByteArray());
    const Result<StoredMesh> mesh = meshFromBlob(blob);
    REQUIRE(mesh);

    CHECK(nodesLackingAssets(*scene, store).isEmpty());
    CHECK(mesh->parts[0].positions[2] == glm::vec3(0, 1, 0));
    CHECK(meshToBlob(*mesh) == blob);
    CHECK(sail.get<QString>(Field::Source) == "sail.glb");
    // The digest is of the bytes that journals hold.
    Scene released;
    released.put(
        share(sail.with(Field::Source, QString("/models/sail.glb")).with(Field::SourceId, QString())));
    CHECK(toHex(released.digest()) == "6a91c4d3064564af");
    ByteWriter bytes;
    writeNode(bytes, sail);
    CHECK(readBytes(bytes.view(), [&](ByteReader& in) { CHECK(readNode(in) == sail); }));
}

} // namespace diorama::test
