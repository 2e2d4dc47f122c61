#include "core/authoring/materials/Assigning.h"
#include "core/authoring/materials/Making.h"
#include "core/evaluate/Evaluator.h"
#include "core/evaluate/NodeMaterial.h"
#include "core/scene/References.h"
#include "tests/authoring/Results.h"

namespace diorama::test {
namespace {

constexpr Key brickKey{90};

/// A door whose parts are of Oak and of Brass.
struct Doors {
    Doors() {
        mesh->parts = {{0, 0, {.name = "Oak", .color = {1, 0, 0, 1}}},
                       {0, 0, {.name = "Brass", .metallic = 1}}};
        scene.put(share({brickKey, Kind::Material, "Brick"}));
    }

    void addDoor(quint64 key, const QString& file = "door.glb", Key parent = noKey) {
        scene.put(share(Node{Key{key}, Kind::Mesh, "Door", parent}
                            .with(Field::Mesh, MeshRef{AssetName::of("door")})
                            .with(Field::Source, file)));
    }

    void set(quint64 key, Field field, const Value& value) {
        scene.put(share(scene.find(Key{key})->with(field, value)));
    }

    /// Of every part of all that is shown, without the materials' names.
    QList<Material> looks() const {
        QList<Material> all;
        const Scene shown = shownScene(scene);
        for (const NodeRef& node : shown.nodes()) {
            const auto own = meshOf(*node, meshes);
            for (const MeshPart& part : own ? own->parts : std::vector<MeshPart>()) {
                all.append(resolveMaterial(shown, *node, part.material).material);
                all.last().name.clear();
            }
        }
        return all;
    }

    Result<MadeMaterials> shareOak() const {
        return sharingOwnMaterial(scene, shownScene(scene), {Key{1}}, "Oak", meshes);
    }

    std::shared_ptr<Mesh> mesh = std::make_shared<Mesh>();
    MeshLookup meshes = [this](const AssetName&) { return mesh; };
    Scene scene;
    KeySource freshKeys{Key{1000}};
};

} // namespace

TEST_CASE_METHOD(Doors, "assigning clears what would hide the material, and taking it off does not") {
    addDoor(1);
    scene.put(share(box(2, "Wall")));
    for (quint64 key : {1, 2}) {
        set(key, Field::Color, Color::fromRgb(0x00ff00));
        set(key, Field::Opacity, 0.5F);
        set(key, Field::Texture, AssetName::of("moss"));
        set(key, Field::Materials, materialsEntry("Oak", Key{91}));
    }
    CHECK(after(scene, assigningMaterial(scene, {Key{2}}, noKey)).find(Key{2})->has(Field::Color));

    scene = after(scene, assigningMaterial(scene, {Key{1}, Key{2}}, brickKey));
    Material brick = resolveMaterial(*scene.find(brickKey)).material;
    brick.name.clear();
    CHECK((looks() == QList<Material>(3, brick)));
}

TEST_CASE_METHOD(Doors, "two people who give different parts of a model a material keep both") {
    addDoor(1);
    const Edit adas = assigningMaterial(scene, {Key{1}}, brickKey, "Oak");
    const Edit bens = assigningMaterial(scene, {Key{1}}, Key{91}, "Brass");

    CHECK(referencesOf(*after(after(scene, adas), bens).find(Key{1})).size() == 2);
}

TEST_CASE_METHOD(Doors, "making materials of looks gives one for each look, and changes none") {
    addDoor(1);
    set(1, Field::Roughness, 0.25F);
    for (quint64 key : {2, 3, 4}) {
        scene.put(share(box(key, "Wall").with(Field::Color, Color::fromRgb(0x0000ff))));
    }
    set(90, Field::Tiling, QString("metre"));
    set(90, Field::Texture, AssetName::of("brick"));
    set(4, Field::Material, brickKey);
    const QList<Material> before = looks();

    const MadeMaterials made =
        makingFromLooks(scene, {Key{1}, Key{2}, Key{3}, Key{4}}, meshes, freshKeys).value();
    scene = after(scene, made.edit);

    REQUIRE(made.keys.size() == 4);
    CHECK((looks() == before));
    CHECK(scene.usersOf(made.keys[2]) == QList{Key{2}, Key{3}});
    CHECK_FALSE(scene.find(Key{2})->has(Field::Color));
    CHECK(scene.find(made.keys[3])->name == "Brick 2");
    CHECK(scene.find(made.keys[3])->get<QString>(Field::Tiling) == "metre");
}

TEST_CASE_METHOD(Doors, "a model's own material is shared by the copies that show it, also in prefabs") {
    addDoor(1);
    addDoor(2);
    addDoor(3, "gate.glb");
    addDoor(4);
    set(4, Field::Material, brickKey);
    scene.put(share({Key{50}, Kind::Prefab, "Porch"}));
    addDoor(5, "door.glb", Key{50});
    scene.put(share(Node{Key{6}, Kind::Instance, "Porch"}.with(Field::Prefab, Key{50})));
    const QList<Material> before = looks();

    const MadeMaterials made = shareOak().value();
    scene = after(scene, made.edit);

    CHECK((looks() == before));
    CHECK(scene.usersOf(made.keys.first()) == QList{Key{1}, Key{2}, Key{5}});
    CHECK(scene.find(made.keys.first())->name == "Oak");

    SECTION("a copy that comes later joins that material") {
        addDoor(1);
        CHECK(shareOak()->keys == made.keys);
    }
    SECTION("unless it has been changed since") {
        addDoor(1);
        set(quint64(made.keys.first()), Field::Metallic, 1.0F);
        CHECK(shareOak()->keys != made.keys);
    }
}

TEST_CASE_METHOD(Doors, "two materials with one name are not made into one") {
    addDoor(1);
    mesh->parts[1].material.name = "Oak";

    CHECK(shareOak().error().contains("same name"));
    CHECK_FALSE(makingFromLooks(scene, {Key{1}}, meshes, freshKeys));
}

} // namespace diorama::test
