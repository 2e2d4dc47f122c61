#include "core/store/SceneFile.h"
#include "core/os/Files.h"
#include "tests/support/Catch.h"
#include "tests/support/FullDisk.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scenes.h"
#include "tests/support/SystemErrors.h"

#include <QDir>
#include <QTemporaryDir>

#include <cstring>

namespace diorama::test {
namespace {

QByteArray contentsOf(const QString& path) {
    return readFile(path, maxSceneFileBytes).value();
}

Scene parsed(const QByteArray& json) {
    const Result<Scene> scene = sceneFromJson(json, "town.diorama");
    if (!scene) {
        FAIL(scene.error().toStdString());
    }
    return *scene;
}

/// From the first line that differs to the last.
qsizetype touchedLines(const QByteArray& before, const QByteArray& after) {
    // The first three hold the format's version, which a newer field raises.
    QByteArrayList old = before.split('\n').sliced(3);
    QByteArrayList fresh = after.split('\n').sliced(3);
    while (!old.isEmpty() && old.first() == fresh.first()) {
        old.removeFirst();
        fresh.removeFirst();
    }
    while (!old.isEmpty() && !fresh.isEmpty() && old.last() == fresh.last()) {
        old.removeLast();
        fresh.removeLast();
    }
    return std::max(old.size(), fresh.size());
}

/// The nodes begin on line 2.
QByteArray fileWith(const QByteArray& nodes) {
    return "{\"format\": \"diorama\", \"version\": 1, \"nodes\": [\n" + nodes + "]}";
}

} // namespace

TEST_CASE("a scene file of the first version opens, and saves to the same bytes") {
    const QByteArray saved = contentsOf(DIORAMA_SAMPLES "/version1.diorama");
    const Scene scene = parsed(saved);
    CHECK(outline(scene) == "Yard(Tür \"7\" Lamp) Main camera");
    CHECK(scene.find(Key{2})->transform == Transform{{0.1F, 1, -2.5F}, {0.8F, 0, 0.6F, 0}, {-1, 2, 1}});
    CHECK(scene.find(Key{2})->get<Color>(Field::Color) == Color{0xcc, 0x88, 0x44});
    CHECK(scene.find(Key{3})->get<float>(Field::ConeAngle) == 40);
    CHECK(scene.environment().get<float>(Field::SunElevation) == 12.5F);
    CHECK(sceneToJson(scene) == saved);
}

TEST_CASE("any scene opens as it was saved, and one changed field touches one line") {
    RandomEdits random(GENERATE(range(1U, 41U)));
    Scene scene = random.scene(20);
    const QByteArray saved = sceneToJson(scene);
    CHECK(parsed(saved).digest() == scene.digest());
    CHECK(sceneToJson(parsed(saved)) == saved);

    const Node node = *scene.find(random.key(scene));
    for (Field field : fieldsOf(node.kind)) {
        const Node changed = node.with(field, random.value(field));
        scene.put(share(changed));
        CHECK(touchedLines(saved, sceneToJson(scene)) == (changed == node ? 0 : 1));
    }
}

TEST_CASE("a file that a person wrote may leave out defaults, and be in any order") {
    const QByteArray typed = "\xEF\xBB\xBF" + fileWith(R"(
        {"parent": 1, "name": "Door", "kind": "box", "key": 2, "color": "#C84", "rotation": [0, 2, 0, 0]},
        {"key": 1.0, "kind": "group", "name": "House"})");
    const Scene scene = parsed(QByteArray(typed).replace('\n', "\r\n"));
    CHECK(outline(scene) == "House(Door)");
    CHECK(scene.find(Key{2})->transform == Transform{.rotation{0, 0, 1, 0}});
    CHECK(scene.find(Key{2})->get<Color>(Field::Color) == Color{0xcc, 0x88, 0x44});
}

TEST_CASE("a bad node is refused with the file, the line and the cause") {
    const auto [members, cause] = GENERATE(table<QByteArray, QString>({
        {R"("scale": [1, 2])", "\"scale\" needs three numbers"},
        {R"("position": [1e39, 0, 0])", "\"position\" needs a number that is finite as a 32-bit float"},
        {R"("position": [NaN, 0, 0])", "\"position\" needs a finite number"},
        {R"("rotation": [0, 0, 0, 0])", "\"rotation\" needs a quaternion of length 1, not of zero length"},
        {R"("roughness": 2)", "\"roughness\" needs a number from 0 to 1"},
        {R"("roughness": "0,5")", "\"roughness\" needs a finite number"},
        {R"("color": "brown")", "\"color\" needs a colour such as \"#cc8844\""},
        {R"("colour": "#c84")", "there is no field \"colour\""},
        {R"("range": 5)", "an object of kind \"box\" has no \"range\""},
        {R"("name": "Crate", "name": "Barrel")", "\"name\" is given twice"},
        {R"("key": 2)", "\"key\" is given twice"},
        {R"("name": ""}, {"key": 1, "kind": "box")", "key 1 is already in use"},
        {R"("name": ""}, {"key": 2, "kind": "teapot")", "there is no kind \"teapot\""},
        {R"("name": ""}, {"kind": "box")", "\"key\" is missing"},
    }));
    const auto scene =
        sceneFromJson(fileWith("{\"key\": 1, \"kind\": \"box\",\n" + members + "}"), "town.diorama");
    REQUIRE_FALSE(scene);
    CHECK(scene.error() == "town.diorama, line 3: " + cause);
}

TEST_CASE("a foreign, newer or tangled file is refused with the cause") {
    const auto [json, cause] = GENERATE(table<QByteArray, QString>({
        {R"({"asset": {"version": "2.0"}})", "this is not a Diorama scene"},
        {R"({"format": "diorama", "version": 99, "layers": []})", "saved by a newer version of Diorama"},
        {fileWith(R"({"key": 1, "kind": "box", "parent": 7})"),
         "the parent of \"Box\" (key 7) does not exist"},
        {fileWith(R"({"key": 1, "kind": "box", "parent": 2}, {"key": 2, "kind": "box", "parent": 1})"),
         "cycle"},
    }));
    const auto scene = sceneFromJson(json, "town.diorama");
    REQUIRE_FALSE(scene);
    CAPTURE(scene.error());
    CHECK(scene.error().startsWith("town.diorama"));
    CHECK(scene.error().contains(cause));
}

TEST_CASE("a file that is cut short anywhere is refused") {
    const QByteArray saved = contentsOf(DIORAMA_SAMPLES "/version1.diorama").trimmed();
    for (qsizetype size = 0; size < saved.size(); ++size) {
        REQUIRE_FALSE(sceneFromJson(saved.first(size), "town.diorama"));
    }
}

TEST_CASE("a save to a full disk says why, and leaves the old file whole and nothing else", "[posix]") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("town.diorama");
    REQUIRE(writeSceneFile(path, sceneOf({box(1, "Crate")})));
    const QByteArray old = contentsOf(path);
    // The smaller scene would fit into a write buffer, and so fail only when that is flushed.
    const Scene scene = RandomEdits(1).scene(GENERATE(3, 300));
    const quint64 freeBytes = GENERATE(0, 100);

    const Result<> written = (FullDisk(freeBytes), writeSceneFile(path, scene));
    REQUIRE_FALSE(written);
    CHECK(written.error() == "Cannot write " + path + ": " + std::strerror(EFBIG));
    CHECK(contentsOf(path) == old);
    CHECK(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden) == QStringList{"town.diorama"});
}

TEST_CASE("a save through a symbolic link changes the file that it leads to", "[posix]") {
    const QTemporaryDir folder;
    REQUIRE(writeSceneFile(folder.filePath("town.diorama"), {}));
    REQUIRE(QFile::link("town.diorama", folder.filePath("link.diorama")));
    REQUIRE(writeSceneFile(folder.filePath("link.diorama"), sceneOf({box(1, "Crate")})));
    CHECK(outline(readSceneFile(folder.filePath("town.diorama")).value()) == "Crate");
}

TEST_CASE("a path that is missing, or is a folder, is named with the cause") {
    const QTemporaryDir folder;
    const QString lost = folder.filePath("nowhere/town.diorama");
    CHECK(readSceneFile(lost).error() ==
          "Cannot read " + QDir::toNativeSeparators(lost) + ": " + test::noSuchFolder());
    CHECK(writeSceneFile(lost, {}).error() ==
          "Cannot write " + QDir::toNativeSeparators(lost) + ": " + test::noSuchFolder());
    CHECK(readSceneFile(folder.path()).error().endsWith("it is not a file"));
}

TEST_CASE("a scene that could not be opened again never replaces a file") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("town.diorama");
    REQUIRE(writeSceneFile(path, sceneOf({box(1, "Crate")})));
    Scene scene;
    QString cause;
    SECTION("1.2 GB of text") {
        const auto properties = Properties::fromJson(R"({"story":")" + QByteArray(60'000, 'a') + "\"}");
        for (quint64 key = 1; key <= 20'000; ++key) {
            scene.put(share(box(key, "Book").with(Field::Properties, properties.value())));
        }
        cause = "1024 MiB";
    }
    SECTION("too deep") {
        for (const NodeRef& node : nestedBoxes(maxDepth + 1)) {
            scene.put(node);
        }
        cause = "nested more than 1000 deep";
    }
    SECTION("too far away") {
        scene = sceneOf({box(1, "Moon", noKey, {{std::numeric_limits<float>::infinity(), 0, 0}})});
        cause = "Moon: \"position\"";
    }

    const Result<> written = writeSceneFile(path, scene);

    REQUIRE_FALSE(written);
    CAPTURE(written.error());
    CHECK(written.error().contains(cause));
    CHECK(outline(readSceneFile(path).value()) == "Crate");
}

TEST_CASE("a scene's text is held to its limit to the byte") {
    const Scene scene = RandomEdits(1).scene(20);
    const QByteArray json = sceneToJson(scene);
    CHECK(sceneToJsonWithin(scene, json.size()) == json);
    CHECK_FALSE(sceneToJsonWithin(scene, json.size() - 1));
}

TEST_CASE("a save deletes nothing from an assets folder that a scene elsewhere was saved into", "[posix]") {
    const QTemporaryDir folder;
    const QTemporaryDir elsewhere;
    const Blobs store(folder.filePath("store"));
    const QString mesh = folder.filePath("town.assets/" + AssetName::of("rock").toString() + ".mesh");
    REQUIRE(QDir(folder.path()).mkdir("town.assets"));
    REQUIRE(replaceFile(mesh, "rock"));
    REQUIRE(QFile::link(folder.filePath("town.assets"), elsewhere.filePath("quarry.assets")));
    REQUIRE(writeSceneFile(elsewhere.filePath("quarry.diorama"), {}, store));

    REQUIRE(writeSceneFile(folder.filePath("town.diorama"), {}, store));
    CHECK(QFile::exists(mesh));
}

TEST_CASE("a save deletes nothing from an assets folder that another scene's is a link to", "[posix]") {
    const QTemporaryDir folder;
    const QString mesh = folder.filePath("town.assets/" + AssetName::of("rock").toString() + ".mesh");
    REQUIRE(QDir(folder.path()).mkdir("town.assets"));
    REQUIRE(replaceFile(mesh, "rock"));
    const bool isLinked = GENERATE(false, true);
    REQUIRE((!isLinked || QFile::link("town.assets", folder.filePath("quarry.assets"))));

    REQUIRE(writeSceneFile(folder.filePath("town.diorama"), {}, Blobs(folder.filePath("store"))));
    CHECK(QFile::exists(mesh) == isLinked);
}

TEST_CASE("the environment's fog is saved, on one line") {
    Scene clear;
    clear.put(share(clear.environment().with(Field::Exposure, 1.0F)));
    Scene foggy;
    foggy.put(share(clear.environment().with(Field::FogDistance, 900.0F)));

    CHECK(parsed(sceneToJson(foggy)).environment().get<float>(Field::FogDistance) == 900);
    CHECK(sceneToJson(foggy).count('\n') == sceneToJson(clear).count('\n') + 1);
}

} // namespace diorama::test
