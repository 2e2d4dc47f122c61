#include "core/formats/Summary.h"
#include "core/store/SceneFile.h"
#include "core/store/SourcePaths.h"
#include "tests/formats/Reading.h"
#include "tests/support/FullDisk.h"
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

/// Each file's name and bytes.
QMap<QString, QByteArray> filesIn(const Folder& folder) {
    QMap<QString, QByteArray> files;
    for (const QString& name : folder.list(".")) {
        files.insert(name, folder.read(name));
    }
    return files;
}

/// Exports one box of that colour, and returns the colour that an import of it finds.
glm::vec4 colorAfterExport(const QString& path, quint32 rgb) {
    Package package;
    package.scene = sceneOf({box(1, "Crate").with(Field::Color, Color::fromRgb(rgb))});
    REQUIRE(writePackage(path, package));
    return glm::round(firstPart(readWell(path)).material.color);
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

TEST_CASE("an export never replaces what it is made from, under any name", "[posix]") {
    const Folder folder;
    const QString source = folder.write("a.glb", sailGlb());
    REQUIRE(QFile::link("a.glb", folder.path("link.glb")));
    // It was imported here, or on a colleague's machine.
    const SourceFile file =
        GENERATE(true, false) ? sourceFileAt(source) : SourceFile{"a.glb", "0123456789abcdef"};
    const Node imported =
        Node{Key{2}, Kind::Group, "Sail"}.with(Field::Source, file.name).with(Field::SourceId, file.id);
    REQUIRE(writeSceneFile(folder.path("town.diorama"), sceneOf({box(1, "Crate"), imported})));
    REQUIRE(QFile::link("town.diorama", folder.path("town.glb")));
    const auto before = filesIn(folder);
    const auto [in, out] = GENERATE(table<QString, QString>({{"a.glb", "a.glb"},
                                                             {"a.glb", "./link.glb"},
                                                             {"link.glb", "a.glb"},
                                                             {"town.diorama", "a.glb"},
                                                             {"a.glb", "town.glb"}}));

    Program convert("diorama-cli", {"convert", folder.path(in), folder.path(out)});

    CAPTURE(in, out);
    CHECK(convert.result() == 2);
    CHECK(mentions(convert.errors().toStdString(), "Choose another name"));
    CHECK((filesIn(folder) == before));
}

TEST_CASE("an export leaves a neighbour's side file alone, and replaces its own") {
    const Folder folder;
    const auto [name, neighbour] =
        GENERATE(table<QString, QString>({{"my town.obj", "my_town.mtl"}, {"town.gltf", "town.bin"}}));
    folder.write(neighbour, "someone's work");

    CHECK(colorAfterExport(folder.path(name), 0xff0000) == glm::vec4(1, 0, 0, 1));
    CHECK(colorAfterExport(folder.path(name), 0x0000ff) == glm::vec4(0, 0, 1, 1));

    CHECK(folder.read(neighbour) == "someone's work");
    CHECK(folder.list(".").size() == 3);
}

TEST_CASE("a side file is not an export's own if a namesake wrote it, or someone has edited it") {
    const Folder folder;
    colorAfterExport(folder.path("my_town.obj"), 0xff0000);
    QString name = "my town.obj";
    SECTION("a namesake") {}
    SECTION("a namesake that is a copy") {
        folder.write(name, folder.read("my_town.obj"));
    }
    SECTION("edited") {
        name = "my_town.obj";
        folder.write("my_town.mtl", folder.read("my_town.mtl") + "Ns 20\n");
    }
    const QByteArray before = folder.read("my_town.mtl");

    CHECK(colorAfterExport(folder.path(name), 0x0000ff) == glm::vec4(0, 0, 1, 1));
    CHECK(folder.read("my_town.mtl") == before);
}

TEST_CASE("an export that does not fit on the disk leaves all of the earlier one", "[posix]") {
    const Folder folder;
    colorAfterExport(folder.path("town.obj"), 0xff0000);
    const auto before = filesIn(folder);
    Package package;
    package.scene = sceneOf({Node{Key{1}, Kind::Sphere, "Ball"}});

    // There is room for the materials, but not for the triangles.
    const Result<> written = (FullDisk(2000), writePackage(folder.path("town.obj"), package));

    CHECK_FALSE(written);
    CHECK((filesIn(folder) == before));
}

TEST_CASE("an export says that it leaves out hidden objects and the sun") {
    const Folder folder;
    const Node shed = box(2, "Shed").with(Field::Visible, false);
    const Node night = Scene().environment().with(Field::SunIntensity, 0.0F);
    const auto [scene, words] = GENERATE_COPY(table<Scene, QByteArray>({
        {sceneOf({box(1, "Crate")}), "the sun and the sky are left out"},
        {sceneOf({box(1, "Crate"), shed, box(3, "Door", shed.key)}),
         "the sun, the sky and hidden objects are left out: Shed"},
        {sceneOf({box(1, "Crate"), shed, night}), "hidden objects are left out: Shed"},
        {sceneOf({box(1, "Crate"), night}), ""},
    }));
    REQUIRE(writeSceneFile(folder.path("town.diorama"), scene));
    const Machine machine;

    Program convert("diorama-cli",
                    {"convert", folder.path("town.diorama"), folder.path(GENERATE("a.glb", "a.stl"))},
                    &machine);

    REQUIRE(convert.result() == 0);
    CHECK(convert.errors() ==
          (words.isEmpty() ? words : "diorama-cli: warning: town.diorama: " + words + '\n'));
}

} // namespace diorama::test
