#include "core/formats/Summary.h"
#include "tests/formats/Reading.h"
#include "tests/support/Programs.h"
#include "tests/support/Scenes.h"

#include <QFile>

namespace diorama::test {
namespace {

/// A mirrored sail, a sail painted blue, a crate and a hidden one, on a raft.
Package raft() {
    Package package = readWell(Folder().write("sail.glb", sailGlb()));
    Node sail = nodeNamed(package.scene, "Sail").with(Field::Parent, Key{1});
    sail.key = Key{2};
    Node blue = sail.with(Field::Color, Color::fromRgb(0x0000ff)).with(Field::Name, "Blue");
    blue.key = Key{3};
    package.scene =
        sceneOf({{Key{1}, Kind::Group, "Raft", noKey, 1, {{5, 0, 0}, rotationFromDegrees({0, 30, 0})}},
                 sail.with(Field::Scale, glm::vec3(-2, 2, 2)),
                 blue,
                 box(4, "Crate", Key{1}),
                 box(5, "Hidden", Key{1}, {{99, 0, 0}}).with(Field::Visible, false)});
    return package;
}

} // namespace

TEST_CASE("every format that is written reads back with the same triangles in the same place") {
    const Folder folder;
    const QString path = folder.path(GENERATE("a b.glb", "a b.GLTF", "a b.obj", "a b.stl", "a b.diorama"));
    Package package = raft();
    const Summary before = summarize(package);
    REQUIRE(writePackage(path, package));
    Package back = readWell(path);
    const Summary after = summarize(back);

    CHECK(noticesOf(back).empty());
    CHECK(after.triangles == 14);
    CHECK(glm::distance(after.bounds.min, before.bounds.min) < 1e-5);
    CHECK(glm::distance(after.bounds.max, before.bounds.max) < 1e-5);
}

TEST_CASE("an export keeps names and hierarchy, and stores copies and pictures once") {
    const Folder folder;
    Package package = raft();
    Node copy = nodeNamed(package.scene, "Sail").with(Field::Parent, Key{4}).with(Field::Name, "Copy");
    for (quint64 key = 10; key < 1010; ++key) {
        copy.key = Key{key};
        package.scene.put(share(copy));
    }
    REQUIRE(writePackage(folder.path("raft.gltf"), package));
    const QJsonObject file = QJsonDocument::fromJson(folder.read("raft.gltf")).object();
    Package back = readWell(folder.path("raft.gltf"));

    CHECK(outline(back.scene).startsWith("Raft(Sail Blue Crate(Copy Copy"));
    CHECK(file["meshes"].toArray().size() == 3);
    CHECK(file["images"].toArray().size() == 1);
    CHECK(file["extensionsUsed"].isUndefined());
    CHECK(folder.read("raft.bin").size() < 1200);
    CHECK(back.mesh(nodeNamed(back.scene, "Blue"))->parts[0].material.color == glm::vec4(0, 0, 1, 1));
}

TEST_CASE("a mirrored mesh still faces outwards in an OBJ and an STL") {
    const Folder folder;
    const QString path = folder.path(GENERATE("a.obj", "a.stl"));
    Package package = raft();
    package.scene = sceneOf({nodeNamed(package.scene, "Sail").with(Field::Parent, noKey)});
    REQUIRE(writePackage(path, package));
    const StoredPart part = firstPart(readWell(path));
    const auto corner = [&](size_t place) { return part.positions[part.indices[place]]; };

    CHECK(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z > 0);
}

TEST_CASE("a scene that lacks its assets is exported with a warning") {
    const Folder folder;
    Package package = raft();
    REQUIRE(writePackage(folder.path("raft.diorama"), package));
    REQUIRE(QDir(folder.path("raft.assets")).removeRecursively());
    Program convert("diorama-cli", {"convert", folder.path("raft.diorama"), folder.path("raft.glb")});

    CHECK(convert.result() == 0);
    CHECK(mentions(convert.errors().toStdString(), "the mesh of \"Sail\" is left out"));
    CHECK(outline(readWell(folder.path("raft.glb")).scene) == "Raft(Sail Blue Crate)");
}

TEST_CASE("info prints what a file holds, in the unit and with the up axis that it is given") {
    const Folder folder;
    const QString path = folder.write("a.obj", "v 0 0 0\nv 100 0 0\nv 0 0 50\nf 1 2 3\n");
    Program info("diorama-cli", {"info", path, "--json", "--unit", "cm", "--up", "z"});
    REQUIRE(info.result() == 0);

    CHECK(mentions(
        info.readAllStandardOutput().toStdString(),
        R"({"nodes":1,"meshNodes":1,"triangles":1,"lights":0,"cameras":0,"bounds":{"min":[0,0,0],"max":[1,0.5,0]},"digest":")"));
}

TEST_CASE("notes are left out of every export, and what hangs from one stays in its place") {
    const Folder folder;
    const QString path = folder.path(GENERATE("a.glb", "a.gltf", "a.obj", "a.stl", "a.diorama"));
    const Node note =
        Node{Key{2}, Kind::Note, "Secret", Key{1}, 1, {{0, 9, 0}}}.with(Field::Text, QString("Secret"));
    Node holder = note;
    holder.key = Key{3};
    Package package;
    package.scene = sceneOf({box(1, "Crate"), note, holder, box(4, "Lamp", Key{3})});
    CHECK(summarize(package).meshNodes == 2);

    REQUIRE(writePackage(path, package, {}));

    Package read = readWell(path);
    QFile file(path);
    REQUIRE(file.open(QIODevice::ReadOnly));
    CHECK(file.readAll().contains("Secret") == path.endsWith(".diorama"));
    CHECK(summarize(read).bounds.max.y == 9.5);
}

} // namespace diorama::test
