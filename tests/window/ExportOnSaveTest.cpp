#include "core/os/Files.h"
#include "tests/window/Editor.h"
#include "ui/import_export/TaskQueue.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QMenu>
#include <QTimer>

#include <future>

namespace diorama::test {
namespace {

bool fileSays(const QString& path, const QByteArray& text) {
    return readFile(path, 1 << 24).value_or(QByteArray()).contains(text);
}

void letExportsEnd(Editor& editor) {
    REQUIRE(eventually([&] {
        if (editor.tasks().isBusy()) {
            return false;
        }
        // The next may be about to begin.
        QCoreApplication::sendPostedEvents();
        return !editor.tasks().isBusy();
    }));
}

/// Ticks the dialog's boxes that have these names.
void exportTicking(Editor& editor, const QString& path, const QStringList& boxes = {"onSave"}) {
    const auto tick = [&] {
        for (const QString& name : boxes) {
            editor.findChild<QCheckBox*>(name)->click();
        }
    };
    const auto open = [&] {
        QTimer::singleShot(0, tick);
        editor.run(path.endsWith(".html") ? "file.exportWeb" : "file.export");
    };
    choosePath(open, path);
    letExportsEnd(editor);
}

QList<QAction*> onSaveItems(Editor& editor) {
    auto* menu = editor.findChild<QMenu*>("exportOnSave");
    emit menu->aboutToShow();
    return menu->actions();
}

void saveNamed(Editor& editor, const QString& name) {
    editor.rename(1, name);
    editor.save();
    letExportsEnd(editor);
}

/// Holds the window's exports back until it is destroyed.
std::promise<void> holdTasks(Editor& editor) {
    std::promise<void> hold;
    const auto wait = [released = hold.get_future().share()](const ConversionWatch&) -> TaskQueue::Finish {
        released.wait();
        return [] {};
    };
    editor.tasks().run({"Waiting", wait, true});
    return hold;
}

struct ExportedTown {
    Home home;
    QString town = home.write("town.diorama", {"House"});
    QString gltf = home.path("town.gltf");
};

} // namespace

TEST_CASE_METHOD(ExportedTown, "export on save: several repeat with their options, also after reopening") {
    const QString page = home.path("index.html");
    {
        Editor ada(town);
        exportTicking(ada, gltf);
        exportTicking(ada, page, {"onSave", "notes"});
        exportTicking(ada, home.path("once.gltf"), {});
    }
    Editor ada(town);
    ada.edit(Add{{share(Node{Key{7}, Kind::Note}.with(Field::Text, QString("Too small")))}});
    saveNamed(ada, "Inn");

    CHECK(fileSays(gltf, "Inn"));
    CHECK(fileSays(page, "Too small"));
    CHECK(fileSays(page, "<title>town</title>"));
    CHECK_FALSE(fileSays(home.path("once.gltf"), "Inn"));
    CHECK_FALSE(fileSays(town, "gltf"));

    REQUIRE(onSaveItems(ada).size() == 3);
    CHECK_FALSE(onSaveItems(ada).last()->isChecked());
    onSaveItems(ada).first()->trigger();
    saveNamed(ada, "Tavern");
    CHECK(fileSays(gltf, "Inn"));
}

TEST_CASE_METHOD(ExportedTown, "export on save: quick saves make one export, of what was saved last") {
    Editor ada(town);
    exportTicking(ada, gltf);
    int exports = 0;
    QObject::connect(&ada.document().workspace().notices(), &Notices::posted, [&](const QuietNotice& notice) {
        exports += notice.text.startsWith("Exported") ? 1 : 0;
    });
    {
        const std::promise<void> hold = holdTasks(ada);
        for (const char* name : {"Inn", "Tavern", "Mill"}) {
            ada.rename(1, name);
            ada.save();
        }
        CHECK(outlineOfFile(town) == "Mill");
        ada.rename(1, "Unsaved");
    }
    letExportsEnd(ada);

    CHECK(exports == 1);
    CHECK(fileSays(gltf, "Mill"));
}

TEST_CASE_METHOD(ExportedTown,
                 "export on save: a failure is told, and spoils neither the save nor the file") {
    Editor ada(town);
    exportTicking(ada, gltf);
    REQUIRE(replaceFile(gltf, "an artist's work"));
    QString said;
    QObject::connect(&ada.document().workspace().notices(), &Notices::posted,
                     [&](const QuietNotice& notice) { said = notice.text; });
    saveNamed(ada, "Inn");

    CHECK(outlineOfFile(town) == "Inn");
    CHECK(said.startsWith("The scene was saved, but town.gltf was not exported"));
    CHECK(fileSays(gltf, "an artist's work"));
}

TEST_CASE_METHOD(ExportedTown, "export on save: closing waits for it, and the next visit carries on") {
    {
        Editor ada(town);
        exportTicking(ada, gltf);
        ada.rename(1, "Inn");
        answer([&] { ada.close(); }, "Save");
        REQUIRE(eventually([&] { return !ada.isVisible(); }));
        CHECK(fileSays(gltf, "Inn"));
    }
    Editor ada(town);
    saveNamed(ada, "Tavern");
    CHECK(fileSays(gltf, "Tavern"));
}

TEST_CASE_METHOD(ExportedTown, "export on save: it follows neither Save As nor a copy of the file") {
    {
        Editor ada(town);
        exportTicking(ada, gltf);
        QuietNotice offer;
        QObject::connect(&ada.document().workspace().notices(), &Notices::posted,
                         [&](const QuietNotice& notice) { offer = notice; });
        ada.saveAs(home.path("trial.diorama"));
        saveNamed(ada, "Ruin");
        CHECK_FALSE(fileSays(gltf, "Ruin"));

        REQUIRE(offer.action);
        QuietNotice(offer).action();
        saveNamed(ada, "Mill");
        CHECK(fileSays(gltf, "Mill"));
    }
    REQUIRE(QFile::copy(town, home.path("copy.diorama")));
    Editor ben(home.path("copy.diorama"));
    saveNamed(ben, "Tower");
    CHECK_FALSE(fileSays(gltf, "Tower"));
}

TEST_CASE_METHOD(ExportedTown, "export on save: two windows on one scene take turns") {
    Editor ada(town);
    Editor ben(town);
    exportTicking(ada, gltf);
    saveNamed(ben, "Inn");
    CHECK(fileSays(gltf, "Inn"));
    saveNamed(ada, "Tavern");
    CHECK(fileSays(gltf, "Tavern"));
}

} // namespace diorama::test
