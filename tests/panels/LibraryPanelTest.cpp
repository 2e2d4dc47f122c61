#include "ui/panels/library/LibraryPanel.h"
#include "core/library/index/FolderList.h"
#include "tests/support/Eventually.h"
#include "tests/support/SampleModels.h"
#include "tests/tools/Hand.h"
#include "ui/import_export/ImportExport.h"
#include "ui/import_export/Importing.h"
#include "ui/panels/library/KitScaleDialog.h"
#include "ui/panels/library/LibraryGridView.h"
#include "ui/workspace/People.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace diorama::test {
namespace {

/// While it lives, no earlier test's library is there.
struct OwnLibrary {
    OwnLibrary() { qputenv("XDG_DATA_HOME", QFile::encodeName(data.path("data"))); }
    Folder data;
};

/// A window with three crates and a Library panel.
struct LibraryWindow : Hand {
    LibraryWindow() {
        panel.resize(260, 400);
        window.show();
    }

    LibraryListModel& shelf() const { return *qobject_cast<LibraryListModel*>(view.model()); }

    bool says(const QString& words) const {
        return eventually([&] {
            return std::ranges::any_of(panel.findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(words);
            });
        });
    }

    /// Waits until its tile has been read.
    bool showsFirst(const QString& name) const {
        return eventually([&] {
            const Tile* tile = view.currentTile();
            return shelf().isSettled() && tile && tile->entry.name() == name;
        });
    }

    void clickFirstTile() const {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(shelf().indexAt(0)).center());
    }

    QWidget window;
    QWidget* viewport = new QWidget(&window);
    ImportExport transfers{workspace, &window, viewport, [](const QString& suffix) { return suffix; }};
    LibraryPanel panel{transfers.context(), tools};
    LibraryGridView& view = *panel.findChild<LibraryGridView*>();
    QLineEdit& search = *panel.findChild<QLineEdit*>();
};

struct Stocked : OwnLibrary, LibraryWindow {
    Stocked() {
        data.write("Kit/Hüll.glb", sailGlb(2));
        data.write("Kit/sail.glb", sailGlb());
        data.write("Kit/torn.glb", "glTF");
        panel.show();
        panel.addFolder(data.path("Kit"));
        REQUIRE(says("1 broken"));
    }
};

TEST_CASE_METHOD(Stocked, "the panel finds models as one types, and Enter adds the first") {
    QTest::keyClicks(&search, "HUL");
    REQUIRE(showsFirst("Hüll"));
    CHECK(shelf().count() == 1);
    const QImage picture = view.currentTile()->picture;
    const QColor middle = picture.pixelColor(picture.width() / 2 - 5, picture.height() * 2 / 3);
    CHECK(middle.red() > 2 * middle.green());

    QTest::keyClick(&search, Qt::Key_Return);
    REQUIRE(eventually([&] { return room.waitingCount() > 0; }));
    room.settle();
    CHECK(selected() == "Hüll");

    search.setText("<b>nothing");
    CHECK(says("“<b>nothing”"));
}

TEST_CASE_METHOD(Stocked, "a picked model is stamped with each click, on the grid with Ctrl, until Escape") {
    search.setText("sail");
    REQUIRE(showsFirst("sail"));
    clickFirstTile();
    REQUIRE(eventually([&] { return !view.picked().isEmpty(); }));

    click(pixelOf(glm::dvec3(1.3, 0, 2.1)));
    modifiers = Qt::ControlModifier;
    click(pixelOf(glm::dvec3(-1.1, 0, 2.1)));
    modifiers = {};
    CHECK(where("sail") == "0.8 0 2.1");
    CHECK(where("sail 2") == "-1.5 0 2");
    CHECK(steps() == 2);

    moveTo(pixelOf(glm::dvec3(0, 0, 3)));
    CHECK(shown().size() > scene().size());
    tap(Qt::Key_Escape);
    CHECK(view.picked().isEmpty());
    CHECK(shown().size() == scene().size());
}

TEST_CASE_METHOD(Stocked, "a kit's models come in at its scale, and keep it when anyone reloads them") {
    REQUIRE(setKitScale({listedNameOf(data.path("Kit")), 4}));
    const auto finish = [&] {
        REQUIRE(eventually([&] { return !transfers.tasks().isBusy(); }));
        room.settle();
    };
    search.setText("sail");
    REQUIRE(showsFirst("sail"));
    clickFirstTile();
    REQUIRE(eventually([&] { return !view.picked().isEmpty(); }));
    click(pixelOf(glm::dvec3(0, 0, 2)));
    tap(Qt::Key_Escape);
    CHECK(sizeOf("sail") == "4 4 0");
    CHECK(node("sail").transform.scale == glm::vec3(1));

    // No question about its unit: a dialog would wait here for ever.
    importFiles(transfers.context(),
                {data.write("Kit/Props/post.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n")});
    finish();
    CHECK(sizeOf("post") == "4 8 0");
    replaceSelection(transfers.context(), data.path("Kit/Hüll.glb"));
    finish();
    CHECK(sizeOf("Hüll") == "4 8 0");

    // As on the machine of a member whose library does not have the kit.
    REQUIRE(removeKitScale(listedNameOf(data.path("Kit"))));
    data.write("Kit/Hüll.glb", sailGlb(3));
    run("object.reload");
    finish();
    CHECK(sizeOf("Hüll") == "4 12 0");
}

TEST_CASE_METHOD(Stocked, "a new folder of tiny doors is offered the scale that makes them doors") {
    data.write("Tiny/door.glb", sailGlb(0.5F));
    panel.addFolder(data.path("Tiny"));
    REQUIRE(eventually([&] { return lastNotice().contains("too small"); }));

    QTimer answering;
    answering.callOnTimeout([&] {
        if (auto* dialog = window.findChild<KitScaleDialog*>(); dialog && dialog->isVisible()) {
            dialog->accept();
        }
    });
    answering.start(0);
    notices.last().action();

    REQUIRE(eventually([&] { return kitScaleOf(data.path("Tiny/door.glb")).has_value(); }));
    CHECK(kitScaleOf(data.path("Tiny/door.glb")).value().scale == 4);
    CHECK_FALSE(kitScaleOf(data.path("Kit/sail.glb")));
}

TEST_CASE_METHOD(Stocked, "a watcher can search, but pick nothing") {
    workspace.people().setWatching(true);
    search.setText("sail");
    REQUIRE(showsFirst("sail"));

    clickFirstTile();
    QTest::keyClick(&search, Qt::Key_Return);

    CHECK_FALSE(transfers.tasks().isBusy());
}

TEST_CASE_METHOD(Stocked, "a broken model says why it cannot be picked") {
    search.setText("torn");
    REQUIRE(showsFirst("torn"));
    clickFirstTile();
    CHECK(lastNotice() == "torn cannot be read: it is cut off");
}

TEST_CASE_METHOD(Stocked, "a second window reads, and takes over once the keeper is minimised") {
    CHECK(says("This window scans"));
    LibraryWindow second;
    second.panel.show();
    CHECK(second.says("Another window scans"));
    CHECK(second.showsFirst("Hüll"));

    window.showMinimized();
    CHECK(second.says("since the last one was hidden"));
    CHECK(says("Another window scans"));
    CHECK(second.panel.library().view().parsed == 0);
}

} // namespace
} // namespace diorama::test
