#include "core/store/SceneFile.h"
#include "tests/import_export/ImportExportWindow.h"
#include "ui/assets/AssetCache.h"

#include <QComboBox>
#include <QPushButton>

namespace diorama::test {

TEST_CASE_METHOD(ImportExportWindow,
                 "an OBJ takes the unit and up axis that are chosen, and keeps them when reloaded") {
    fillIn = [](QDialog& dialog) {
        dialog.findChild<QComboBox*>("unit")->setCurrentText("Centimetres");
        dialog.findChild<QComboBox*>("up")->setCurrentIndex(1);
    };
    drop({folder.write("post.obj", "v 0 0 0\nv 100 0 0\nv 0 50 200\nf 1 2 3\n")});
    CHECK(said.contains("1 m wide, 2 m tall, 0.5 m deep"));
    CHECK(sizeOf("post") == "1 2 0.5");

    run("edit.duplicate");
    folder.write("post.obj", "v 0 0 0\nv 100 0 0\nv 0 50 300\nf 1 2 3\n");
    run("object.reload");
    finish();
    CHECK(sizeOf("post") == "1 3 0.5");
    CHECK(sizeOf("post 2") == "1 3 0.5");
}

TEST_CASE_METHOD(ImportExportWindow,
                 "a model's folder stays out of the scene, and Reload finds it all the same") {
    drop({folder.write("Acme/sail.glb", sailGlb()), folder.write("Zenith/sail.glb", sailGlb(2))});
    CHECK(node("sail").get<QString>(Field::Source) == "sail.glb");
    CHECK_FALSE(sceneToJson(scene()).contains("Acme"));

    folder.write("Acme/sail.glb", sailGlb(3));
    run("object.reload");
    finish();
    CHECK(said.isEmpty());
    CHECK(sizeOf("sail") == "1 3 0");
    CHECK(sizeOf("sail 2") == "1 2 0");
}

TEST_CASE_METHOD(ImportExportWindow, "another member locates a model once, or keeps it beside the scene") {
    drop({folder.write("Acme/sail.glb", sailGlb())});
    const QString theirId = hexOf(randomBits());
    room.editAsOther(Set{{key("sail")}, Field::SourceId, theirId});
    const bool isBeside = GENERATE(false, true);
    const QString name = isBeside ? "sail.glb" : "kit/sail.glb";
    fillIn = [&](QDialog& dialog) {
        if (auto* field = dialog.findChild<QLineEdit*>("fileNameEdit")) {
            field->setText(folder.path(name));
            return;
        }
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->isDefault()) {
                button->click();
            }
        }
    };
    for (int height : {2, 3}) {
        folder.write(name, sailGlb(float(height)));
        run("object.reload");
        finish();
        CHECK(sizeOf("sail") == QString("1 %1 0").arg(height));
    }
    CHECK(said.count("Where is sail.glb?") == (isBeside ? 0 : 1));
    CHECK(node("sail").get<QString>(Field::SourceId) == theirId);
}

TEST_CASE_METHOD(ImportExportWindow,
                 "Reload lists what both sides changed, and takes the file's where that is chosen") {
    const auto write = [&](const QByteArray& x) {
        const QByteArray rest = R"(, "mesh": 0, "translation": [)" + x + ", 0, 0]}";
        return folder.write(
            "boat.glb",
            Gltf().set(R"("nodes": [{"name": "Jib")" + rest + R"(, {"name": "Main")" + rest + "]").binary());
    };
    drop({write("1")});
    room.editAsOther(Set{{key("Jib"), key("Main")}, Field::Position, glm::vec3(7, 0, 0)});
    write("2");
    run("object.reload");
    finish();

    const QList<Conflict> conflicts = room.conflicts();
    REQUIRE(conflicts.size() == 2);
    const Conflict& main = conflicts[conflicts.first().node().name == "Main" ? 0 : 1];
    CHECK(main.text() == "Main: Position is 7, 0, 0 here, and 2, 0, 0 in the file");
    CHECK(main.otherAuthor == "Ben");
    room.editAsOther(Resolve::usingMine({main}));
    CHECK(room.model().history.at(steps() - 1).step->label.text() == "Reload Main");
    CHECK(node("Jib").transform.position.x == 7);
    CHECK(node("Main").transform.position.x == 2);
}

TEST_CASE_METHOD(ImportExportWindow,
                 "one answer finds a pack's textures, for Reload and its other models too") {
    const auto isTextured = [&](const QString& name) {
        return Blobs::ofThisMachine().neededBy(node(name).get<MeshRef>(Field::Mesh).name) ==
               QList{AssetName::of(redPng())};
    };
    folder.write("pack/art/final/cloth.png", redPng());
    drop({folder.write("pack/sail/sail.gltf", Gltf().textured("cloth.png").text())});
    REQUIRE_FALSE(isTextured("sail"));
    REQUIRE(notices.last().actionText == "Find Textures…");

    fillIn = [&](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder.path("pack/art"));
    };
    std::exchange(notices, {}).last().action();
    finish();
    CHECK(isTextured("sail"));

    run("object.reload");
    finish();
    drop({folder.write("pack/flag/flag.gltf", Gltf().textured("cloth.png").text())});
    CHECK(isTextured("sail"));
    CHECK(isTextured("flag"));
    CHECK_FALSE(sceneToJson(scene()).contains("pack/art"));

    drop({folder.write("other/kite.gltf", Gltf().textured("cloth.png").text())});
    CHECK_FALSE(isTextured("kite"));
}

TEST_CASE_METHOD(ImportExportWindow, "Reload asks before it takes away textures that this machine lacks") {
    const QString cloth = folder.write("cloth.png", redPng());
    drop({folder.write("sail.gltf", Gltf().textured("cloth.png").text()),
          folder.write("hull.glb", sailGlb())});
    REQUIRE(QFile::remove(cloth));
    folder.write("hull.glb", sailGlb(3));
    const bool agrees = GENERATE(false, true);
    fillIn = [agrees](QDialog& dialog) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (agrees && button->isDefault()) {
                button->click();
            }
        }
    };
    run("object.reload");
    finish();

    CHECK(said.filter(": sail.gltf.").size() == 1);
    CHECK(Blobs::ofThisMachine().neededBy(node("sail").get<MeshRef>(Field::Mesh).name).isEmpty() == agrees);
    CHECK(sizeOf("hull") == "1 3 0");
    CHECK(notices.last().actionText == "Find Textures…");
}

} // namespace diorama::test
