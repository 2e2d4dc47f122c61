#include "core/os/Files.h"
#include "core/os/Folders.h"
#include "tests/window/Editor.h"
#include "ui/import_export/TaskQueue.h"
#include "ui/window/MemoryFiles.h"
#include "ui/window/RememberedScene.h"

#include <QAction>
#include <QDir>

namespace diorama::test {
namespace {

const Viewpoint overTheRoofs{.target = {4, 2, -7}, .orientation = facing(100, -50), .distance = 33};

ViewState& viewOf(Editor& editor) {
    return editor.document().workspace().view();
}

QByteArray bytesIn(const QString& path) {
    return readFile(path, 1 << 20).value_or(QByteArray());
}

void awaitExports(Editor& editor) {
    REQUIRE(eventually([&] { return !editor.tasks().isBusy(); }));
}

} // namespace

TEST_CASE("each file reopens with its own view, which is no part of the file") {
    const Home home;
    const QString town = home.write("town.diorama", {"House"});
    const QString dock = home.write("dock.diorama", {"Crate"});
    const QByteArray bytes = bytesIn(town);
    {
        Editor ada(town);
        viewOf(ada).camera().setViewpoint(overTheRoofs);
        viewOf(ada).setCutHeight(2.5);
        ada.save();
    }
    CHECK(bytesIn(town) == bytes);

    Editor ada(town);
    CHECK(viewOf(ada).camera().viewpoint() == overTheRoofs);
    CHECK(viewOf(ada).cutHeight() == 2.5);

    ada.run("view.front");
    const Viewpoint front = viewOf(ada).camera().viewpoint();
    ada.document().enter(Destination::of(openFile(dock).value()));
    REQUIRE(eventually([&] { return ada.document().session().isReady(); }));
    REQUIRE(ada.shows("Crate"));
    CHECK(glm::length(viewOf(ada).camera().viewpoint().target) < 1);
    CHECK_FALSE(viewOf(ada).cutHeight());

    Editor ben(town);
    CHECK(eventually([&] { return viewOf(ben).camera().viewpoint() == front; }));
    viewOf(ben).camera().orbit(10, 0, {});
    CHECK_FALSE(viewOf(ben).camera().viewpoint().isOrthographic);
}

TEST_CASE("a stored room reopens with its view") {
    const Home home;
    {
        Editor ada(Destination{roomNamed("studio")});
        ada.add("Crate");
        viewOf(ada).camera().setViewpoint(overTheRoofs);
    }
    Editor ada(Destination{roomNamed("studio")});
    REQUIRE(ada.shows("Crate"));
    CHECK(viewOf(ada).camera().viewpoint() == overTheRoofs);
}

TEST_CASE("Export Again works after reopening, and replaces only what it wrote") {
    const Home home;
    const QString town = home.write("town.diorama", {"House", "Tree"});
    const QString exported = home.path("house.gltf");
    {
        Editor ada(town);
        ada.document().workspace().selection().set({Key{1}});
        choosePath(ada.action("file.exportSelection"), exported);
        awaitExports(ada);
    }
    Editor ada(town);
    ada.rename(1, "Inn");
    ada.run("file.exportAgain");
    ada.rename(1, "Tavern");
    ada.run("file.exportAgain");
    awaitExports(ada);
    CHECK(bytesIn(exported).contains("Tavern"));
    CHECK_FALSE(bytesIn(exported).contains("Tree"));

    REQUIRE(replaceFile(exported, "an artist's work"));
    CHECK(answer(ada.action("file.exportAgain"), "Close").contains("something else has written it"));
    CHECK(bytesIn(exported) == "an artist's work");

    REQUIRE(QFile::remove(exported));
    ada.run("file.exportAgain");
    awaitExports(ada);
    CHECK(bytesIn(exported).contains("Tavern"));
}

TEST_CASE("a scene that is saved under an old name takes over neither its view nor its export") {
    const Home home;
    const QString town = home.path("town.diorama");
    rememberScene("file " + town, {.viewpoint = overTheRoofs, .exports = {Export{home.path("old.glb")}}});
    Editor ada(home.write("dock.diorama", {"Crate"}));
    ada.saveAs(town);
    CHECK(viewOf(ada).camera().viewpoint() != overTheRoofs);
    CHECK(ada.document().workspace().actions().find("file.exportAgain")->text() == "Export Again");
}

TEST_CASE("only so many scenes are remembered, and a damaged record counts as none") {
    const Home home;
    const QDir folder(dataFolder("views").value());
    for (int index = 0; index < maxMemoryFiles + 5; ++index) {
        QFile old(folder.filePath(QString("%1.json").arg(index)));
        REQUIRE(old.open(QIODevice::WriteOnly));
        REQUIRE(old.setFileTime(QDateTime::fromSecsSinceEpoch(1000 + index), QFile::FileModificationTime));
    }
    rememberScene("town", {overTheRoofs});
    CHECK(folder.entryList(QDir::Files).size() == maxMemoryFiles);
    CHECK_FALSE(folder.exists("5.json"));
    CHECK(folder.exists("6.json"));
    CHECK(recallScene("town").value().viewpoint == overTheRoofs);

    const QString record = folder.entryInfoList(QDir::Files, QDir::Time).first().filePath();
    REQUIRE(replaceFile(record, GENERATE(as<QByteArray>(), "{\"target\": [", R"({"distance": -1})")));
    CHECK_FALSE(recallScene("town"));
}

} // namespace diorama::test
