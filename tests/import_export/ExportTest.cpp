#include "core/authoring/Excerpt.h"
#include "core/evaluate/WorldTransform.h"
#include "core/session/Session.h"
#include "tests/import_export/ImportExportWindow.h"
#include "ui/import_export/AssetWait.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPushButton>

#include <latch>

namespace diorama::test {

TEST_CASE("a window that closes finishes the exports that wait, and nothing else") {
    QStringList done;
    std::latch hasBegun(1);
    {
        TaskQueue tasks;
        const auto untilStopped = [&](const ConversionWatch& watch) -> TaskQueue::Finish {
            std::latch isStopped(1);
            const std::stop_callback onStop(watch.stop, [&] { isStopped.count_down(); });
            hasBegun.count_down();
            isStopped.wait();
            done.append("running");
            return [] {};
        };
        const auto run = [&](const QString& name, bool isExport) {
            const auto work = [&done, name](const ConversionWatch&) -> TaskQueue::Finish {
                done.append(name);
                return [] {};
            };
            tasks.run({name, work, isExport});
        };
        tasks.run({"running", untilStopped, false});
        hasBegun.wait();
        run("import", false);
        run("export", true);
    }
    CHECK(done == QStringList{"running", "export"});
}

TEST_CASE_METHOD(ImportExportWindow, "Credits lists each author once, and names the models that have none") {
    drop({folder.write("a.glb", sailGlb()), folder.write("b.glb", sailGlb()),
          folder.write("c.glb", sailGlb())});
    room.editAsOther(Set{{key("a"), key("b")}, Field::Credit, QString("<b>Ada</b>, CC BY 4.0")});
    fillIn = [](QDialog& dialog) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->isDefault()) {
                button->click();
            }
        }
    };
    run("file.credits");

    CHECK(QGuiApplication::clipboard()->text() == "<b>Ada</b>, CC BY 4.0\n");
    CHECK(said.filter(": c.glb").size() == 1);
}

TEST_CASE_METHOD(ImportExportWindow,
                 "Export Again writes the same objects to the same file, with no question") {
    select({"Left"});
    runWithFile("file.exportSelection", folder.path("crate.gltf"));
    room.editAsOther(Set{{key("Left")}, Field::Name, QString("Port")});
    select({"Right"});
    said.clear();
    run("file.exportAgain");
    finish();

    const QJsonArray nodes = QJsonDocument::fromJson(folder.read("crate.gltf"))["nodes"].toArray();
    CHECK(nodes.size() == 1);
    CHECK(nodes[0]["name"] == "Port");
    CHECK(said.isEmpty());
    CHECK(lastNotice() == "Exported crate.gltf");
}

TEST_CASE("an exported selection keeps its place in the world, skewed or not") {
    const Transform turned{{1, 0, 0}, rotationFromDegrees({0, 45, 0})};
    const Scene scene =
        sceneOf({box(1, "Even", noKey, turned), box(2, "A", Key{1}, turned),
                 box(3, "Stretched", noKey, {.scale = {3, 1, 1}}), box(4, "B", Key{3}, turned)});
    const Scene excerpt = excerptOf(scene, {Key{2}, Key{4}});

    CHECK(outline(excerpt) == "A Stretched(B)");
    CHECK(excerpt.find(Key{3})->kind == Kind::Group);
    CHECK(areClose(worldMatrix(excerpt, Key{2}), worldMatrix(scene, Key{2})));
    CHECK(areClose(worldMatrix(excerpt, Key{4}), worldMatrix(scene, Key{4})));
}

TEST_CASE("a save is not held back for an asset that nobody holds") {
    const Node lacking = box(1, "Crate").with(Field::Texture, AssetName::of("lost"));
    Session session(
        {*RoomAddress::parse("waiting"), {PersonId{1}, "Ada"}, Model::startingFrom(sceneOf({lacking}))});
    REQUIRE(eventually([&] { return session.isReady(); }));
    QWidget window;
    int saves = 0;
    whenAssetsHaveCome(session, &window, "Save", [&] { ++saves; });

    CHECK(saves == 0);
    CHECK(eventually([&] { return saves == 1; }));
}

TEST_CASE_METHOD(ImportExportWindow, "an export of the scene says what it has left out") {
    room.editAsOther(Set{{key("Left")}, Field::Visible, false});
    room.settle();
    runWithFile("file.export", folder.path("crates.glb"));

    CHECK(lastNotice().endsWith("the sun, the sky and hidden objects are left out: Left"));
}

TEST_CASE_METHOD(ImportExportWindow, "no export replaces a model that the scene has imported") {
    select({"Left"});
    // Export Again is the way that asks nothing.
    runWithFile("file.exportSelection", folder.path("crate.glb"));
    drop({folder.write("crate.glb", sailGlb())});
    run("file.exportAgain");
    finish();

    CHECK(said.join(' ').contains("the export is made from that file"));
    CHECK(folder.read("crate.glb") == sailGlb());
}

} // namespace diorama::test
