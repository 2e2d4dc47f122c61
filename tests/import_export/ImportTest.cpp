#include "ui/import_export/ImportExport.h"
#include "core/authoring/Excerpt.h"
#include "core/evaluate/WorldTransform.h"
#include "core/session/Session.h"
#include "core/store/SceneFile.h"
#include "core/store/SourcePaths.h"
#include "tests/support/Eventually.h"
#include "tests/support/Land.h"
#include "tests/support/Photos.h"
#include "tests/support/SampleModels.h"
#include "tests/workspace/Desk.h"
#include "ui/assets/AssetCache.h"
#include "ui/import_export/AssetWait.h"
#include "ui/import_export/TaskBar.h"
#include "ui/workspace/People.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QImageWriter>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace diorama::test {
namespace {

/// A window with three crates. It accepts each dialog once `fillIn` has had its turn, and notes its words.
struct ImportExportWindow : Desk, QObject {
    ImportExportWindow() {
        window.resize(camera().size().toSize());
        viewport->resize(window.size());
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (auto* dialog = qobject_cast<QDialog*>(watched); dialog && event->type() == QEvent::Show) {
            QMetaObject::invokeMethod(
                dialog,
                [this, dialog] {
                    fillIn(*dialog);
                    for (const QLabel* label : dialog->findChildren<QLabel*>()) {
                        said.append(label->text());
                    }
                    dialog->accept();
                },
                Qt::QueuedConnection);
        }
        return false;
    }

    void finish() {
        REQUIRE(eventually([this] { return !transfers.tasks().isBusy(); }));
        room.settle();
    }

    void startDrop(const QStringList& paths, QPointF pixel) {
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter(pixel.toPoint(), Qt::CopyAction | Qt::MoveAction, &data, {}, {});
        QDropEvent release(pixel, Qt::CopyAction | Qt::MoveAction, &data, {}, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &release);
        CHECK(release.dropAction() == Qt::CopyAction);
    }

    void drop(const QStringList& paths, glm::dvec3 point = {0, 0, 2}) {
        startDrop(paths, pixelOf(point));
        finish();
    }

    void runWithFile(const QString& id, const QString& path) {
        fillIn = [path](QDialog& dialog) { dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path); };
        action(id).trigger();
        fillIn = [](QDialog&) {};
        finish();
    }

    Folder folder;
    QWidget window;
    QWidget* viewport = new QWidget(&window);
    ImportExport transfers{workspace, &window, viewport,
                           [this](const QString& suffix) { return folder.path("scene." + suffix); }};
    std::function<void(QDialog&)> fillIn = [](QDialog&) {};
    QStringList said;
};

} // namespace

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

TEST_CASE("a window that closes finishes the exports that wait, and nothing else") {
    QStringList done;
    {
        TaskQueue tasks;
        const auto run = [&](const QString& name, bool isExport) {
            const auto work = [&done, name](const ConversionWatch&) -> TaskQueue::Finish {
                done.append(name);
                return [] {};
            };
            tasks.run({name, work, isExport});
        };
        run("running", false);
        run("import", false);
        run("export", true);
    }
    CHECK(done == QStringList{"running", "export"});
}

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

TEST_CASE_METHOD(ImportExportWindow, "a dropped photo loses its metadata, and stands the right way up") {
    QImage pixels(32, 16, QImage::Format_RGB32);
    pixels.fill(Qt::blue);
    QPainter(&pixels).fillRect(0, 0, 16, 16, Qt::red);
    QBuffer jpeg;
    QImageWriter writer(&jpeg, "jpeg");
    writer.setProgressiveScanWrite(true);
    REQUIRE(writer.write(pixels));
    const bool isTurned = GENERATE(false, true);

    drop({folder.write("photo.jpg", jpegWithSecrets(jpeg.data(), isTurned))}, {3, 0.5, 0});
    const QByteArray stored =
        Blobs::ofThisMachine().read(node("Right").get<AssetName>(Field::Texture)).value();
    CHECK_FALSE(stored.contains("Acme"));
    CHECK_FALSE(stored.contains("Exif"));
    const QImage shown = QImage::fromData(stored);
    CHECK(shown.size() == (isTurned ? QSize(16, 32) : QSize(32, 16)));
    CHECK(shown.pixelColor(12, 4).red() > 200);
    CHECK((isTurned || stored == jpeg.data()));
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

TEST_CASE_METHOD(ImportExportWindow, "Replace With swaps the selection in its places") {
    select({"Left", "Right"});
    runWithFile("object.replace", folder.write("sail.glb", sailGlb(4)));

    CHECK(sizeOf("Left") == "1 4 0");
    CHECK(where("Right") == "3 0.5 0");
    CHECK(node("Middle").kind == Kind::Box);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(ImportExportWindow, "a picture dropped on a shape becomes its texture") {
    drop({folder.write("diary.png", "Dear diary")}, {3, 0.5, 0});
    CHECK(said.join(u' ').contains("diary.png: "));
    CHECK(steps() == 0);

    drop({folder.write("Red é.PNG", redPng())}, {3, 0.5, 0});
    CHECK(node("Right").get<AssetName>(Field::Texture) == AssetName::of(redPng()));
    CHECK(node("Left").get<AssetName>(Field::Texture).isNull());
    CHECK(node("Right").get<Color>(Field::Color) == Color::fromRgb(0xffffff));
    const History& history = workspace.model().history;
    CHECK(history.find(history.current())->step->label.text() == "Set Texture of Right");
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

TEST_CASE("a terrain takes all 16 bits of a height picture, and exports them again") {
    ImportExportWindow desk;
    desk.workspace.submit(Add{{share(flatTerrain(2))}});
    const std::array<quint16, 9> levels{0, 1, 255, 256, 257, 30'001, 40'002, 65'534, 65'535};
    QImage picture(3, 3, QImage::Format_Grayscale16);
    for (int row = 0; row < 3; ++row) {
        std::memcpy(picture.scanLine(row), &levels.at(3 * size_t(row)), 3 * sizeof(quint16));
    }
    picture.setText("Author", "Ada");
    REQUIRE(picture.save(desk.folder.path("in.png")));
    desk.runWithFile("terrain.heightPicture", desk.folder.path("in.png"));
    CHECK(std::abs(heightIn(desk.shown(), 1, 0) - 30.0 * 30'001 / 65'535) < 1e-5);

    const qsizetype steps = desk.steps();
    const QByteArray whole = desk.folder.read("in.png");
    for (const QByteArray& bad :
         {whole.chopped(15), QByteArray(whole).replace("IDAT", "IDAU"), QByteArray("?")}) {
        desk.said.clear();
        desk.runWithFile("terrain.heightPicture", desk.folder.write("bad.png", bad));
        CHECK(desk.said.contains("The picture could not be used"));
    }
    CHECK(desk.steps() == steps);

    desk.runWithFile("file.exportHeights", desk.folder.path("out.png"));
    CHECK(QImage(desk.folder.path("out.png")) == picture);
    CHECK(desk.said.join(u' ').contains("a relief of 30 m"));
}

} // namespace diorama::test
