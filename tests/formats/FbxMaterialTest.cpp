// How an FBX's surfaces look: materials, textures, their coordinates, and vertex colours.
#include "tests/formats/FbxSample.h"

namespace diorama::test {
namespace {

using FbxTexels = std::vector<glm::u8vec4>;

FbxSampleRecord fbxUvSet(const QByteArray& name, int number, double u) {
    return fbxSampleLayer("UV", "ByPolygonVertex",
                          {{"Name", {name}}, {"UV", {FbxSampleRecord::Numbers{u, 0, u, 0.25, u, 1}}}},
                          number);
}

/// One triangle with one material, beside pictures of one pixel that are named after their colours.
struct PaintedFbx {
    explicit PaintedFbx(const FbxSampleProperties& properties, const FbxSample::Records& layers = {},
                        FbxEncoding encoding = {})
        : file(encoding), model(file.triangle("Wall", 0, {}, layers)),
          material(file.add("Material", "Paint", "", model, properties)) {
        folder.write("green.png", pngRow({{0, 255, 0, 255}}));
        folder.write("dark.png", pngRow({{64, 64, 64, 255}}));
        folder.write("light.png", pngRow({{200, 200, 200, 255}}));
        folder.write("blue.png", pngRow({{128, 128, 255, 255}}));
    }

    Package read() const { return file.read(folder); }

    Folder folder;
    FbxSample file;
    int model;
    int material;
};

} // namespace

TEST_CASE("the physically based materials of Maya and 3ds Max win over their Phong stand-ins") {
    FbxSampleProperties properties = GENERATE(values<FbxSampleProperties>({
        {{"Maya|base_color", {0.5, 0.25, 0}},
         {"Maya|metallic", {0.75}},
         {"Maya|roughness", {0.25}},
         {"Maya|emissive", {0, 0, 1}},
         {"Maya|emissive_intensity", {2.0}}},
        {{"Maya|base", {0.5}},
         {"Maya|baseColor", {1, 0.5, 0}},
         {"Maya|metalness", {0.75}},
         {"Maya|specularRoughness", {0.25}},
         {"Maya|emission", {2.0}},
         {"Maya|emissionColor", {0, 0, 1}}},
        {{"3dsMax|Parameters|base_color", {0.5, 0.25, 0, 1}},
         {"3dsMax|Parameters|metalness", {0.75}},
         {"3dsMax|Parameters|roughness", {0.75}},
         {"3dsMax|Parameters|roughness_inv", {1}},
         {"3dsMax|Parameters|emission", {2.0}},
         {"3dsMax|Parameters|emit_color", {0, 0, 1, 1}}},
        {{"3dsMax|main|basecolor", {0.5, 0.25, 0, 1}},
         {"3dsMax|main|metalness", {0.75}},
         {"3dsMax|main|roughness", {0.25}},
         {"3dsMax|main|useGlossiness", {2}},
         {"3dsMax|main|emit_color", {0, 0, 2, 1}}},
    }));
    properties.insert(properties.end(),
                      {{"DiffuseColor", {0, 1, 1}}, {"DiffuseFactor", {0.1}}, {"EmissiveFactor", {0.0}}});
    const Material material = firstPart(PaintedFbx(properties).read()).material;

    CHECK(hasColor(material, {0.5, 0.25, 0, 1}));
    CHECK(material.metallic == 0.75F);
    CHECK(material.roughness == 0.25F);
    CHECK(material.emission == glm::vec3(0, 0, 2));
}

TEST_CASE("an FBX's maps of colour, metallic, roughness and normals fill our slots") {
    const auto names = GENERATE(values<QByteArrayList>({
        {"Maya|TEX_color_map", "Maya|TEX_metallic_map", "Maya|TEX_roughness_map", "Maya|TEX_normal_map"},
        {"Maya|baseColor", "Maya|metalness", "Maya|specularRoughness", "Maya|normalCamera"},
        {"3dsMax|Parameters|base_color_map", "3dsMax|Parameters|metalness_map",
         "3dsMax|Parameters|roughness_map", "3dsMax|Parameters|bump_map"},
        {"3dsMax|main|base_color_map", "3dsMax|main|metalness_map", "3dsMax|main|roughness_map",
         "3dsMax|main|norm_map"},
    }));
    PaintedFbx wall({{"DiffuseColor", {0, 0, 0}}});
    wall.file.texture(wall.material, names[0], "green.png");
    wall.file.texture(wall.material, names[1], "light.png");
    wall.file.texture(wall.material, names[2], "dark.png");
    // 3ds Max puts a node with no file between a material and its normals.
    wall.file.texture(wall.file.add("Texture", "Node", "", wall.material, {}, {}, names[3]), "normal_map",
                      "blue.png");
    const Package package = wall.read();

    CHECK(noticesOf(package).empty());
    CHECK(hasColor(firstPart(package).material, glm::vec4(1)));
    CHECK(firstPart(package).material.metallic == 1);
    CHECK(texelsOf(package) == FbxTexels{{0, 255, 0, 255}});
    CHECK(texelsOf(package, Slot::MetallicRoughness) == FbxTexels{{255, 64, 200, 255}});
    CHECK(texelsOf(package, Slot::Normal) == FbxTexels{{128, 128, 255, 255}});
}

TEST_CASE("an FBX map may be switched off, hold glossiness, hold heights, or hold opacity") {
    PaintedFbx wall({{"Maya|use_color_map", {0.0}},
                     {"3dsMax|Parameters|metalness_map_on", {0}},
                     {"3dsMax|main|useGlossiness", {1}},
                     {"DiffuseColor", {1, 0, 0}}});
    wall.file.texture(wall.material, "Maya|TEX_color_map", "green.png");
    wall.file.texture(wall.material, "3dsMax|Parameters|metalness_map", "light.png");
    wall.file.texture(wall.material, "3dsMax|main|glossiness_map", "dark.png");
    wall.file.texture(wall.material, "Bump", "dark.png");
    wall.file.texture(wall.material, "TransparentColor", "light.png");
    const Package package = wall.read();

    CHECK(hasColor(firstPart(package).material, {1, 0, 0, 1}));
    CHECK(firstPart(package).material.metallic == 0);
    CHECK(firstPart(package).material.alphaMode == AlphaMode::Blend);
    CHECK(texelsOf(package) == FbxTexels{{255, 255, 255, 200}});
    CHECK(texelsOf(package, Slot::MetallicRoughness) == FbxTexels{{255, 191, 255, 255}});
    CHECK(noticesOf(package) == "not kept: height maps");
}

TEST_CASE("an FBX's transparency is read as each program writes it") {
    const auto [properties, opacity] = GENERATE(table<FbxSampleProperties, float>({
        {{{"TransparentColor", {0.75, 0.75, 0.75}}, {"TransparencyFactor", {1.0}}}, 0.25F},
        {{{"TransparentColor", {1, 1, 1}}, {"TransparencyFactor", {0.75}}}, 0.25F},
        {{{"TransparentColor", {1, 0, 0}}, {"TransparencyFactor", {0.75}}, {"Opacity", {0.25}}}, 0.25F},
        {{{"TransparencyFactor", {1.0}}}, 1.0F},
        {{{"Maya|opacity", {0.25, 0.25, 0.25}}}, 0.25F},
    }));

    CHECK(firstPart(PaintedFbx(properties).read()).material.color.a == opacity);
    CHECK(firstPart(PaintedFbx({{"3dsMax|Parameters|transparency", {0.5}}}).read()).material.transmission ==
          0.5F);
}

TEST_CASE("Blender's FBX gives back its roughness, its metallic and its watts") {
    PaintedFbx wall({{"Shininess", {49.0}}, {"ReflectionFactor", {0.5}}});
    CHECK(firstPart(wall.read()).material.metallic == 0);

    wall.file.header.push_back({"Creator", {QByteArray("Blender (stable FBX IO)")}});
    wall.file.add("NodeAttribute", "Lamp", "Light", wall.file.add("Model", "Lamp", "Light", 0),
                  {{"Intensity", {10000.0}}});
    CHECK(firstPart(wall.read()).material.metallic == 0.5F);
    CHECK(firstPart(wall.read()).material.roughness == Approx(0.3));
    CHECK(nodeNamed(wall.read().scene, "Lamp").get<float>(Field::Intensity) == Approx(7.9577));
}

TEST_CASE("an FBX texture uses the set of coordinates that it names, and the second set is kept") {
    const auto [name, secondU, usesSecond] = GENERATE(table<QByteArray, float, bool>(
        {{"map1", 0.5F, false}, {"default", 0.5F, false}, {"baked", 0.5F, true}, {"third", 0.75F, true}}));
    PaintedFbx wall({}, {fbxUvSet("baked", 1, 0.5), fbxUvSet("map1", 0, 0.25), fbxUvSet("third", 2, 0.75)},
                    GENERATE(from_range(fbxEncodings)));
    wall.file.texture(wall.material, "DiffuseColor", "green.png", {{"UVSet", {name}}});
    const StoredPart part = firstPart(wall.read());

    CHECK(part.uvs == std::vector<glm::vec2>{{0.25, 1}, {0.25, 0.75}, {0.25, 0}});
    CHECK(part.secondUvs == std::vector<glm::vec2>{{secondU, 1}, {secondU, 0.75}, {secondU, 0}});
    CHECK(part.material.texture(Slot::Color).usesSecondUvs == usesSecond);
}

TEST_CASE("an FBX texture is tiled, turned, shifted and clamped") {
    PaintedFbx wall({});
    wall.file.texture(wall.material, "DiffuseColor", "green.png",
                      {{"Scaling", {2, 4, 1}},
                       {"Rotation", {0, 0, 90}},
                       {"Translation", {0.5, 0.25, 0}},
                       {"WrapModeV", {1}}});
    const Texture texture = firstPart(wall.read()).material.texture(Slot::Color);

    // The file's (1, 0.25) becomes (2, 1), then (-1, 2), and then (-0.5, 2.25). Our second number runs down.
    CHECK(liesAt({texture.matrix() * glm::vec3(1, 0.75, 1)}, {{-0.5, -1.25, 1}}));
    CHECK(texture.wrapU == Wrap::Repeat);
    CHECK(texture.wrapV == Wrap::Clamp);
}

TEST_CASE("a picture inside an FBX is used, also by a texture that only names it") {
    PaintedFbx wall({}, {}, GENERATE(from_range(fbxEncodings)));
    wall.file.add(
        "Video", "Clip", "Clip", wall.file.texture(wall.material, "DiffuseColor", "C:\\gone.png"), {},
        {{"RelativeFilename", {QByteArray("C:\\gone.png")}}, {"Content", {FbxSampleRecord::Raw{redPng()}}}});
    wall.file.texture(wall.material, "EmissiveColor", "C:\\gone.png");
    const Material material = firstPart(wall.read()).material;

    CHECK(material.texture(Slot::Color).picture == AssetName::of(redPng()));
    CHECK(material.texture(Slot::Emission).picture == AssetName::of(redPng()));
}

TEST_CASE("vertex colours multiply an FBX material, and unpainted ones leave it alone") {
    const auto partWith = [](const FbxSampleRecord::Numbers& colors) {
        return firstPart(PaintedFbx({{"DiffuseColor", {1, 0, 0}}},
                                    {fbxSampleLayer("Color", "ByVertice", {{"Colors", {colors}}})})
                             .read());
    };
    for (const double unpainted : {1.0, 0.0}) {
        CHECK(hasColor(partWith(FbxSampleRecord::Numbers(12, unpainted)).material, {1, 0, 0, 1}));
        CHECK(partWith(FbxSampleRecord::Numbers(12, unpainted)).colors.empty());
    }
    const StoredPart shaded = partWith({1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0});
    CHECK(hasColor(shaded.material, {1, 0, 0, 1}));
    CHECK(shaded.colors ==
          std::vector<glm::u16vec4>{glm::u16vec4(65535), {0, 0, 0, 65535}, glm::u16vec4(65535)});
}

TEST_CASE("each polygon of an FBX has its own material, and in version 6 its own texture") {
    const auto perPolygon = [](const QByteArray& element, const QByteArray& array,
                               const FbxSampleRecord::Indices& numbers) {
        return fbxSampleLayer(element, "ByPolygon", {{array, {numbers}}});
    };
    PaintedFbx wall({{"DiffuseColor", {1, 0, 0}}},
                    {{"PolygonVertexIndex", {FbxSampleRecord::Indices{0, 1, -3, 2, 1, -1}}},
                     perPolygon("Material", "Materials", {1, 0}),
                     perPolygon("Texture", "TextureId", {-1, 0})},
                    {6100, GENERATE(false, true)});
    wall.file.add("Material", "Sky", "", wall.model, {{"DiffuseColor", {0, 0, 1}}, {"DiffuseFactor", {0.5}}});
    wall.file.texture(wall.model, "", "green.png");
    const std::vector<StoredPart> parts = partsNamed(wall.read(), "Wall");

    REQUIRE(parts.size() == 2);
    CHECK(hasColor(parts[0].material, {0, 0, 0.5, 1}));
    CHECK(parts[1].material.name == "Paint");
    CHECK(!parts[1].material.texture(Slot::Color).picture.isNull());
}

} // namespace diorama::test
