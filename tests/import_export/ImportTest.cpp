#include "tests/import_export/ImportExportWindow.h"
#include "ui/assets/AssetCache.h"
#include "ui/import_export/TaskBar.h"
#include "ui/workspace/People.h"

#include <QToolButton>

namespace diorama::test {

TEST_CASE_METHOD(ImportExportWindow, "a dropped model stands under the pointer, and can then be drawn") {
    drop({folder.write("sail.glb", sailGlb())}, {1, 0, 2});

    CHECK(where("sail") == "0.5 0 2");
    CHECK(selected() == "sail");
    CHECK(eventually([&] {
        return workspace.assets().meshOf(node("sail")) &&
               !workspace.assets().picture(AssetName::of(redPng())).isNull();
    }));
    CHECK(workspace.assets().picture(AssetName::of(redPng())).pixel(1, 0) == qRgb(255, 0, 0));
}

TEST_CASE_METHOD(ImportExportWindow, "several files are one step, and the bad one among them is named") {
    drop({folder.write("a.glb", sailGlb()), folder.write("torn.glb", "glTF"),
          folder.write("b.gltf", Gltf().textured("gone.png").text())});

    CHECK(selected() == "a, b");
    CHECK(where("a") != where("b"));
    CHECK(steps() == 1);
    CHECK(said.contains("torn.glb: it is cut off"));
    CHECK(lastNotice().contains("gone.png"));
}

TEST_CASE_METHOD(ImportExportWindow, "a cancelled import changes nothing") {
    startDrop({folder.write("sail.glb", sailGlb())}, {});
    TaskBar(transfers.tasks()).findChild<QToolButton*>("cancelTask")->click();
    finish();

    CHECK(steps() == 0);
    CHECK(said.isEmpty());
}

TEST_CASE_METHOD(ImportExportWindow, "a watcher who drops a model is refused before any question") {
    int refusals = 0;
    connect(&workspace.people(), &People::editingRefused, this, [&] { ++refusals; });
    workspace.people().setWatching(true);

    drop({folder.write("post.obj", "v 0 0 0\nv 100 0 0\nv 0 50 200\nf 1 2 3\n")});

    CHECK(refusals == 1);
    CHECK(said.isEmpty());
    CHECK(steps() == 0);
}

TEST_CASE("a model that is still being read stays out of the next scene") {
    SoloModel next(crates());
    ImportExportWindow ada;
    ada.startDrop({ada.folder.write("a.glb", sailGlb())}, {});
    ada.startDrop({ada.folder.write("b.glb", sailGlb())}, {});

    ada.workspace.setModel(next);
    ada.finish();
    next.settle();

    CHECK(outline(ada.scene()) == "Left Middle Right");
}

TEST_CASE_METHOD(ImportExportWindow, "Replace With swaps the selection in its places") {
    select({"Left", "Right"});
    runWithFile("object.replace", folder.write("sail.glb", sailGlb(4)));

    CHECK(sizeOf("Left") == "1 4 0");
    CHECK(where("Right") == "3 0.5 0");
    CHECK(node("Middle").kind == Kind::Box);
    CHECK(steps() == 1);
}

} // namespace diorama::test
