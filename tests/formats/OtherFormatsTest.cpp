#include "core/formats/Summary.h"
#include "tests/formats/Reading.h"
#include "tests/support/Scenes.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace diorama::test {
namespace {

const QByteArray squareObj = "v 0 0 0\nv 2 0 0\nv 2 0 3\nv 0 0 3\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                             "o Rug\nusemtl Wool\nf 1/1 2/2 3/3 4/4";
const QByteArray triangleStl = "solid one\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 10 0 0\n"
                               "vertex 0 0 20\nendloop\nendfacet\nendsolid one\n";

QByteArray plyHeader(const QByteArray& format) {
    return "ply\nformat " + format +
           " 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
           "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
}

const QByteArray textPly = plyHeader("ascii") + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
const QByteArray binaryPly = plyHeader("binary_little_endian") + bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}) +
                             '\3' + bytesOf<qint32>({0, 1, 2});

/// The STL's triangle, in a file that states its unit in centimetres and has Z up.
QByteArray triangleFbx(double unit) {
    Assimp::Importer importer;
    REQUIRE(importer.ReadFileFromMemory(triangleStl.data(), size_t(triangleStl.size()), 0, "stl"));
    const std::unique_ptr<aiScene> scene(importer.GetOrphanedScene());
    scene->mMetaData->Add("UnitScaleFactor", unit);
    scene->mMetaData->Add("UpAxis", 2);
    scene->mMetaData->Add("FrontAxis", 1);
    scene->mMetaData->Add("FrontAxisSign", -1);
    const Folder folder;
    REQUIRE(Assimp::Exporter().Export(scene.get(), "fbxa", folder.path("a.fbx").toStdString()) == AI_SUCCESS);
    return folder.read("a.fbx");
}

} // namespace

TEST_CASE("an OBJ comes with its material and texture, however its files were saved") {
    const Folder folder;
    const QByteArray reference =
        GENERATE("maps/wool é.png", "Maps\\Wool É.PNG", "maps/wool%20%C3%A9.png", "maps/wool e\xcc\x81.png",
                 "maps/wool \xe9.png", "C:\\Users\\ada\\beside.png");
    const QByteArray mark = GENERATE("", "\xef\xbb\xbf");
    const auto saved = [&](QByteArray text) {
        return mark.isEmpty() ? text : mark + text.replace('\n', "\r\n");
    };
    folder.write("maps/wool é.png", redPng());
    folder.write("beside.png", redPng());
    folder.write("my rug.mtl", saved("newmtl Wool\nd 0.5\nmap_Kd " + reference));
    Package package = readWell(folder.write("Tapis é.OBJ", saved("mtllib my rug.mtl\n" + squareObj)));
    const StoredPart part = firstPart(package);

    CHECK(noticesOf(package).empty());
    CHECK(outline(package.scene) == "Rug");
    CHECK(part.positions.size() == 4);
    CHECK(part.indices.size() == 6);
    CHECK(part.uvs.front() == glm::vec2(0, 1));
    CHECK(part.material.texture(Slot::Color).picture == AssetName::of(redPng()));
    CHECK(part.material.color.a == 0.5F);
}

TEST_CASE("a missing MTL file, material or texture is only a warning") {
    const Folder folder;
    const QString obj = folder.write("rug.obj", "mtllib wool.mtl\n" + squareObj);
    CHECK(noticesOf(readWell(obj)) == "the materials in \"wool.mtl\" are left out: the file is missing");

    folder.write("wool.mtl", GENERATE("newmtl Silk\nKd 1 0 0\n", ""));
    CHECK(noticesOf(readWell(obj)) == "the material \"Wool\" is not in the MTL file");

    folder.write("wool.mtl", "newmtl Wool\nKd 1 0 0\nmap_Kd wool.png\n");
    CHECK(noticesOf(readWell(obj)) == "the texture \"wool.png\" is left out: the file is missing");
    CHECK(firstPart(readWell(obj)).material.color == glm::vec4(1, 0, 0, 1));
}

TEST_CASE("a TGA texture becomes a PNG") {
    const Folder folder;
    folder.write("wool.tga",
                 bytesOf<quint8>({0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 0, 0, 255}));
    folder.write("wool.mtl", "newmtl Wool\nmap_Kd wool.tga\n");
    Package package = readWell(folder.write("rug.obj", "mtllib wool.mtl\n" + squareObj));

    CHECK(package.picture(firstPart(package).material.texture(Slot::Color).picture).startsWith("\x89PNG"));
}

TEST_CASE("the unit and the up axis are chosen for an STL, and stated by an FBX") {
    const Folder folder;
    const FormatOptions options{.space = {0.001F, true}};
    Package stl = readWell(folder.write("part.STL", triangleStl), options);
    Package fbx = readWell(folder.write("part.fbx", triangleFbx(10)), options);

    CHECK(glm::distance(summarize(stl).bounds.max, glm::dvec3(0.01, 0.02, 0)) < 1e-8);
    CHECK(glm::distance(summarize(fbx).bounds.max, glm::dvec3(1, 2, 0)) < 1e-6);
}

TEST_CASE("a model that is cut off anywhere is refused by name") {
    const Folder folder;
    const QByteArray binaryStl = QByteArray("solid, though binary").leftJustified(80) +
                                 bytesOf<quint32>({1}) +
                                 bytesOf<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + QByteArray(2, '\0');
    struct Sample {
        QString name;
        QByteArray bytes;
        /// At its end, and holding nothing of the model.
        qsizetype spareBytes;
    };
    for (const auto& [name, bytes, spareBytes] : {Sample{"a.glb", sailGlb(), 0},
                                                  {"a.gltf", Gltf().text(), 1},
                                                  {"a.stl", triangleStl, 5},
                                                  {"b.stl", binaryStl, 0},
                                                  {"a.ply", textPly, 1},
                                                  {"b.ply", binaryPly, 0},
                                                  {"a.fbx", triangleFbx(1), 250}}) {
        Package whole = readWell(folder.write(name, bytes));
        CHECK(summarize(whole).triangles == 1);
        for (qsizetype size = bytes.size() - spareBytes - 1; size >= 0; size -= 1 + bytes.size() / 100) {
            CAPTURE(size);
            CHECK(mentions(errorOf(folder.write(name, bytes.first(size))), name.toStdString() + ": "));
        }
    }
}

TEST_CASE("files that are easily misread give the same triangle") {
    const Folder folder;
    const QString obj = QChar(QChar::ByteOrderMark) + QString("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const QByteArray startsWithLineEnd = QByteArray(binaryPly).replace(
        QByteArray("header\n\0", 8), GENERATE("header\n\n", "header\n\r", "header\r\n\n"));
    const QByteArray startsWithCamera =
        QByteArray(textPly)
            .replace("element vertex", "element camera 1\nproperty float focal\nelement vertex")
            .replace("end_header\n", "end_header\n35\n");
    const QByteArray paddedStl = QByteArray(80, ' ') + bytesOf<quint32>({1}) +
                                 bytesOf<float>({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + QByteArray(6, '\0');
    for (const QString& path :
         {folder.write("a.ply", textPly.chopped(1)), folder.write("b.ply", startsWithLineEnd),
          folder.write("c.ply", startsWithCamera), folder.write("a.stl", paddedStl),
          folder.write(
              "b.stl",
              QByteArray(triangleStl).replace("10 0 0", "1 0 0").replace("0 0 20", "0 1 0").toUpper()),
          folder.write("a.obj", {reinterpret_cast<const char*>(obj.utf16()), obj.size() * 2})}) {
        CAPTURE(path.toStdString());
        Package package = readWell(path);
        CHECK(summarize(package).triangles == 1);
        CHECK(summarize(package).bounds.max == glm::dvec3(1, 1, 0));
    }
}

TEST_CASE("a text model is read the same, however its lines are laid out") {
    const Folder folder;
    const QByteArray lineEnd = GENERATE("\n  ", "\r", "\r\n\r\n", " \n\t\n");
    const QByteArray gap = GENERATE(" ", "\t", "  ");
    const auto saved = [&](QByteArray text) {
        return lineEnd + text.replace(' ', gap).replace('\n', lineEnd);
    };
    CAPTURE(lineEnd, gap);

    folder.write("wool.mtl", saved("newmtl Wool\nKd 1 0 0\n"));
    Package obj = readWell(folder.write("a.obj", saved("mtllib wool.mtl\n" + squareObj)));
    Package stl = readWell(folder.write("a.stl", saved(triangleStl)));
    Package ply = readWell(folder.write("a.ply", saved(textPly)));

    CHECK(firstPart(obj).material.color == glm::vec4(1, 0, 0, 1));
    CHECK(summarize(obj).bounds.max == glm::dvec3(2, 0, 3));
    CHECK(summarize(stl).bounds.max == glm::dvec3(10, 0, 20));
    CHECK(summarize(ply).bounds.max == glm::dvec3(1, 1, 0));
}

TEST_CASE("no vertex of an OBJ is passed over, however it is typed") {
    const Folder folder;
    const QByteArray first = GENERATE("v .5 .5 .5", "  v 0.5 0.5 0.5", "v 0,5 0,5 0,5",
                                      "v 0.5 0.5 0.5 # 1 of 4", "v 0.5 0.5\\\n .5");
    CAPTURE(first);
    folder.write("a.mtl", "newmtl Material #1\nKd 0 1 0\nnewmtl Material #2\nKd 1 0 0\n");

    const StoredPart part = firstPart(readWell(
        folder.write("a.obj", "mtllib a.mtl\n" + first +
                                  "\nv 1 0 0\nv 0 1 0\nv 9 9 9\nusemtl Material #2\nf 1 2 3 # top\n")));

    CHECK(part.positions == std::vector<glm::vec3>{{0.5F, 0.5F, 0.5F}, {1, 0, 0}, {0, 1, 0}});
    CHECK(part.material.color == glm::vec4(1, 0, 0, 1));
}

TEST_CASE("an index out of range is refused in an OBJ and a PLY") {
    const Folder folder;
    CHECK(mentions(errorOf(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")), "out of range"));
    CHECK(mentions(errorOf(folder.write("a.ply", QByteArray(textPly).replace("3 0 1 2", "3 0 1 9"))),
                   "out of range"));
}

} // namespace diorama::test
