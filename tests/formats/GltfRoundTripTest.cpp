#include "core/evaluate/Credits.h"
#include "core/import/ImportPlacement.h"
#include "tests/formats/Reading.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

/// The JSON of its export, by way of a scene file.
QJsonValue exportedJson(Package package) {
    const Folder folder;
    REQUIRE(writePackage(folder.path("a.diorama"), package));
    Package saved = readWell(folder.path("a.diorama"));
    REQUIRE(writePackage(folder.path("a.gltf"), saved));
    return QJsonDocument::fromJson(folder.read("a.gltf")).object();
}

Package afterGlb(Package package) {
    const Folder folder;
    REQUIRE(writePackage(folder.path("a.glb"), package));
    return readWell(folder.path("a.glb"));
}

QJsonValue jsonValue(const QByteArray& text) {
    return QJsonDocument::fromJson('[' + text + ']').array().first();
}

Gltf withAsset(const QByteArray& members) {
    return Gltf().set(R"("asset": {"version": "2.0", )" + members + '}');
}

Gltf withLight(const QByteArray& generator, const QByteArray& type, double intensity) {
    return withAsset(R"("generator": ")" + generator + '"')
        .set(R"("nodes": [{"name": "Bulb", "extensions": {"KHR_lights_punctual": {"light": 0}}}],
                "extensions": {"KHR_lights_punctual": {"lights": [{"type": ")" +
             type + R"(", "intensity": )" + QByteArray::number(intensity) + "}]}}");
}

} // namespace

TEST_CASE("extras at every level, tangents, samplers, names and aspects go out as they came in") {
    Gltf file = withAsset(R"("extras": {"at": "asset"})");
    file.accessor(bytesOf<float>({0, 0, 1, 0, 0, 1, 0, 0, 1}),
                  R"("type": "VEC3", "componentType": 5126, "count": 3, "extras": 1)")
        .accessor(bytesOf<float>({1, 0, 0, -1, 0, 1, 0, 1, 1, 0, 0, 1}),
                  R"("type": "VEC4", "componentType": 5126, "count": 3)")
        .view(redPng())
        .set(R"("extras": 2, "scenes": [{"nodes": [0, 1, 2, 3], "extras": 3}],
        "nodes": [{"mesh": 0, "extras": [4]}, {"camera": 0}, {"camera": 1}, {"extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "meshes": [{"extras": 5, "primitives": [{"extras": 6, "material": 0,
            "attributes": {"POSITION": 0, "NORMAL": 1, "TANGENT": 2, "COLOR_1": 2}}]}],
        "materials": [{"extras": 7, "pbrMetallicRoughness": {"extras": 8}, "normalTexture": {"index": 0, "extras": 9}}],
        "textures": [{"source": 0, "sampler": 0, "name": "Bumps", "extras": 10}],
        "samplers": [{"magFilter": 9728, "minFilter": 9986, "wrapS": 33071, "wrapT": 10497, "name": "Sharp", "extras": 11}],
        "images": [{"bufferView": 3, "mimeType": "image/png", "name": "bark", "extras": 12}],
        "cameras": [{"type": "orthographic", "extras": 13, "orthographic": {"xmag": 16, "ymag": 9, "znear": 1, "zfar": 9}},
                    {"type": "perspective", "perspective": {"yfov": 1, "aspectRatio": 2.39, "znear": 1, "extras": 14}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "extras": 15, "spot": {"extras": 16}}]}})");
    const Package first = readWell(file);
    const QJsonValue in = QJsonDocument::fromJson(file.text()).object();
    const QJsonValue out = exportedJson(afterGlb(first));
    const QJsonValue primitive = out["meshes"][0]["primitives"][0];
    const QJsonValue material = out["materials"][0];
    const QJsonValue light = out["extensions"]["KHR_lights_punctual"]["lights"][0];

    QJsonArray found;
    for (const QJsonValue& holder :
         {out["accessors"][primitive["attributes"]["NORMAL"].toInt()], out, out["scenes"][0], out["nodes"][0],
          out["meshes"][0], primitive, material, material["pbrMetallicRoughness"], material["normalTexture"],
          out["textures"][0], out["samplers"][0], out["images"][0], out["cameras"][0],
          out["cameras"][1]["perspective"], light, light["spot"], out["asset"]}) {
        found.append(holder["extras"]);
    }
    CHECK(QJsonDocument(found).toJson(QJsonDocument::Compact) ==
          R"([1,2,3,[4],5,6,7,8,9,10,11,12,13,14,15,16,{"at":"asset"}])");
    CHECK((out["samplers"] == in["samplers"] && out["textures"] == in["textures"]));
    CHECK(out["images"][0]["name"].toString() == "bark");
    CHECK((out["cameras"][0]["orthographic"] == in["cameras"][0]["orthographic"]));
    CHECK((out["cameras"][1]["perspective"] == in["cameras"][1]["perspective"]));
    CHECK(firstPart(afterGlb(first)).tangents ==
          std::vector<glm::vec4>{{1, 0, 0, -1}, {0, 1, 0, 1}, {1, 0, 0, 1}});
    CHECK(noticesOf(first) == "not kept: the attribute COLOR_1");
}

TEST_CASE("a material's extensions are carried with their textures, and any other is named") {
    const QByteArray extensions = R"({
        "KHR_materials_clearcoat": {"clearcoatFactor": 0.5, "clearcoatNormalTexture": {"index": 0, "scale": 2}},
        "KHR_materials_sheen": {"sheenColorFactor": [1, 0, 0]}, "KHR_materials_ior": {"ior": 1.25},
        "KHR_materials_transmission": {"transmissionFactor": 0.5, "transmissionTexture": {"index": 0}}})";
    const Package package =
        readWell(Gltf()
                     .textured("data:image/png;base64," + redPng().toBase64())
                     .set(R"("extensionsUsed": ["KHR_materials_variants"], "materials": [{"extensions": )" +
                          extensions + "}]"));
    const QJsonValue out = exportedJson(package);

    CHECK(noticesOf(package) == "not kept: KHR_materials_variants\nnot shown, but kept for glTF exports: "
                                "KHR_materials_clearcoat, KHR_materials_ior, KHR_materials_sheen");
    CHECK((out["materials"][0]["extensions"] == jsonValue(extensions)));
    CHECK(out["extensionsUsed"].toArray().size() == 4);
    CHECK(out["images"].toArray().size() == 1);
    CHECK(out["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"].isDouble());
}

TEST_CASE("glass is drawn see-through unless it is metal, and goes out as glass") {
    const QByteArray metallic = GENERATE("0", "1");
    Package package =
        readWell(Gltf().primitive(R"("attributes": {"POSITION": 0}, "material": 0)").set(R"("materials": [{
        "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}},
        "pbrMetallicRoughness": {"roughnessFactor": 0, "metallicFactor": )" + metallic + "}}]"));
    const Material drawn = asDrawn(firstPart(package).material);
    const Folder folder;
    REQUIRE(writePackage(folder.path("a.obj"), package));

    CHECK((drawn.alphaMode == AlphaMode::Blend && drawn.color.a < 0.3) == (metallic == "0"));
    CHECK(folder.read("a.mtl").contains("\nd 1\n") == (metallic == "1"));
    CHECK(firstPart(afterGlb(package)).material == firstPart(package).material);
}

TEST_CASE("a lamp is as bright as it was in Blender, and goes out as it came") {
    // A lamp of 100 W gives 100 / 4π watts to a steradian.
    const auto [generator, type, given, ours] = GENERATE(table<QByteArray, QByteArray, double, double>({
        {"Khronos glTF Blender I/O v3.4.50", "point", 5435.1, 7.9577},
        {"Khronos glTF Blender I/O v4.2.57", "spot", 54.351, 0.079577},
        {"Khronos glTF Blender I/O v4.2.57", "directional", 2049, 3},
        {"Khronos glTF Blender I/O v4.2.57", "point", 7.9577, 7.9577},
        {"", "point", 5435.1, 7.9577},
        {"", "directional", 683, 1},
        {"", "directional", 3, 3},
        {"THREE.GLTFExporter r160", "point", 500, 500},
        {"Diorama", "point", 5000, 5000},
    }));
    const Package package = readWell(withLight(generator, type, given));

    CHECK(nodeNamed(package.scene, "Bulb").get<float>(Field::Intensity) == Approx(ours).epsilon(1e-4));
    CHECK(nodeNamed(afterGlb(package).scene, "Bulb").get<float>(Field::Intensity) ==
          Approx(ours).epsilon(1e-4));
    CHECK(exportedJson(package)["extensions"]["KHR_lights_punctual"]["lights"][0]["intensity"].toDouble() ==
          Approx(given));
}

TEST_CASE("an older Blender's lamp is in watts") {
    const Package package = readWell(withLight("Khronos glTF Blender I/O v1.7.33", "point", 100));
    CHECK(nodeNamed(package.scene, "Bulb").get<float>(Field::Intensity) == Approx(7.9577));
}

TEST_CASE("a lamp made here stays in proportion to one from Blender in an export") {
    Package package = readWell(withLight("", "point", 6830));
    package.scene.put(share(Node{Key{1}, Kind::PointLight, "Own", noKey, 2}.with(Field::Intensity, 20.0F)));

    CHECK(exportedJson(package)["extensions"]["KHR_lights_punctual"]["lights"][1]["intensity"].toDouble() ==
          13660);
    CHECK(nodeNamed(afterGlb(package).scene, "Own").get<float>(Field::Intensity) == 20);
}

TEST_CASE("a glTF's author and licence become its credit, with nothing said twice") {
    const auto [asset, credit] = GENERATE(table<QByteArray, QString>({
        {R"("copyright": "CC-BY 4.0 Ada", "extras": {"author": "Ada", "license": "CC-BY-4.0"})",
         "CC-BY 4.0 Ada"},
        {R"("copyright": "Adam", "extras": {"author": "Ada"})", "Adam; Ada"},
        {R"json("extras": {"author": "Ada (https://a.invalid/ada)", "license": "CC0", "title": "Oak", "source": "https://a.invalid/1"})json",
         "Ada (https://a.invalid/ada); CC0; Oak; https://a.invalid/1"},
        {R"("extensions": {"KHR_xmp_json_ld": {"packet": 0}})", "Ada, Ben; CC0"},
        {R"("extras": {"title": "Oak", "author": 3})", ""},
    }));
    const Package package = readWell(withAsset(asset).set(R"("extensions": {"KHR_xmp_json_ld": {"packets": [
        {"dc:creator": {"@list": ["Ada", "Ben"]}, "dc:rights": {"rdf:_1": {"@language": "en", "@value": "CC0"}}}]}})"));

    CHECK(nodeNamed(package.scene, "Sail").get<QString>(Field::Credit) == credit);
    CHECK(exportedJson(afterGlb(package))["asset"]["copyright"].toString() == credit);
}

TEST_CASE("extras that no window shows keep no folders from the author's machine") {
    Gltf file =
        withAsset(R"("extras": {"from": "C:\\Users\\ada\\Acme\\hut.blend", "site": "https://a.org/home/b"})");
    file.set(R"("extras": ["baked \"\/home\/ada\/Acme\/hut.png\"", "res://home/hut.tscn", "/World/Hut"],
                "meshes": [{"extras": "/Users/ada/Acme/hut.obj", "primitives": [{"attributes": {"POSITION": 0}}]}])");
    const QJsonValue out = exportedJson(readWell(file));

    CHECK(out["asset"]["extras"]["from"].toString() == "hut.blend");
    CHECK(out["asset"]["extras"]["site"].toString() == "https://a.org/home/b");
    CHECK(out["extras"].toArray() == QJsonArray{"baked \"hut.png\"", "res://home/hut.tscn", "/World/Hut"});
    CHECK(out["meshes"][0]["extras"].toString() == "hut.obj");
}

TEST_CASE("an imported model has its credit and its file's extras on its top node alone") {
    const Package package =
        readWell(withAsset(R"("copyright": "Ada", "extras": 1)")
                     .set(R"("nodes": [{"name": "A", "mesh": 0}, {"name": "B", "mesh": 0}])"));
    const Folder folder;
    const Scene model = asOneModel(package.scene, {folder.path("pair.glb")});

    for (const NodeRef& node : model.nodes()) {
        CHECK((node->get<QString>(Field::Credit) == "Ada") == (node->name == "pair"));
        CHECK(node->get<Properties>(Field::SourceExtras).isEmpty() == (node->name != "pair"));
    }
}

TEST_CASE("every export has the credits of what it shows, and a glTF tells whose is which") {
    const auto model = [](quint64 key, const QString& credit) {
        return Node{Key{key}, Kind::Group, credit, noKey, double(key)}.with(Field::Credit, credit);
    };
    Package package;
    package.scene = sceneOf({model(1, "Ada"), model(2, "Bén\\"), model(3, "Cy").with(Field::Visible, false),
                             box(4, "Crate", Key{1}), box(5, "Own")});
    const Folder folder;
    for (const QString name : {"a.obj", "a.stl", "a.stl"}) {
        REQUIRE(writePackage(folder.path(name), package));
    }
    const Package back = afterGlb(package);

    CHECK(exportedJson(package)["asset"]["copyright"].toString() == "Ada\nBén\\");
    CHECK(creditsInUse(back.scene) == QStringList{"Ada", "Bén\\"});
    CHECK(nodeNamed(back.scene, "Own").get<QString>(Field::Credit).isEmpty());
    CHECK(folder.read("a.obj").contains("\n# Credit: Ada\n# Credit: Bén\\ .\no "));
    CHECK(folder.read("a-credits.txt") == "Ada\nBén\\\n");
    CHECK(folder.list(".").size() == 4);
}

} // namespace diorama::test
