#include "core/assets/SceneAssets.h"
#include "core/session/Session.h"
#include "core/store/AssetPruning.h"
#include "core/store/SceneFile.h"
#include "tests/assets/Meshes.h"
#include "tests/support/Eventually.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

struct Studio {
    Folder folder;
    Blobs store{folder.path("store")};
    AssetName picture = *store.put(redPng());
    AssetName tree = *store.put(*meshToBlob(scatteredTriangles(1, 1)));
    AssetName rock = *store.put(*meshToBlob(scatteredTriangles(1, 2)));
    QString file = folder.path("town.diorama");
};

} // namespace

TEST_CASE_METHOD(Studio, "the assets folder holds just what the scene uses, and moves with it") {
    REQUIRE(writeSceneFile(file, sceneOf({meshNode(1, "Tree", tree), meshNode(2, "Rock", rock)}), store));
    const Scene trees = sceneOf({meshNode(1, "Tree", tree), meshNode(3, "Tree 2", tree)});
    REQUIRE(writeSceneFile(file, trees, store));
    CHECK(folder.list("town.assets").size() == 2);

    const Blobs elsewhere(folder.path("another store"));
    CHECK(readSceneFile(file, elsewhere)->digest() == trees.digest());
    CHECK(elsewhere.read(picture) == redPng());
    CHECK(elsewhere.contains(tree));

    folder.write("town.assets/credits.txt", "mine");
    REQUIRE(writeSceneFile(file, {}, store));
    CHECK(folder.list("town.assets") == QStringList{"credits.txt"});
}

TEST_CASE_METHOD(Studio, "a scene whose mesh is missing or damaged opens, and loses nothing by being saved") {
    const Scene scene = sceneOf({meshNode(1, "Tree", tree)});
    REQUIRE(writeSceneFile(file, scene, store));
    const QString name = "town.assets/" + tree.toString() + ".mesh";
    GENERATE(true, false) ? QFile::remove(folder.path(name)) : folder.write(name, "DIOMESH1").isEmpty();

    const Blobs elsewhere(folder.path("another store"));
    REQUIRE(readSceneFile(file, elsewhere)->digest() == scene.digest());
    CHECK(whatLacksAssets(scene, elsewhere) == "Tree");
    REQUIRE(writeSceneFile(file, scene, elsewhere));
    CHECK(Blobs::beside(file).contains(picture));

    REQUIRE(writeSceneFile(file, scene, store));
    CHECK(Blobs::beside(file).read(tree));
}

TEST_CASE("the store keeps what a journal's history names, and what was used of late") {
    const Blobs store = Blobs::ofThisMachine();
    const AssetName picture = *store.put(redPng());
    const AssetName undone = *store.put(*meshToBlob(scatteredTriangles(1, 11)));
    const AssetName unused = *store.put(*meshToBlob(scatteredTriangles(1, 12)));
    {
        Session session({*RoomAddress::parse("pruning"), {PersonId{1}, "Ada"}});
        session.submit(Add{{share(meshNode(1, "Tree", undone))}});
        session.submit(Delete{{Key{1}}});
        REQUIRE(eventually([&] { return session.isReady() && session.waitingCount() == 0; }));
    }
    pruneAssets(QDateTime::currentDateTime());
    CHECK(store.contains(unused));

    pruneAssets(QDateTime::currentDateTime().addDays(unusedAssetDays + 1));
    CHECK(!store.contains(unused));
    CHECK(store.contains(undone));
    CHECK(store.contains(picture));
}

TEST_CASE_METHOD(Studio, "files whose names differ only in their endings keep their own assets") {
    const QStringList names{"town.diorama", "town.v2", "town.v2.diorama", "town", "town.DIORAMA"};
    const auto sceneFor = [&](const QString& name) {
        const auto seed = quint32(names.indexOf(name));
        return sceneOf({meshNode(1, name, *store.put(*meshToBlob(scatteredTriangles(1, seed))))});
    };
    for (const QString& name : names) {
        REQUIRE(writeSceneFile(folder.path(name), sceneFor(name), store));
    }

    for (const QString& name : names) {
        const Blobs elsewhere(folder.path("store for " + name));
        CHECK(whatLacksAssets(readSceneFile(folder.path(name), elsewhere).value(), elsewhere) == "");
    }
}

TEST_CASE_METHOD(Studio, "a save through a symbolic link puts the assets beside the real file", "[posix]") {
    QDir().mkdir(folder.path("desk"));
    const QString link = folder.path("desk/shortcut.diorama");
    REQUIRE(QFile::link("../town.diorama", link));
    if (GENERATE(true, false)) {
        REQUIRE(writeSceneFile(file, sceneOf({meshNode(1, "Rock", rock)}), store));
    }

    REQUIRE(writeSceneFile(link, sceneOf({meshNode(1, "Tree", tree)}), store));

    CHECK(QFileInfo(link).isSymLink());
    CHECK_FALSE(QFileInfo::exists(folder.path("desk/shortcut.assets")));
    CHECK(folder.list("town.assets").size() == 2);
    CHECK(folder.list("town.assets").contains(tree.toString() + ".mesh"));
}

TEST_CASE_METHOD(Studio, "assets that an earlier version saved in another folder are found, and left there",
                 "[posix]") {
    const Scene scene = sceneOf({meshNode(1, "Tree", tree)});
    REQUIRE(writeSceneFile(file, scene, store));
    const bool isLink = GENERATE(true, false);
    const QString real = folder.path(isLink ? "real.diorama" : "town.v2");
    REQUIRE(QFile::rename(file, real));
    REQUIRE((!isLink || QFile::link(real, file)));
    const QString opened = isLink ? file : real;

    const Blobs elsewhere(folder.path("another store"));
    CHECK(whatLacksAssets(readSceneFile(opened, elsewhere).value(), elsewhere) == "");
    REQUIRE(writeSceneFile(opened, scene, elsewhere));
    CHECK(whatLacksAssets(scene, Blobs::beside(real)) == "");
    REQUIRE(writeSceneFile(opened, {}, elsewhere));
    CHECK(folder.list("town.assets").size() == 2);
}

TEST_CASE_METHOD(Studio, "nothing is deleted from an assets folder that is a link to another scene's",
                 "[posix]") {
    REQUIRE(writeSceneFile(file, sceneOf({meshNode(1, "Tree", tree)}), store));
    REQUIRE(QFile::link("town.assets", folder.path("quarry.assets")));

    REQUIRE(writeSceneFile(folder.path("quarry.diorama"), sceneOf({meshNode(1, "Rock", rock)}), store));

    CHECK(folder.list("town.assets").size() == 3);
}

} // namespace diorama::test
