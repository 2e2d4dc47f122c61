#include "core/evaluate/NodeGeometry.h"
#include "tests/formats/Reading.h"

#include <QRegularExpression>
#include <meshoptimizer.h>
#include <stb_image.h>
#include <webp/encode.h>

namespace diorama::test {
namespace {

template <typename Encode, typename... Arguments>
QByteArray meshoptEncoded(Encode encode, Arguments... arguments) {
    QByteArray bytes(1000, '\0');
    bytes.resize(qsizetype(
        encode(reinterpret_cast<unsigned char*>(bytes.data()), size_t(bytes.size()), arguments...)));
    return bytes;
}

/// Adds an accessor whose view has only the compressed bytes. What it says of the plain ones is out of range.
void addCompressed(Gltf& file, const QByteArray& bytes, const QByteArray& form, const QByteArray& accessor,
                   int view) {
    file.view(
        bytes,
        R"("buffer": 1, "extensions": {"EXT_meshopt_compression": {"buffer": 0, "count": 3, "byteOffset": )" +
            QByteArray::number(file.buffer.size()) + R"(, "byteLength": )" +
            QByteArray::number(bytes.size()) + ", " + form + "}}");
    file.accessor({}, R"("count": 3, "bufferView": )" + QByteArray::number(view) + ", " + accessor);
}

QByteArray withFallbackBuffer(const Gltf& file) {
    QJsonObject root = QJsonDocument::fromJson(file.text()).object();
    root["buffers"] = root["buffers"].toArray() << QJsonObject{{"byteLength", 1000}};
    return QJsonDocument(root).toJson();
}

} // namespace

TEST_CASE("a whole number may be written with a point or an exponent") {
    Gltf file;
    file.accessor(bytesOf<float>({9, 0, 0, 0, 9, 2, 0, 0, 9, 0, 3, 0}),
                  R"("byteOffset": 4, "type": "VEC3", "componentType": 5126, "count": 3)")
        .view(bytesOf<quint16>({2, 1, 0}))
        .accessor({}, R"("bufferView": 2, "type": "SCALAR", "componentType": 5123, "count": 3)")
        .textured("data:image/png;base64," + redPng().toBase64())
        .primitive(R"("attributes": {"POSITION": 1}, "indices": 2, "mode": 4, "material": 0)")
        .set(R"("scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"children": [1]}, {"mesh": 0}])");
    const QString ending = GENERATE(".0", "e0", "0e-1");
    const QString text = QString(file.text())
                             .replace(QRegularExpression(R"(( [1-9]\d*)(?=,?\n))"), "\\1" + ending)
                             .replace(QRegularExpression(R"( 0(?=,?\n))"), " 0.0");
    REQUIRE(text.contains("5126" + ending));
    const Folder folder;

    CHECK(firstPart(readWell(folder.write("a.gltf", text.toUtf8()))) == firstPart(readWell(file)));
    CHECK(mentions(errorOf(folder.write("a.gltf", file.set(R"("nodes": [{"mesh": 0.5}])").text())),
                   "\"mesh\" needs"));
}

TEST_CASE("a later glTF 2 opens unless it says that it needs more than 2.0") {
    const auto errorWith = [](const QByteArray& more) {
        return errorOf(
            Folder().write("a.gltf", Gltf().set(R"("asset": {"version": "2.10")" + more + '}').text()));
    };
    CHECK(errorWith("") == "no error");
    CHECK(errorWith(R"(, "minVersion": "2.0")") == "no error");
    CHECK(errorWith(R"(, "minVersion": "2.1")") == "a.gltf: it needs glTF 2.1, and Diorama reads glTF 2.0");
    CHECK(mentions(errorWith(R"(, "minVersion": "2.10")"), "needs glTF 2.10"));
}

TEST_CASE("what exporters write for a picture or a set that they could not find does not refuse the file") {
    const Package package = readWell(Gltf().textured("").set(
        R"("materials": [{"name": null, "extensions": [], "normalTexture": {"index": 0, "texCoord": -1}}])"));
    CHECK(mentions(noticesOf(package), "the texture \"image 0\" is left out"));
}

TEST_CASE("a GLB may have more chunks, but may not be cut off anywhere") {
    const Folder folder;
    const QByteArray whole = Gltf().binary();
    QByteArray longer = whole + bytesOf<quint32>({4}) + "MOREdata";
    longer.replace(8, 4, bytesOf<quint32>({quint32(longer.size())}));

    CHECK(errorOf(folder.write("a.glb", longer)) == "no error");
    for (qsizetype size : {qsizetype{4}, qsizetype{19}, qsizetype{40}, whole.size() - 1}) {
        CHECK(errorOf(folder.write("a.glb", whole.first(size))) == "a.glb: it is cut off");
    }
}

TEST_CASE("meshopt's modes and filters are decoded") {
    const std::array<float, 9> corners{0, 0, 0, 2, 0, 0, 0, 3, 0};
    const std::array<float, 12> normals{0, 0, 1, 0, 0, 0, -1, 0, 1, 0, 0, 0};
    const std::array<unsigned, 3> order{0, 2, 1};
    std::array<char, 36> exponents{};
    std::array<char, 12> octahedral{};
    meshopt_encodeFilterExp(exponents.data(), 3, 12, 15, corners.data());
    meshopt_encodeFilterOct(octahedral.data(), 3, 4, 8, normals.data());
    Gltf file;
    addCompressed(file, meshoptEncoded(meshopt_encodeVertexBuffer, exponents.data(), 3, 12),
                  R"("byteStride": 12, "mode": "ATTRIBUTES", "filter": "EXPONENTIAL")",
                  R"("type": "VEC3", "componentType": 5126)", 1);
    addCompressed(file, meshoptEncoded(meshopt_encodeVertexBuffer, octahedral.data(), 3, 4),
                  R"("byteStride": 4, "mode": "ATTRIBUTES", "filter": "OCTAHEDRAL")",
                  R"("type": "VEC4", "componentType": 5120, "normalized": true)", 2);
    const bool isList = GENERATE(true, false);
    const auto encodeIndices = [&](unsigned char* bytes, size_t size) {
        return isList ? meshopt_encodeIndexBuffer(bytes, size, order.data(), 3)
                      : meshopt_encodeIndexSequence(bytes, size, order.data(), 3);
    };
    addCompressed(file, meshoptEncoded(encodeIndices),
                  isList ? R"("byteStride": 2, "mode": "TRIANGLES")"
                         : R"("byteStride": 2, "mode": "INDICES")",
                  R"("type": "SCALAR", "componentType": 5123)", 3);
    file.primitive(R"("attributes": {"POSITION": 1, "NORMAL": 2}, "indices": 3)");
    const Folder folder;
    const QByteArray text = withFallbackBuffer(file);
    const StoredPart part = firstPart(readWell(folder.write("a.gltf", text)));

    CHECK(part.positions == std::vector<glm::vec3>{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}});
    CHECK(part.normals == std::vector<glm::vec3>{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}});
    CHECK(part.indices == std::vector<quint32>{0, 2, 1});

    const auto errorWith = [&](const char* before, const char* after) {
        return errorOf(folder.write("a.gltf", QByteArray(text).replace(before, after)));
    };
    CHECK(mentions(errorWith(R"("byteStride": 12)", R"("byteStride": 13)"), "it is damaged"));
    CHECK(mentions(errorWith(R"("count": 3)", R"("count": 3000000000)"), "2 GiB or more"));
    CHECK(mentions(errorWith("OCTAHEDRAL", "COLOR"), "newer kind"));
}

TEST_CASE("a WebP texture becomes a PNG with the same pixels, and a damaged one gives way to its fallback") {
    const std::array<uint8_t, 8> pixels{200, 40, 40, 255, 1, 2, 3, 128};
    uint8_t* encoded = nullptr;
    const size_t size = WebPEncodeLosslessRGBA(pixels.data(), 2, 1, 8, &encoded);
    const QByteArray webp(reinterpret_cast<const char*>(encoded), qsizetype(size));
    WebPFree(encoded);
    const auto pictureWith = [](const QByteArray& bytes) {
        Package package = readWell(Gltf().view(bytes).view(redPng()).textured("").set(R"(
            "images": [{"bufferView": 1, "mimeType": "image/webp"}, {"bufferView": 2, "mimeType": "image/png"}],
            "textures": [{"source": 1, "extensions": {"EXT_texture_webp": {"source": 0}}}])"));
        return package.picture(firstPart(package).material.texture(Slot::Color).picture);
    };
    const QByteArray png = pictureWith(webp);
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), int(png.size()), &width, &height,
                              nullptr, 4),
        stbi_image_free);

    REQUIRE(QSize(width, height) == QSize(2, 1));
    CHECK(std::equal(pixels.begin(), pixels.end(), decoded.get()));
    CHECK(pictureWith(webp.first(24)) == redPng());
}

TEST_CASE("a new texture fits a quantised model, also one whose own picture is missing") {
    const QByteArray uri = GENERATE("data:image/png;base64," + redPng().toBase64(), QByteArray("gone.png"));
    const QByteArray use = R"({"index": 0, "extensions": {"KHR_texture_transform":
                                                          {"offset": [0.25, 0], "scale": [0.0009765625, 0.00048828125]}}})";
    const QByteArray slot =
        GENERATE(R"("pbrMetallicRoughness": {"baseColorTexture": USE})", R"("normalTexture": USE)");
    Gltf file;
    file.accessor(bytesOf<quint16>({0, 0, 512, 0, 0, 2048}),
                  R"("type": "VEC2", "componentType": 5123, "count": 3)")
        .textured(uri)
        .primitive(R"("attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0)")
        .set(R"("materials": [{)" + QByteArray(slot).replace("USE", use) + "}]");
    const StoredPart part = firstPart(readWell(file));
    const Node node = Node{.kind = Kind::Mesh}.with(Field::Texture, AssetName::of("new"));
    const Texture texture = materialOf(node, part.material).texture(Slot::Color);

    CHECK(texture.picture == AssetName::of("new"));
    CHECK(texture.matrix() * glm::vec3(part.uvs[1], 1) == glm::vec3(0.75, 0, 1));
    CHECK(texture.matrix() * glm::vec3(part.uvs[2], 1) == glm::vec3(0.25, 1, 1));
}

TEST_CASE("a mesh cannot be made of millions of zeros that its file does not store") {
    const auto [type, primitive] = GENERATE(table<QByteArray, QByteArray>(
        {{R"("type": "VEC3", "componentType": 5126)", R"("attributes": {"POSITION": 1})"},
         {R"("type": "SCALAR", "componentType": 5125)", R"("attributes": {"POSITION": 0}, "indices": 1)"}}));
    const QByteArray file = Gltf().accessor({}, type + R"(, "count": 3000000)").primitive(primitive).binary();
    CHECK(mentions(errorOf(Folder().write("a.glb", file)), "claims to have 3000000"));
}

TEST_CASE("a primitive may use vertices that lie far apart in a shared list") {
    const QByteArray positions =
        bytesOf<float>({1, 0, 0, 0, 2, 0}) + QByteArray(1200, '\0') + bytesOf<float>({0, 0, 3});
    const StoredPart part = firstPart(readWell(
        Gltf()
            .accessor(positions, R"("type": "VEC3", "componentType": 5126, "count": 103)")
            .accessor(bytesOf<quint8>({102, 0, 1}), R"("type": "SCALAR", "componentType": 5121, "count": 3)")
            .primitive(R"("attributes": {"POSITION": 1}, "indices": 2)")));

    CHECK(part.positions == std::vector<glm::vec3>{{1, 0, 0}, {0, 2, 0}, {0, 0, 3}});
    CHECK(part.indices == std::vector<quint32>{2, 0, 1});
}

TEST_CASE("several buffers of different lengths may name one file") {
    const Folder folder;
    folder.write("a.bin", bytesOf<float>({1, 0, 0, 0, 2, 0, 0, 0, 3}) + bytesOf<quint8>({2, 1, 0}));
    const StoredPart part = firstPart(readWell(folder.write("a.gltf", R"({"asset": {"version": "2.0"},
        "buffers": [{"uri": "a.bin", "byteLength": 36}, {"uri": "./a.bin", "byteLength": 39}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 1, "byteOffset": 36, "byteLength": 3}],
        "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 3},
                      {"bufferView": 1, "type": "SCALAR", "componentType": 5121, "count": 3}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "nodes": [{"mesh": 0}]})")));

    CHECK(part.positions[part.indices[0]] == glm::vec3(0, 0, 3));
}

} // namespace diorama::test
