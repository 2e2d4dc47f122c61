#include "core/formats/Summary.h"
#include "tests/formats/Reading.h"
#include "tests/support/Scenes.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

namespace diorama::test {

using Points = std::vector<glm::vec3>;
using Indices = std::vector<quint32>;

TEST_CASE("glTF nodes keep their hierarchy and share a mesh") {
    Package package =
        readWell(Gltf().set(R"("scene": 1, "scenes": [{"nodes": [3]}, {"nodes": [0]}], "nodes": [
        {"name": "Fleet", "children": [2, 1], "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 10,0,0,1]},
        {"name": "B", "mesh": 0, "scale": [-1, 1, 1]}, {"name": "A", "mesh": 0, "translation": [0, 0, 3]},
        {"name": "Elsewhere", "mesh": 0}])"));
    const Summary summary = summarize(package);

    CHECK(outline(package.scene) == "Fleet(A B)");
    CHECK(package.made.size() == 1);
    CHECK(summary.triangles == 2);
    CHECK(summary.bounds.min == glm::dvec3(8, 0, 0));
    CHECK(summary.bounds.max == glm::dvec3(12, 2, 6));
}

TEST_CASE("every layout of a glTF accessor gives the same triangle") {
    const Points triangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    Gltf file;
    file.primitive(R"("attributes": {"POSITION": 1})");
    SECTION("interleaved") {
        file.view(bytesOf<float>({9, 0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0}), R"("byteStride": 16)");
        file.accessor(
            {}, R"("bufferView": 1, "byteOffset": 4, "type": "VEC3", "componentType": 5126, "count": 3)");
    }
    SECTION("quantised") {
        file.accessor(bytesOf<qint16>({0, 0, 0, 32767, 0, 0, 0, 32767, 0}),
                      R"("type": "VEC3", "componentType": 5122, "normalized": true, "count": 3)");
    }
    SECTION("whole numbers") {
        file.accessor(bytesOf<quint8>({0, 0, 0, 1, 0, 0, 0, 1, 0}),
                      R"("type": "VEC3", "componentType": 5121, "count": 3)");
    }
    SECTION("sparse, over zeros") {
        file.view(bytesOf<quint8>({1, 2})).view(bytesOf<float>({1, 0, 0, 0, 1, 0}));
        file.accessor({}, R"("type": "VEC3", "componentType": 5126, "count": 3, "sparse": {"count": 2,
                             "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}})");
    }
    SECTION("with vertices that it does not use") {
        file.accessor(bytesOf<float>({7, 7, 7, 0, 0, 0, 1, 0, 0, 7, 7, 7, 0, 1, 0}),
                      R"("type": "VEC3", "componentType": 5126, "count": 5)");
        file.accessor(bytesOf<quint32>({1, 2, 4}), R"("type": "SCALAR", "componentType": 5125, "count": 3)");
        file.primitive(R"("attributes": {"POSITION": 1}, "indices": 2)");
    }
    const StoredPart part = firstPart(readWell(file));
    CHECK(part.positions == triangle);
    CHECK(part.indices == Indices{0, 1, 2});
    CHECK(part.normals.empty());
}

TEST_CASE("strips and fans become triangles that all face one way") {
    Gltf file;
    file.accessor(bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}),
                  R"("type": "VEC3", "componentType": 5126, "count": 4)");
    file.accessor(bytesOf<quint8>({0, 1, 3, 2}), R"("type": "SCALAR", "componentType": 5121, "count": 4)");

    CHECK(firstPart(readWell(file.primitive(R"("attributes": {"POSITION": 1}, "mode": 5)"))).indices ==
          Indices{0, 1, 2, 1, 3, 2});
    CHECK(firstPart(readWell(file.primitive(R"("attributes": {"POSITION": 1}, "indices": 2, "mode": 6)")))
              .indices == Indices{1, 3, 0, 3, 2, 0});
}

TEST_CASE("a Draco mesh is decoded, and a damaged one is refused") {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(1);
    const Points corners{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}};
    soup.SetAttributeValuesForFace(
        soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32), draco::FaceIndex(0),
        corners.data(), &corners[1], &corners[2]);
    draco::EncoderBuffer encoded;
    REQUIRE(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &encoded).ok());
    const auto fileOf = [](const QByteArray& bytes) {
        return Gltf()
            .view(bytes)
            .accessor({}, R"("type": "VEC3", "componentType": 5126, "count": 3)")
            .accessor({}, R"("type": "SCALAR", "componentType": 5123, "count": 3)")
            .primitive(R"("attributes": {"POSITION": 1}, "indices": 2, "extensions":
                          {"KHR_draco_mesh_compression": {"bufferView": 1, "attributes": {"POSITION": 0}}})");
    };

    Package package = readWell(fileOf({encoded.data(), qsizetype(encoded.size())}));
    CHECK(summarize(package).bounds.max == glm::dvec3(2, 3, 0));
    CHECK(mentions(errorOf(Folder().write("bad.glb", fileOf("DRACO and no more").binary())), "bad.glb: "));
}

TEST_CASE("a glTF material comes in whole, and goes out the same") {
    const Folder folder;
    Gltf file;
    file.accessor(bytesOf<float>({0, 0, 1, 0, 0, 1}), R"("type": "VEC2", "componentType": 5126, "count": 3)")
        .accessor(bytesOf<quint8>({255, 0, 0, 0, 255, 0, 0, 0, 255}),
                  R"("type": "VEC3", "componentType": 5121, "normalized": true, "count": 3)")
        .view(redPng())
        .primitive(
            R"("attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 1, "COLOR_0": 2}, "material": 0)")
        .set(
            R"("images": [{"bufferView": 3, "mimeType": "image/png"}], "textures": [{"source": 0, "sampler": 0}],
            "samplers": [{"magFilter": 9728, "wrapS": 33071, "wrapT": 33648}], "materials": [{"name": "Canvas",
            "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0.25, 0.75], "metallicFactor": 0.5, "roughnessFactor": 0.25,
                "metallicRoughnessTexture": {"index": 0}, "baseColorTexture": {"index": 0,
                "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 3], "rotation": 1}}}},
            "normalTexture": {"index": 0, "scale": 2}, "occlusionTexture": {"index": 0, "texCoord": 1, "strength": 0.5},
            "emissiveTexture": {"index": 0}, "emissiveFactor": [1, 0.5, 0], "alphaMode": "MASK", "alphaCutoff": 0.25,
            "doubleSided": true, "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}}])");
    const Texture plain{AssetName::of(redPng()), false, Wrap::Clamp, Wrap::Mirror, true};
    Material expected{
        "Canvas", {1, 0.5, 0.25, 0.75}, 0.5,  0.25, {4, 2, 0}, 2,
        0.5,      AlphaMode::Mask,      0.25, true, false,     {plain, plain, plain, plain, plain}};
    expected.texture(Slot::Color) = {plain.picture, false,    Wrap::Clamp, Wrap::Mirror,
                                     true,          {0.5, 0}, {2, 3},      1};
    expected.texture(Slot::Occlusion).usesSecondUvs = true;

    Package package = readWell(file);
    const StoredPart part = firstPart(package);
    CHECK(part.material == expected);
    CHECK(part.colors[1] == glm::u16vec4(0, 65535, 0, 65535));

    for (const QString name : {"out.glb", "out put é.gltf"}) {
        REQUIRE(writePackage(folder.path(name), package));
        CHECK(firstPart(readWell(folder.path(name))) == part);
    }
}

TEST_CASE("lights, cameras, unlit and extras come and go") {
    const Folder folder;
    Package first = readWell(Gltf().primitive(R"("attributes": {"POSITION": 0}, "material": 0)").set(R"(
        "materials": [{"alphaMode": "BLEND", "extensions": {"KHR_materials_unlit": {}}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"name": "Lamp", "type": "spot", "color": [1, 0, 0],
            "intensity": 40, "spot": {"innerConeAngle": 0.25, "outerConeAngle": 0.5}}]}},
        "cameras": [{"type": "orthographic", "orthographic": {"xmag": 2, "ymag": 2, "znear": 1, "zfar": 9}},
                    {"type": "perspective", "perspective": {"yfov": 1, "znear": 0.5}}],
        "nodes": [{"name": "Boat", "mesh": 0, "extensions": {"KHR_lights_punctual": {"light": 0}},
                   "extras": {"id": 12345678901, "tags": ["wet", null]}},
                  {"name": "Plan", "camera": 0}, {"name": "Eye", "camera": 1}])"));
    REQUIRE(writePackage(folder.path("out.glb"), first));

    for (const Package& package : {first, readWell(folder.path("out.glb"))}) {
        const Node& lamp = nodeNamed(package.scene, "Lamp");
        CHECK(outline(package.scene) == "Boat(Lamp) Plan Eye");
        CHECK(lamp.get<Color>(Field::Color) == Color::fromRgb(0xff0000));
        CHECK(lamp.get<float>(Field::Intensity) == 40);
        CHECK(lamp.get<float>(Field::Range) == unlimitedRange);
        CHECK(lamp.get<float>(Field::ConeAngle) == Approx(57.29578));
        CHECK(lamp.get<float>(Field::ConeSoftness) == Approx(0.5));
        CHECK(nodeNamed(package.scene, "Plan").get<float>(Field::ViewHeight) == 4);
        CHECK(nodeNamed(package.scene, "Eye").get<float>(Field::FieldOfView) == Approx(57.29578));
        CHECK(nodeNamed(package.scene, "Boat").get<Properties>(Field::Properties).toJson() ==
              R"({"id":12345678901,"tags":["wet",null]})");
        CHECK(firstPart(package).material.isUnlit);
        CHECK(firstPart(package).material.alphaMode == AlphaMode::Blend);
    }
}

TEST_CASE("what is not kept is named, and the rest comes in") {
    Package package =
        readWell(Gltf().set(R"("animations": [{"channels": [], "samplers": []}], "skins": [{"joints": [0]}],
        "extensionsRequired": ["KHR_materials_sheen"], "extensionsUsed": ["KHR_materials_sheen", "KHR_texture_transform"],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}, {"attributes": {"POSITION": 0}, "mode": 1}]}])"));

    CHECK(noticesOf(package) == "not kept: animation, skins, KHR_materials_sheen, points and lines");
    CHECK(summarize(package).triangles == 1);
}

} // namespace diorama::test
