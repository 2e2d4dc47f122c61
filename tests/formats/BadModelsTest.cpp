#include "tests/formats/Reading.h"
#include "tests/support/Programs.h"

namespace diorama::test {

TEST_CASE("a broken glTF is refused with its name and the cause") {
    const auto refused = [](const Gltf& file, const std::string& cause) {
        const std::string error = errorOf(Folder().write("bad.gltf", file.text()));
        return mentions(error, "bad.gltf: ") && mentions(error, cause);
    };
    const auto withPositions = [](const QByteArray& members) {
        return Gltf()
            .accessor({}, R"("type": "VEC3", "componentType": 5126, )" + members)
            .primitive(R"("attributes": {"POSITION": 1})");
    };
    CHECK(refused(
        Gltf()
            .accessor(bytesOf<quint8>({0, 1, 3}), R"("type": "SCALAR", "componentType": 5121, "count": 3)")
            .primitive(R"("attributes": {"POSITION": 0}, "indices": 1)"),
        "vertex index 3 is out of range"));
    CHECK(refused(Gltf().set(R"("nodes": [{"mesh": 4}])"), "4 into \"meshes\" is out of range"));
    CHECK(refused(Gltf().set(R"("nodes": [{"children": [-2]}])"), "-2 into \"nodes\" is out of range"));
    CHECK(refused(Gltf().primitive(R"("attributes": {"POSITION": 0}, "material": 0)"), "\"materials\""));
    CHECK(refused(Gltf().set(R"("nodes": [{"children": [1]}, {"children": [0]}])"), "cycle"));
    CHECK(refused(Gltf().set(R"("nodes": [{"children": [1]}, {"children": [2]}, {"children": [1]}])"),
                  "cycle"));
    CHECK(refused(withPositions(R"("bufferView": 0, "count": 4)"), "past the end"));
    CHECK(refused(withPositions(R"("bufferView": 0, "count": 3, "byteOffset": 4000)"), "past the end"));
    CHECK(refused(withPositions(R"("count": 4000000000)"), "claims to have"));
    CHECK(refused(withPositions(R"("bufferView": 1, "count": 3)").view("", R"("byteLength": 36)"),
                  "past the end of its buffer"));
    CHECK(refused(withPositions(R"("bufferView": 1, "count": 3)").view(bytesOf(std::vector<float>(9, NAN))),
                  "not finite"));
    CHECK(refused(Gltf().set(R"("asset": {"version": "1.0"})"), "glTF 1.0"));
    CHECK(refused(withPositions(R"("bufferView": 1, "count": 3)").view("", R"("extensions":
        {"EXT_meshopt_compression": {"buffer": 0, "byteLength": 36, "byteStride": 12, "count": 3, "mode": "ATTRIBUTES"}})"),
                  "EXT_meshopt_compression"));

    const QByteArray enormous = redPng().replace(16, 8, QByteArray::fromHex("0001000000010000"));
    CHECK(refused(Gltf().textured("data:image/png;base64," + enormous.toBase64()),
                  "claims to be 65536 × 65536"));
}

TEST_CASE("a glTF's buffer is found under any spelling, but only beside it", "[posix]") {
    const Folder folder;
    const auto errorWith = [&](const QString& uri) {
        return errorOf(folder.write("model/a.gltf", Gltf().text(uri)));
    };
    for (const QString name : {"model/data/a+b é.bin", "model/diary.txt", "outside.bin"}) {
        folder.write(name, Gltf().buffer + "and some padding");
    }
    REQUIRE(QFile::link(folder.path("outside.bin"), folder.path("model/link.bin")));

    for (const QString uri : {"data/a+b é.bin", "./data/a%2Bb%20%C3%A9.bin", "Data\\A+B É.BIN"}) {
        CHECK(errorWith(uri) == "no error");
    }
    for (const QString& uri :
         {QString("diary.txt"), QString("../outside.bin"), folder.path("outside.bin"), QString("link.bin")}) {
        CHECK(mentions(errorWith(uri), "must be a .bin file in the model's folder"));
    }
    CHECK(errorWith("gone.bin") == "a.gltf: the buffer \"gone.bin\": the file is missing");
    CHECK(mentions(errorWith("https://models.invalid/a.bin"), "it is a URL"));
    folder.write("model/short.bin", "1234");
    CHECK(mentions(errorWith("short.bin"), "\"short.bin\": it is cut off"));
}

TEST_CASE("a texture that is no picture, or a URL, stays out of the scene") {
    const Folder folder;
    folder.write("diary.png", "Dear diary");
    folder.write("torn.png", redPng().chopped(12));
    const auto [uri, cause] =
        GENERATE(table<QByteArray, std::string>({{"diary.png", "it is not a PNG"},
                                                 {"torn.png", "cut off"},
                                                 {"http://models.invalid/a.png", "it is a URL"}}));
    const Package package = readWell(folder.write("a.gltf", Gltf().textured(uri).text()));

    CHECK(mentions(noticesOf(package), cause));
    CHECK(package.made.size() == 1);
}

TEST_CASE("an OBJ cannot name just any file as its materials") {
    const Folder folder;
    folder.write("diary.txt", "newmtl Secret\n");
    const Package package =
        readWell(folder.write("a.obj", "mtllib diary.txt\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));

    CHECK(mentions(noticesOf(package), "it is not an .mtl file"));
    CHECK(firstPart(package).material.name.isEmpty());
}

TEST_CASE("convert exits with 2 and writes nothing for input that it cannot read") {
    const Folder folder;
    const Gltf crashing = Gltf().primitive(R"("attributes": {"POSITION": 0}, "extensions":
        {"KHR_draco_mesh_compression": {"bufferView": 2000000000, "attributes": {"POSITION": 0}}})");
    for (const QString& in : {folder.write("crash.glb", crashing.binary()), folder.write("empty.obj", ""),
                              folder.write("notes.txt", "text"), folder.path("absent.stl")}) {
        Program convert("diorama-cli", {"convert", in, folder.path("out.diorama")});
        CHECK(convert.result() == 2);
        CHECK(mentions(convert.errors().toStdString(), QFileInfo(in).fileName().toStdString() + ": "));
        CHECK(!QFile::exists(folder.path("out.diorama")));
    }
}

} // namespace diorama::test
