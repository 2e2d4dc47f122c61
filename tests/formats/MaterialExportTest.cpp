#include "core/evaluate/NodeMaterial.h"
#include "core/formats/TexturePixels.h"
#include "core/formats/thumbnail/Thumbnail.h"
#include "tests/formats/Placed.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

constexpr Key brickKey{1};

/// A scene with the material Brick, to which a test adds what is made of it.
struct Yard {
    Yard() { put(Node{brickKey, Kind::Material, "Brick"}.with(Field::Texture, picture({200, 0, 0, 255}))); }

    AssetName picture(glm::u8vec4 color) {
        const QByteArray png = TexturePixels{{1, 1}, {color}}.toPng();
        package.made.insert(AssetName::of(png), png);
        return AssetName::of(png);
    }
    void put(const Node& node) { package.scene.put(share(node)); }
    void set(Field field, const Value& value) { put(package.scene.find(brickKey)->with(field, value)); }
    Node add(const QString& name, const Transform& transform = {}, Kind kind = Kind::Box) {
        Node node = box(++lastKey, name, noKey, transform).as(kind).with(Field::Material, brickKey);
        put(node);
        return node;
    }

    Package exported(const QString& name) {
        Package copy = package;
        REQUIRE(writePackage(folder.path(name), copy));
        return readWell(folder.path(name));
    }
    QJsonArray gltfList(const QString& list) {
        exported("a.gltf");
        return QJsonDocument::fromJson(folder.read("a.gltf"))[list].toArray();
    }

    Folder folder;
    Package package;
    quint64 lastKey = 100;
};

struct MappedCorner {
    glm::dvec3 place;
    glm::dvec3 normal;
    glm::dvec2 uv;
};

/// Three to a triangle, in the world, and in the picture.
std::vector<MappedCorner> cornersIn(Package package) {
    std::vector<MappedCorner> corners;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        const StoredMesh* mesh = package.mesh(node);
        for (const StoredPart& part : mesh ? mesh->parts : std::vector<StoredPart>()) {
            REQUIRE(part.material.texture(Slot::Color).matrix() == glm::mat3(1));
            const glm::dmat3 turn = glm::transpose(glm::inverse(glm::dmat3(world)));
            for (const quint32 index : part.indices) {
                corners.push_back({world * glm::dvec4(part.positions[index], 1),
                                   glm::normalize(turn * glm::dvec3(part.normals[index])),
                                   part.uvs.at(index)});
            }
        }
    });
    return corners;
}

bool showSameTexel(glm::dvec2 one, glm::dvec2 other) {
    UNSCOPED_INFO(one.x << ' ' << one.y << " and " << other.x << ' ' << other.y);
    return glm::distance(one - other, glm::round(one - other)) < 1e-3;
}

} // namespace

TEST_CASE("bricks keep their size on any face, however it is sized, scaled, turned or mirrored") {
    Yard yard;
    yard.set(Field::Tiling, QString("metre"));
    yard.set(Field::TextureScale, glm::vec2(2.5));
    yard.set(Field::TextureRotation, 20.0F);
    yard.add("Long", {{3, 1, -700}, rotationFromDegrees({0, 33, 0}), {9, 2.2, 0.3}});
    yard.add("Leaning", {{-2, 0.4, 1}, rotationFromDegrees({25, 130, 10}), {-1.5, 4, 0.7}});
    yard.put(yard.add("Ramp", {{}, rotationFromDegrees({2, 0, 0})}, Kind::Wedge)
                 .with(Field::Size, glm::vec3(2, 1, 5)));

    const std::vector<MappedCorner> corners = cornersIn(yard.exported(GENERATE("a.glb", "a.obj")));
    REQUIRE(corners.size() == 3 * (12 + 12 + 8));
    for (size_t index = 0; index < corners.size(); ++index) {
        const MappedCorner& next = corners[index % 3 == 2 ? index - 2 : index + 1];
        CHECK(glm::distance(corners[index].uv, next.uv) ==
              Approx(2.5 * glm::distance(corners[index].place, next.place)).margin(1e-3));
    }
}

TEST_CASE("bricks stand upright and line up across neighbours, and floors follow the world") {
    Yard yard;
    yard.set(Field::Tiling, QString("metre"));
    yard.set(Field::TextureScale, glm::vec2(2, 3));
    yard.set(Field::TextureOffset, glm::vec2(0.25, 0.1));
    yard.add("Plain", {.position = {0.3, 1.1, 0}, .scale = {3.1, 2.2, 1}});
    yard.add("Turned", {{2.7, 0.6, 0}, rotationFromDegrees({0, 90, 0}), {1, 1.2, 1.7}});
    yard.add("Upside down", {{-2, 0.6, 0}, rotationFromDegrees({180, 0, 0}), {-1.3, 1.2, 1}});

    int checked = 0;
    for (const auto& [place, normal, uv] : cornersIn(yard.exported(GENERATE("a.glb", "a.obj")))) {
        const std::optional<glm::dvec2> metres = normal.z > 0.9    ? glm::dvec2(place.x, -place.y)
                                                 : normal.x > 0.9  ? glm::dvec2(-place.z, -place.y)
                                                 : normal.y > 0.9  ? glm::dvec2(place.x, place.z)
                                                 : normal.z < -0.9 ? glm::dvec2(-place.x, -place.y)
                                                                   : std::optional<glm::dvec2>();
        if (metres) {
            CHECK(showSameTexel(uv, *metres * glm::dvec2(2, 3) + glm::dvec2(0.25, 0.1)));
            ++checked;
        }
    }
    CHECK(checked == 3 * 4 * 6);
}

TEST_CASE("bricks go round a tower, with their courses at the height of a wall's") {
    Yard yard;
    yard.set(Field::Tiling, QString("metre"));
    const Node tower = yard.add("Tower", {.position = {0, 2.3, 0}, .scale = {2, 1, 2}}, Kind::Cylinder);
    yard.put(tower.with(Field::Size, glm::vec3(1.5, 4, 1.5)));

    int checked = 0;
    for (const auto& [place, normal, uv] : cornersIn(yard.exported("a.glb"))) {
        if (std::abs(normal.y) < 0.1 && normal.z > -0.999) {
            CHECK(showSameTexel(uv, {1.5 * std::atan2(place.x, place.z), -place.y}));
            ++checked;
        }
    }
    CHECK(checked == 6 * 31);
}

TEST_CASE("walls that lie whole repeats apart share a mesh, and the others share its vertices") {
    Yard yard;
    yard.set(Field::Tiling, QString("metre"));
    yard.set(Field::TextureScale, glm::vec2(2));
    for (int index = 0; index < 40; ++index) {
        yard.add("Wall",
                 {.position = {1.5F * float(index), 1, 0.5F * float(index % 7)}, .scale = {1.5, 2, 0.25}});
    }
    CHECK(yard.gltfList("meshes").size() == 1);
    const qsizetype accessors = yard.gltfList("accessors").size();

    yard.add("Odd", {.position = {0.1, 0, 0}});
    CHECK(yard.gltfList("meshes").size() == 2);
    CHECK(yard.gltfList("accessors").size() == accessors + 1);
    CHECK(yard.gltfList("materials").size() == 1);
}

TEST_CASE("repeats for each object are baked too, once for all copies") {
    Yard yard;
    yard.set(Field::TextureScale, glm::vec2(4, 2));
    yard.add("Floor", {}, Kind::Plane);
    yard.add("Far floor", {.position = {0.3, 0, 9}}, Kind::Plane);
    CHECK(yard.gltfList("meshes").size() == 1);
    glm::dvec2 highest(0);
    for (const MappedCorner& corner : cornersIn(yard.exported(GENERATE("a.glb", "a.obj")))) {
        highest = glm::max(highest, corner.uv);
    }
    CHECK(highest == glm::dvec2(4, 2));
}

TEST_CASE("each material goes out once under its name, and namesakes are told apart") {
    Yard yard;
    yard.put(yard.add("Painted").with(Field::Color, Color::fromRgb(0x0000ff)));
    yard.add("Wall");
    yard.add("Floor", {}, Kind::Plane);
    yard.add("Ball", {}, Kind::Sphere);
    for (const auto& [key, name] : {std::pair(2U, "Brick"), {3U, "Brick 2"}, {4U, "Unused"}}) {
        yard.put({Key{key}, Kind::Material, name});
    }
    yard.put(yard.add("Namesake").with(Field::Material, Key{2}));
    yard.put(yard.add("Numbered").with(Field::Material, Key{3}));

    const Package back = yard.exported("a.glb");
    QStringList names;
    for (const char* node : {"Wall", "Floor", "Ball", "Numbered", "Namesake", "Painted"}) {
        names.append(partsNamed(back, node).front().material.name);
    }
    CHECK(names.join(u'|').toStdString() == "Brick|Brick|Brick|Brick 2|Brick 3|Brick 4");
    CHECK(yard.gltfList("materials").size() == 4);
    yard.exported("a.obj");
    CHECK(yard.folder.read("a.mtl").count("newmtl ") == 4);
    CHECK(yard.folder.read("a.obj").count("usemtl Brick\n") == 3);
}

TEST_CASE("all five pictures go out") {
    Yard yard;
    yard.set(Field::NormalTexture, yard.picture({128, 128, 255, 255}));
    yard.set(Field::MetallicRoughnessTexture, yard.picture({0, 200, 100, 255}));
    yard.set(Field::EmissionTexture, yard.picture({0, 255, 0, 255}));
    yard.set(Field::OcclusionTexture, yard.picture({50, 0, 0, 255}));
    yard.set(Field::Metallic, 1.0F);
    yard.set(Field::Roughness, 0.5F);
    yard.set(Field::Emission, 3.0F);
    yard.add("Wall");
    CHECK(firstPart(yard.exported("a.glb")).material ==
          resolveMaterial(*yard.package.scene.find(brickKey)).material);

    yard.exported("a.obj");
    QMap<QByteArray, int> reds;
    for (const QByteArray& line : yard.folder.read("a.mtl").split('\n')) {
        if (const QByteArrayList words = line.split(' '); line.startsWith("map_")) {
            reds.insert(words.first(), TexturePixels::decode(yard.folder.read(words.last()))->values[0].r);
        }
    }
    CHECK(reds == QMap<QByteArray, int>{{"map_Kd", 200},
                                        {"map_Bump", 128},
                                        {"map_Pr", 100},
                                        {"map_Pm", 100},
                                        {"map_Ke", 0},
                                        {"map_Ka", 50}});
}

TEST_CASE("a material made from a model's own goes out as the model's did") {
    Yard yard;
    yard.package =
        readWell(Gltf().textured("data:image/png;base64," + redPng().toBase64()).set(R"("materials": [{
        "name": "Sailcloth", "extensions": {"KHR_materials_ior": {"ior": 1.7},
                                            "KHR_materials_transmission": {"transmissionFactor": 0.5}},
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
            "extensions": {"KHR_texture_transform": {"scale": [8, 8]}}}}}])"));
    yard.exported("before.glb");
    Node made = materialNodeFrom(firstPart(yard.package).material);
    made.key = brickKey;
    yard.put(nodeNamed(yard.package.scene, "Sail").with(Field::Material, brickKey));
    yard.put(made);
    yard.exported("after.glb");
    CHECK(yard.folder.read("after.glb") == yard.folder.read("before.glb"));
}

TEST_CASE("a thumbnail shows materials") {
    Yard yard;
    yard.set(Field::Tiling, QString("metre"));
    yard.add("Wall");
    const glm::u8vec4 middle = TexturePixels::decode(thumbnailOf(yard.package, 16))->values[8 * 16 + 8];
    CHECK(middle.r > middle.g + 80);
}

} // namespace diorama::test
