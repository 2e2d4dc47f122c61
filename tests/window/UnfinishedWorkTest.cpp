// What is typed, importing, undone or only recovered, when the window saves or leaves its scene.
#include "tests/window/Editor.h"
#include "ui/import_export/TaskQueue.h"
#include "ui/widgets/fields/TextField.h"

#include <QFile>
#include <QTest>
#include <QThread>

namespace diorama::test {
namespace {

/// In the inspector, with no Enter.
void typeName(Editor& editor, Key key, const QString& name) {
    editor.document().workspace().selection().set({key});
    TextField* field = nullptr;
    REQUIRE(eventually([&] {
        const QList<TextField*> fields = editor.findChildren<TextField*>();
        const auto found = std::ranges::find_if(fields, [](const TextField* each) {
            return each->isVisible() && each->accessibleName() == "Name";
        });
        field = found == fields.end() ? nullptr : *found;
        return field != nullptr;
    }));
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, name);
}

/// It runs until it is cancelled.
void startEndlessImport(Editor& editor) {
    editor.tasks().run({.title = "Importing", .work = [](const ConversionWatch& watch) {
                            while (!watch.stop.stop_requested()) {
                                QThread::msleep(5);
                            }
                            return TaskQueue::Finish();
                        }});
}

} // namespace

TEST_CASE("a value that is typed but not entered is saved, exported, and asked about") {
    const Home home;
    const QString file = home.write("town.diorama", {"House"});
    Editor ada(file);
    typeName(ada, Key{1}, "Inn");

    SECTION("Save") {
        ada.save();
        CHECK(eventually([&] { return outlineOfFile(file) == "Inn"; }));
    }
    SECTION("Save As") {
        ada.saveAs(home.path("copy.diorama"));
        CHECK(outlineOfFile(home.path("copy.diorama")) == "Inn");
    }
    SECTION("Export") {
        choosePath(ada.action("file.export"), home.path("town.glb"));
        REQUIRE(eventually([&] { return !ada.tasks().isBusy(); }));
        QFile exported(home.path("town.glb"));
        REQUIRE(exported.open(QIODevice::ReadOnly));
        CHECK(exported.readAll().contains("\"Inn\""));
    }
    SECTION("Close") {
        answer([&] { ada.close(); }, "Save");
        CHECK(eventually([&] { return outlineOfFile(file) == "Inn"; }));
    }
}

TEST_CASE("leaving a scene asks before it stops an import") {
    const Home home;
    Editor ada;
    startEndlessImport(ada);

    CHECK(answer(ada.action("file.close"), "Cancel").contains("Stop the import?"));
    CHECK(ada.isVisible());
    CHECK(ada.tasks().isImporting());

    answer(ada.action("file.new"), "Stop Importing");
    CHECK(eventually([&] { return !ada.tasks().isBusy(); }));
}

TEST_CASE("closing asks about a recovered room that is in no file, though nothing was edited since") {
    const Home home;
    {
        Editor before(Destination{.room = roomNamed("studio")});
        before.add("Crate");
        before.closeUnasked();
    }
    Editor ada;
    press(ada.banner("recovery"), "Recover");
    REQUIRE(ada.shows("Crate"));

    CHECK(answer(ada.action("file.close"), "Cancel").contains("not in a file"));
}

TEST_CASE("closing asks about an untitled scene whose steps are all undone") {
    const Home home;
    Editor ada;
    ada.add("Crate");
    ada.run("edit.undo");
    REQUIRE(ada.shows(""));

    CHECK(answer(ada.action("file.close"), "Cancel").contains("undone"));
    CHECK(ada.isVisible());
}

} // namespace diorama::test
