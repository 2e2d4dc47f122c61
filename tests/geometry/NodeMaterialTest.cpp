#include "core/evaluate/NodeMaterial.h"

#include "core/scene/References.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <glm/geometric.hpp>

namespace diorama::test {
namespace {

constexpr AssetName bricks{{1, 0, 0}};
constexpr AssetName bumps{{2, 0, 0}};
constexpr AssetName shade{{3, 0, 0}};

Node materialNode(quint64 key, const QString& name, quint32 rgb) {
    return Node{Key{key}, Kind::Material, name}.with(Field::Color, Color::fromRgb(rgb));
}

/// All that a material node's fields cannot say.
Material lacquer() {
    Material own{.name = "Lacquer",
                 .color = {1, 0, 1, 0.25},
                 .metallic = 0.3F,
                 .emission = {0, 4, 4},
                 .normalScale = 2,
                 .alphaMode = AlphaMode::Mask,
                 .alphaCutoff = 0.1F,
                 .isDoubleSided = true,
                 .transmission = 0.5F,
                 .carried = *Properties::fromJson(R"({"KHR_materials_ior": {"ior": 1.7}})")};
    own.texture(Slot::Color) = {.picture = bricks, .wrapU = Wrap::Clamp, .offset = {3, 0}, .scale = {16, 8}};
    own.texture(Slot::Occlusion) = {.picture = shade, .usesSecondUvs = true, .pictureName = "Shade"};
    return own;
}

glm::vec2 placeOf(const ResolvedMaterial& resolved, Slot slot, glm::vec2 uv) {
    return resolved.toPicture(resolved.material.texture(slot)) * glm::vec3(uv, 1);
}

} // namespace

TEST_CASE("a part's material wins over the node's, and one that is gone counts as unset") {
    const Scene scene = sceneOf({materialNode(1, "Red", 0xff0000), materialNode(2, "Blue", 0x0000ff)});
    const Node model = Node{Key{3}, Kind::Mesh}.with(Field::Material, Key{1});
    const auto nameWith = [&](const Node& node, Key forDoor) {
        const Node named = node.with(Field::Materials, materialsEntry("Door", forDoor));
        return resolveMaterial(scene, named, {.name = "Door"}).material.name + u' ' +
               resolveMaterial(scene, named, {.name = "Roof"}).material.name;
    };
    CHECK(nameWith(model, Key{2}) == "Blue Red");
    CHECK(nameWith(model, Key{99}) == "Red Red");
    CHECK(nameWith(model.with(Field::Material, Key{99}), Key{2}) == "Blue Roof");
}

TEST_CASE("only the fields that are set on a shape go over its material") {
    const Scene scene = sceneOf({materialNode(1, "Red", 0xff0000).with(Field::Roughness, 0.9F)});
    const Node wall = box(2, "Wall").with(Field::Material, Key{1});
    CHECK(resolveMaterial(scene, wall, {}).material ==
          Material{.name = "Red", .color = {1, 0, 0, 1}, .roughness = 0.9F});
    CHECK(resolveMaterial(scene, wall.with(Field::Color, Color::fromRgb(0x00ff00)), {}).material ==
          Material{.name = "Red", .color = {0, 1, 0, 1}, .roughness = 0.9F});
}

TEST_CASE("a material made from a model's own changes nothing until it is edited") {
    Node made = materialNodeFrom(lacquer());
    made.key = Key{1};
    REQUIRE(check(made));
    const Node model = Node{Key{2}, Kind::Mesh}.with(Field::Material, Key{1});
    const ResolvedMaterial same = resolveMaterial(sceneOf({made}), model, lacquer());
    CHECK(same.material == lacquer());
    CHECK(same.uvTransform == glm::mat3(1));

    made = made.with(Field::Name, "Varnish").with(Field::NormalTexture, bumps);
    const ResolvedMaterial edited =
        resolveMaterial(sceneOf({made.with(Field::TextureScale, glm::vec2(2))}), model, lacquer());
    CHECK(edited.material.carried == lacquer().carried);
    CHECK(placeOf(edited, Slot::Color, {1, 1}) == glm::vec2(38, 16));
    CHECK(placeOf(edited, Slot::Normal, {1, 1}) == glm::vec2(38, 16));
    CHECK(placeOf(edited, Slot::Occlusion, {1, 1}) == glm::vec2(1, 1));
}

TEST_CASE("another material takes only the placing of a quantised model's pictures") {
    const Scene scene = sceneOf({materialNode(1, "Brick", 0xffffff).with(Field::Texture, bumps)});
    const ResolvedMaterial resolved =
        resolveMaterial(scene, Node{Key{2}, Kind::Mesh}.with(Field::Material, Key{1}), lacquer());
    CHECK(resolved.material == resolveMaterial(*scene.find(Key{1})).material);
    CHECK(placeOf(resolved, Slot::Color, {1, 1}) == glm::vec2(19, 8));
}

TEST_CASE("a picture turns anticlockwise, and keeps its proportions") {
    const ResolvedMaterial resolved = resolveMaterial(materialNode(1, "Brick", 0xffffff)
                                                          .with(Field::Texture, bricks)
                                                          .with(Field::TextureScale, glm::vec2(2, 5))
                                                          .with(Field::TextureRotation, 90.0F));
    // Its width now runs up the surface, where v falls, and its height to the right.
    CHECK(glm::distance(placeOf(resolved, Slot::Color, {0, -1}), glm::vec2(2, 0)) < 1e-5);
    CHECK(glm::distance(placeOf(resolved, Slot::Color, {1, 0}), glm::vec2(0, 5)) < 1e-5);
}

} // namespace diorama::test
