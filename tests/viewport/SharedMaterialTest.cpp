#include "core/geometry/MetreTiling.h"
#include "core/scene/References.h"
#include "tests/support/Catch.h"
#include "tests/viewport/Studio.h"
#include "ui/assets/AssetCache.h"
#include "ui/assets/RenderSwatch.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// Red for the first half of each repeat, and green for the second.
Key addStripes(Studio& studio, float repeats) {
    return studio.add(Kind::Material, {},
                      {{Field::Texture, storePicture(Qt::red, Qt::green)},
                       {Field::Tiling, QString("metre")},
                       {Field::TextureScale, glm::vec2(repeats)},
                       {Field::Unlit, true}});
}

} // namespace

TEST_CASE("shapes and the parts of models show their materials, under their own colours") {
    Studio studio;
    const Key redPaint = studio.add(Kind::Material, {}, {{Field::Color, red}});
    const Key bluePaint = studio.add(Kind::Material, {}, {{Field::Color, blue}});
    studio.add(Kind::Box, {{-1.4, 1, 0}}, {{Field::Material, redPaint}});
    studio.add(Kind::Box, {{0, 1, 0}}, {{Field::Material, redPaint}, {Field::Color, green}});
    studio.add(Kind::Box, {{1.4, 1, 0}}, {{Field::Material, Key{999}}});
    StoredMesh pair = card({.name = "Left"});
    pair.parts.push_back(card({.name = "Right"}).parts[0]);
    for (glm::vec3& position : pair.parts[1].positions) {
        position.x += 2;
    }
    studio.add(pair, {.position = {-0.5, -1, 0}, .scale = glm::vec3(0.5)},
               {{Field::Material, redPaint}, {Field::Materials, materialsEntry("Right", bluePaint)}});

    const QImage drawn = studio.front();
    CHECK(hueOf(colorAt(drawn, -1.4, 1)) == "red");
    CHECK(hueOf(colorAt(drawn, 0, 1)) == "green");
    CHECK(hueOf(colorAt(drawn, -0.5, -1)) == "red");
    CHECK(hueOf(colorAt(drawn, 0.5, -1)) == "blue");
    Studio plain;
    plain.add(Kind::Box, {{1.4, 1, 0}});
    CHECK(colorAt(drawn, 1.4, 1).red() == Approx(colorAt(plain.front(), 1.4, 1).red()).margin(3));
}

TEST_CASE("a material made from a model's own draws as that does") {
    Material own{.name = "Own", .color = {0.9, 0.7, 1, 1}, .emission = {0, 0, 0.3}};
    own.texture(Slot::Color) = {
        storePicture(Qt::red, Qt::green), true, Wrap::Mirror, Wrap::Clamp, false, {0.3, 0}, {3, 1}};
    StoredMesh mesh = card(own);
    mesh.parts[0].secondUvs = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    Studio studio;
    const Key model = studio.add(mesh);
    const QImage before = studio.front();
    Node made = materialNodeFrom(own);
    made.key = Key{50};
    studio.scene.put(share(made));
    studio.set(model, Field::Material, made.key);
    CHECK(differenceOf(studio.front(), before) < 0.1);
}

TEST_CASE("stripes by the metre run on across walls of any size and turn") {
    Studio studio;
    const FieldValue stripes{Field::Material, addStripes(studio, 1)};
    studio.add(Kind::Box, {.position = {-1.1, 1, 0}, .scale = {1.8, 2, 1}}, {stripes});
    studio.add(Kind::Box, {{0.9, 1, 0}, rotationFromDegrees({0, 90, 0}), {-1, 2, 2.2}}, {stripes});
    studio.add(Kind::Box, {{0.2, -1, 0}}, {stripes, {Field::Size, glm::vec3(7, 2, 1)}});

    const QImage drawn = studio.front();
    for (int stripe = 0; stripe < 8; ++stripe) {
        for (double up : {-1, 1}) {
            CAPTURE(stripe, up);
            CHECK(hueOf(colorAt(drawn, -1.75 + 0.5 * stripe, up)) == (stripe % 2 == 0 ? "red" : "green"));
        }
    }
}

TEST_CASE("the shader tiles as an export does") {
    const Kind kind = GENERATE(Kind::Box, Kind::Cylinder, Kind::Sphere);
    const glm::vec3 degrees = GENERATE(glm::vec3(20, 35, 10), glm::vec3(170, 3, 0));
    const Transform place{{0.1, 0.2, -5}, rotationFromDegrees(degrees), {-3, 2.5, 2}};
    Studio studio;
    const Key stripes = addStripes(studio, 1.1F);
    studio.set(stripes, Field::TextureRotation, 40.0F);
    const Key shape = studio.add(kind, place, {{Field::Material, stripes}});
    const QImage tiled = studio.front();

    const ResolvedMaterial resolved = resolveMaterial(*studio.scene.find(stripes));
    const GuidedTriangles guided = guideTriangles(meshOf(kind)->vertices, meshOf(kind)->indices);
    StoredPart baked{.material = resolved.material, .indices = guided.indices};
    for (const Vertex& vertex : guided.spread(meshOf(kind)->vertices)) {
        const glm::vec2 metres = metreUv(vertex.position, guided.guides[baked.uvs.size()], place.matrix());
        baked.positions.push_back(vertex.position);
        baked.uvs.emplace_back(resolved.uvTransform * glm::vec3(metres, 1));
    }
    studio.scene.remove(shape);
    studio.add({"Baked", {baked}}, place);
    CHECK(differenceOf(studio.front(), tiled) < 0.5);
}

TEST_CASE("a normal map by the metre leans the same way on a mirrored wall, and turns with its picture") {
    Studio studio;
    studio.darken();
    studio.add(Kind::DirectionalLight, {.rotation = rotationFromDegrees({0, 60, 0})});
    const QColor leansRight(218, 128, 218);
    const auto addWall = [&](const Transform& place, float degrees) {
        const Key bumps = studio.add(Kind::Material, {},
                                     {{Field::NormalTexture, storePicture(leansRight, leansRight)},
                                      {Field::Tiling, QString("metre")},
                                      {Field::TextureRotation, degrees}});
        studio.add(Kind::Box, place, {{Field::Material, bumps}});
    };
    addWall({{-1, 1, 0}}, 0);
    addWall({{1, 1, 0}, rotationFromDegrees({0, 90, 90}), {-1, 1.5, 1}}, 0);
    addWall({{-1, -1, 0}}, 180);
    studio.add(Kind::Box, {{1, -1, 0}});

    const QImage drawn = studio.front();
    CHECK(colorAt(drawn, -1, 1).red() > colorAt(drawn, 1, -1).red() + 25);
    CHECK(colorAt(drawn, 1, 1).red() == Approx(colorAt(drawn, -1, 1).red()).margin(2));
    CHECK(colorAt(drawn, -1, -1).red() < 10);
}

TEST_CASE("a material cuts out its shape and its shadow, blends in order, and has one side or two") {
    Studio studio;
    studio.set(environmentKey, Field::SunElevation, 90.0F);
    studio.add(Kind::Box, {.position = {0, -1, 0}, .scale = {9, 1, 9}}, {{Field::Color, green}});
    const Key fence = addStripes(studio, 0.25F);
    studio.set(fence, Field::Texture, storePicture(Qt::red, Qt::transparent));
    studio.set(fence, Field::AlphaMode, QString("mask"));
    studio.add(Kind::Box, {.position = {0, 1, -1.4}, .scale = {4, 0.1, 1}}, {{Field::Material, fence}});
    for (const auto& [color, height] : {std::pair(blue, 2.0F), {red, 1.0F}}) {
        const Key glass = studio.add(Kind::Material, {}, {{Field::Color, color}, {Field::Opacity, 0.9F}});
        studio.add(Kind::Plane, {{-1.4, height, 1}}, {{Field::Material, glass}});
    }
    for (const bool isDoubleSided : {false, true}) {
        const Key paint =
            studio.add(Kind::Material, {}, {{Field::Color, red}, {Field::DoubleSided, isDoubleSided}});
        studio.add(Kind::Plane, {{isDoubleSided ? 1.4 : 0, 1, 1}, rotationFromDegrees({180, 0, 0})},
                   {{Field::Material, paint}});
    }

    const QImage drawn = studio.top();
    CHECK(hueOf(colorAt(drawn, 1, 1.4)) == "red");
    CHECK(colorAt(drawn, -1, 1.4).green() == Approx(colorAt(drawn, -1, 0.3).green()).margin(20));
    CHECK(hueOf(colorAt(drawn, -1.4, -1)) == "blue");
    CHECK(hueOf(colorAt(drawn, 0, -1)) == "green");
    CHECK(hueOf(colorAt(drawn, 1.4, -1)) == "red");
}

TEST_CASE("shapes too small to make out keep their material's picture and glow") {
    Studio studio;
    const bool glows = GENERATE(false, true);
    const Key material =
        studio.add(Kind::Material, {}, {{Field::Texture, storePicture(Qt::green, Qt::green)}});
    if (glows) {
        studio.darken();
        studio.set(material, Field::Emission, 1.0F);
        studio.set(material, Field::EmissionColor, blue);
    }
    for (int index = 0; index < 100; ++index) {
        const glm::vec3 place = glm::vec3(index % 10 - 5, std::floor(index / 10.0) - 5, 0) / 20.0F;
        studio.add(Kind::Box, {.position = place, .scale = glm::vec3(0.01)}, {{Field::Material, material}});
    }
    CHECK(hueOf(colorAt(studio.front(), 0, 0)) == (glows ? "blue" : "green"));
}

TEST_CASE("a swatch shows a material's picture, finish, glow and transparency") {
    Studio studio;
    const Key key = studio.add(Kind::Material, {}, {{Field::Texture, storePicture(Qt::red, Qt::green)}});
    const Node pictured = *studio.scene.find(key);
    const Node plain = pictured.with(Field::Texture, AssetName());
    AssetCache assets;
    assets.load(studio.scene);
    const auto swatchOf = [&](const Node& material) { return renderSwatch(material, assets, 48); };

    CHECK(swatchOf(pictured).pixelColor(0, 0).alpha() == 0);
    CHECK(hueOf(swatchOf(pictured).pixelColor(14, 24)) == "red");
    CHECK(hueOf(swatchOf(pictured).pixelColor(34, 24)) == "green");
    CHECK(swatchOf(plain).pixelColor(16, 14).red() > swatchOf(plain).pixelColor(34, 38).red() + 50);
    for (const auto& [field, value] :
         {std::pair(Field::Metallic, 1.0F), {Field::Emission, 1.0F}, {Field::Opacity, 0.3F}}) {
        CHECK(differenceOf(swatchOf(plain.with(field, value)), swatchOf(plain)) > 8);
    }
    const Node metal = plain.with(Field::Metallic, 1.0F);
    CHECK(differenceOf(swatchOf(metal.with(Field::Roughness, 0.1F)), swatchOf(metal)) > 8);
}
