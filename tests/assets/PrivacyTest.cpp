#include "core/assets/PictureMetadata.h"
#include "core/assets/SceneAssets.h"
#include "core/import/Conversion.h"
#include "core/os/Environment.h"
#include "core/store/SceneFile.h"
#include "tests/assets/Meshes.h"
#include "tests/support/Photos.h"
#include "tests/support/Scenes.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>

namespace diorama::test {
namespace {

QByteArray bytesOfAssets(const Scene& scene) {
    const Blobs store = Blobs::ofThisMachine();
    QByteArray all;
    for (const AssetName& name : assetsOf(scene, {store})) {
        all += store.read(name).value();
    }
    return all;
}

QByteArray bytesOfFilesIn(const QString& folder) {
    QByteArray all;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        REQUIRE(file.open(QIODevice::ReadOnly));
        all += file.readAll();
    }
    return all;
}

void checkIsBare(const QByteArray& bytes, const QByteArray& plainPicture) {
    CHECK(bytes.contains(plainPicture));
    CHECK_FALSE(bytes.contains("Acme"));
}

/// As the first version saved it: a photo is a box's texture, and another is a mesh's.
QString writeSceneWithPhotos(const Folder& folder) {
    const Blobs assets(folder.path("old.assets"));
    StoredMesh mesh = scatteredTriangles(1);
    mesh.parts[0].uvs.resize(3);
    mesh.parts[0].material.texture(Slot::Color).picture = assets.put(pngWithSecrets()).value();
    const Node crate = box(1, "Crate").with(Field::Texture, assets.put(jpegWithSecrets()).value());
    const Node sail = meshNode(2, "Sail", assets.put(meshToBlob(mesh).value()).value());
    return folder.write("old.diorama", sceneToJson(sceneOf({crate, sail})));
}

} // namespace

TEST_CASE("a picture loses all its metadata and nothing else") {
    CHECK(withoutMetadata(jpegWithSecrets()) == plainJpeg());
    CHECK(withoutMetadata(pngWithSecrets()) == redPng());
    CHECK(withoutMetadata(plainJpeg()) == plainJpeg());
    CHECK(withoutMetadata(redPng()) == redPng());

    // A stuffed byte and a restart marker are part of the scan.
    const QByteArray restarted = plainJpeg().chopped(2) + QByteArray("\xFF\0\xFF\xD0\x12\xFF\xD9", 7);
    CHECK(withoutMetadata(jpegWithSecrets(restarted)) == restarted);
}

TEST_CASE("a picture that is cut off anywhere keeps no metadata") {
    const QByteArray whole = GENERATE(jpegWithSecrets(), pngWithSecrets());
    for (qsizetype size = 0; size < whole.size(); ++size) {
        REQUIRE_FALSE(withoutMetadata(whole.left(size)).contains("Acme"));
    }
}

TEST_CASE("photos in and beside imported models lose their metadata") {
    const Folder folder;
    folder.write("photo.jpg", jpegWithSecrets());
    folder.write("wall.mtl", "newmtl m\nmap_Kd photo.jpg\n");
    const QString path =
        GENERATE(true, false)
            ? folder.write("wall.obj", "mtllib wall.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n")
            : folder.write(
                  "wall.glb",
                  Gltf().textured("data:image/jpeg;base64," + jpegWithSecrets().toBase64()).binary());

    checkIsBare(bytesOfAssets(importModel({path}).value().scene), plainJpeg());
}

TEST_CASE("the photos of an old scene lose their metadata when it is converted or imported") {
    const Folder folder;
    const QString old = writeSceneWithPhotos(folder);
    const QString target = GENERATE("glb", "gltf", "obj", "diorama", "");
    CAPTURE(target);
    const Folder out;
    if (!target.isEmpty()) {
        REQUIRE(QProcess::execute(pathOfProgram("diorama-cli"),
                                  {"convert", old, out.path("new." + target)}) == 0);
    }
    const QByteArray bytes =
        target.isEmpty() ? bytesOfAssets(importModel({old}).value().scene) : bytesOfFilesIn(out.path("."));

    checkIsBare(bytes, plainJpeg());
    checkIsBare(bytes, redPng());
}

TEST_CASE("an imported model names no folder, even if its file does") {
    const Folder folder;
    const QString path = folder.write("Acme/lid.glb", Gltf()
                                                          .set(R"(
        "nodes": [{"name": "/home/ada/Acme/lid.stl", "mesh": 0}, {"name": "Pot"}],
        "meshes": [{"name": "D:\\Acme\\lid", "primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"name": "/jobs/Acme/wood.png"}])")
                                                          .binary());
    const Scene scene = importModel({path}).value().scene;

    CHECK(outline(scene) == "lid(lid.stl Pot)");
    CHECK_FALSE((sceneToJson(scene) + bytesOfAssets(scene)).contains("Acme"));
}

} // namespace diorama::test
