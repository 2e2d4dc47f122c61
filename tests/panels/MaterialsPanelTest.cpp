#include "ui/panels/materials/MaterialsPanel.h"
#include "core/authoring/materials/Assigning.h"
#include "core/authoring/materials/GridMaterials.h"
#include "core/evaluate/NodeMaterial.h"
#include "tests/panels/PanelDesk.h"
#include "tests/support/Eventually.h"
#include "tests/support/SampleModels.h"
#include "ui/import_export/ImportExport.h"
#include "ui/import_export/Importing.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/panels/materials/MaterialListModel.h"
#include "ui/panels/materials/SwatchGrid.h"
#include "ui/tools/ToolController.h"
#include "ui/workspace/People.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

namespace diorama::test {
namespace {

constexpr Key wall{1};
constexpr Key post{2};
constexpr Key brick{10};
constexpr Key steel{11};

/// A wall of brick at the origin, and a green post beside it.
Scene yard() {
    return sceneOf({box(1, "Wall").with(Field::Material, brick),
                    box(2, "Post", noKey, {{2, 0, 0}}).with(Field::Color, Color::fromRgb(0x00ff00)),
                    {brick, Kind::Material, "Brick"},
                    {steel, Kind::Material, "Steel"}});
}

/// One mesh of two upright triangles: of Canvas to the left of its middle, and of Silk to the right.
QByteArray twoSailsGlb() {
    Gltf sails;
    sails.accessor(bytesOf<float>({1, 0, 0, 2, 0, 0, 2, 1, 0}),
                   R"("type": "VEC3", "componentType": 5126, "count": 3)");
    return sails
        .set(R"("materials": [{"name": "Canvas"}, {"name": "Silk"}], "meshes": [{"primitives": [
                {"attributes": {"POSITION": 0}, "material": 0}, {"attributes": {"POSITION": 1}, "material": 1}]}])")
        .binary();
}

/// A viewport's place, the Materials panel and the inspector, side by side.
struct MaterialsWindow : PanelDesk {
    MaterialsWindow() : PanelDesk(yard()) {
        auto* all = new QWidget;
        auto* line = new QHBoxLayout(all);
        viewport->setFixedSize(workspace.view().camera().size().toSize());
        for (QWidget* widget : QWidgetList{viewport, panel, new InspectorPanel(workspace)}) {
            line->addWidget(widget);
        }
        panel->setFixedWidth(260);
        all->setMinimumSize(viewport->width() + 650, 900);
        show(all);
    }

    ~MaterialsWindow() { delete panel; }

    QStringList swatches() const {
        QStringList names;
        for (int row = 0; row < grid.model()->rowCount(); ++row) {
            names.append(grid.model()->index(row, 0).data().toString());
        }
        return names;
    }

    void clickSwatch(Key key) {
        click(grid.viewport(), grid.visualRect(grid.materials().indexOf(key)).center());
    }
    QPointF pixelOf(glm::dvec3 point) { return workspace.view().camera().project(point).value(); }

    void hover(const QMimeData& data, glm::dvec3 point, Qt::KeyboardModifiers modifiers = {}) {
        QDragEnterEvent enter(viewport->mapTo(&window, pixelOf(point).toPoint()), Qt::CopyAction, &data, {},
                              modifiers);
        QApplication::sendEvent(&window, &enter);
    }

    void drop(const QMimeData& data, glm::dvec3 point, Qt::KeyboardModifiers modifiers = {}) {
        hover(data, point, modifiers);
        QDropEvent release(viewport->mapTo(&window, pixelOf(point)), Qt::CopyAction, &data, {}, modifiers);
        QApplication::sendEvent(&window, &release);
        finish();
    }

    void finish() {
        REQUIRE(eventually([this] { return !transfers.tasks().isBusy(); }));
        settle();
    }

    const QMimeData& swatch(Key key) {
        carried.clear();
        carried.setData(materialMimeType, QByteArray::number(quint64(key)));
        return carried;
    }

    const QMimeData& files(const QStringList& names) {
        QList<QUrl> urls;
        for (const QString& name : names) {
            urls.append(QUrl::fromLocalFile(folder.path(name)));
        }
        carried.clear();
        carried.setUrls(urls);
        return carried;
    }

    /// Its middle stands at 0 0 2. It is selected.
    Key importSails() {
        importFiles(transfers.context(), {folder.write("sails.glb", twoSailsGlb())}, glm::dvec3(0, 0, 2));
        finish();
        const Key key = withDescendants(workspace.shown(), selected()).last();
        REQUIRE(eventually([&] { return workspace.assets().meshOf(node(key)) != nullptr; }));
        catchUp();
        return key;
    }

    QString materialOn(Key key, const QString& part = {}) const {
        const Node* material = materialNodeOf(workspace.previews().scene(), drawn(key), part);
        return material ? material->name : QString();
    }

    void chooseInPopup(const QString& words) {
        QWidget* popup = QApplication::activePopupWidget();
        REQUIRE(popup);
        QTest::keyClicks(popup->findChild<QLineEdit*>(), words);
        QTest::keyClick(popup->findChild<QLineEdit*>(), Qt::Key_Return);
        settle();
    }

    void chooseFromSwatchMenu(Key key, const QString& text) {
        grid.setCurrent(key);
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
        QCoreApplication::sendEvent(&grid, &event);
        // With no window system, the menu's closing would also close a popup that its action opens.
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        REQUIRE(menu);
        menu->setAttribute(Qt::WA_DeleteOnClose, false);
        menu->close();
        catchUp();
        for (QAction* action : menu->actions()) {
            if (action->text() == text) {
                action->trigger();
            }
        }
    }

    Folder folder;
    QMimeData carried;
    ToolController tools{workspace};
    QWidget* viewport = new QWidget;
    ImportExport transfers{workspace, &window, viewport, [](const QString& suffix) { return suffix; }};
    MaterialsPanel* panel = new MaterialsPanel(transfers.context(), tools, viewport);
    SwatchGrid& grid = *panel->findChild<SwatchGrid*>();
};

} // namespace

TEST_CASE_METHOD(MaterialsWindow,
                 "the swatches are in order, and the cursor stays on its material while others edit") {
    clickSwatch(steel);
    asBen(Add{{share({Key{12}, Kind::Material, "Tile 10"}), share({Key{13}, Kind::Material, "Tile 9"}),
               share({Key{14}, Kind::Material, "ash"})}});

    CHECK(swatches().mid(0, 6) == QStringList{"ash", "Brick", "Steel", "Tile 9", "Tile 10", "Grid Light"});
    CHECK(grid.current() == steel);
    click(find("Find a material"));
    type("TILE");
    CHECK(swatches() == QStringList{"Tile 9", "Tile 10"});
}

TEST_CASE_METHOD(MaterialsWindow, "a material counts each object that shows it once") {
    const MaterialUsers users(workspace.previews());
    asBen(Add{{share({Key{50}, Kind::Prefab, "Pier"}),
               share(box(51, "Foot", Key{50}).with(Field::Material, brick)),
               share(Node{Key{52}, Kind::Instance}.with(Field::Prefab, Key{50})),
               share(Node{Key{53}, Kind::Instance}.with(Field::Prefab, Key{50}))}});
    CHECK(users.count(brick) == 3);

    asAda(assigningMaterial(workspace.shown(), workspace.shown().children(Key{53}), steel));
    CHECK(users.count(brick) == 2);
    CHECK(users.count(steel) == 1);
    chooseFromSwatchMenu(steel, "Select Objects That Use It");
    CHECK(selected() == workspace.shown().children(Key{53}));
}

TEST_CASE_METHOD(MaterialsWindow,
                 "a dragged swatch shows on what is under it, and is one step when it is dropped") {
    hover(swatch(steel), {2, 0, 0});
    CHECK(materialOn(post) == "Steel");
    QDragLeaveEvent leave;
    QApplication::sendEvent(&window, &leave);
    CHECK(materialOn(post).isEmpty());
    CHECK(steps() == 0);

    drop(swatch(steel), {2, 0, 0});
    CHECK(node(post).get<Key>(Field::Material) == steel);
    CHECK_FALSE(node(post).has(Field::Color));
    CHECK(steps() == 1);
    CHECK_FALSE(workspace.previews().isShowing());
}

TEST_CASE_METHOD(MaterialsWindow, "a swatch goes on one part of a model, or with Shift on all of it") {
    const Key sails = importSails();
    drop(swatch(steel), {0.8, 0.2, 2});
    CHECK(materialOn(sails, "Silk") == "Steel");
    CHECK(materialOn(sails, "Canvas").isEmpty());

    drop(swatch(brick), {-0.8, 0.2, 2}, Qt::ShiftModifier);
    CHECK(materialOn(sails, "Silk") == "Brick");
    CHECK(materialOn(sails, "Canvas") == "Brick");
}

TEST_CASE_METHOD(MaterialsWindow, "with Ctrl a swatch goes on one face of a shape") {
    drop(swatch(steel), {0, 0.5, 0}, Qt::ControlModifier);
    CHECK(materialOn(wall, "top") == "Steel");
    CHECK(materialOn(wall, "front") == "Brick");
    select({wall});
    CHECK(find("Material of Top"));

    drop(swatch(steel), {2, 0.5, 0}, Qt::ControlModifier);
    const auto colorOf = [&](const QString& face) {
        return colorFromLinear(resolveMaterial(workspace.shown(), node(post), {.name = face}).material.color);
    };
    CHECK(colorOf("top") == node(steel).get<Color>(Field::Color));
    CHECK(colorOf("front") == Color::fromRgb(0x00ff00));
}

TEST_CASE_METHOD(MaterialsWindow,
                 "Assign is for the objects that were selected before the swatch was clicked") {
    select({post});
    clickSwatch(steel);
    CHECK(field("Name").text() == "Steel");
    CHECK(qobject_cast<QPushButton*>(find("Assign to Selection"))->text() == "Assign to Post");

    click(find("Assign to Selection"));
    settle();
    CHECK(materialOn(post) == "Steel");
    CHECK(selected() == QList{post});
    CHECK(field("Colour").placeholderText() == "Material's");
}

TEST_CASE_METHOD(MaterialsWindow, "two people who use a grid material at once get one") {
    const NodeRef orange = gridMaterials()[2];
    clickSwatch(orange->key);
    CHECK_FALSE(workspace.shown().contains(orange->key));

    assignMaterial(workspace, {{post}}, orange->key);
    asBen(withAdded(assigningMaterial(yard(), {wall}, orange->key), {orange}));
    settle();
    CHECK(workspace.scene().usersOf(orange->key) == QList{wall, post});
    CHECK(swatches().count("Grid Orange") == 1);
    CHECK(eventually(
        [&] { return !workspace.assets().picture(orange->get<AssetName>(Field::Texture)).isNull(); }));
}

TEST_CASE_METHOD(MaterialsWindow,
                 "the keys duplicate, rename and delete, which asks only about a material in use") {
    QStringList questions;
    workspace.notices().setConfirm([&](const QString& question, const QString&) {
        questions.append(question);
        return questions.size() > 1;
    });
    clickSwatch(brick);
    press(Qt::Key_D, Qt::ControlModifier);
    press(Qt::Key_F2);
    type("Clinker");
    press(Qt::Key_Return);
    settle();
    CHECK(swatches().mid(0, 3) == QStringList{"Brick", "Clinker", "Steel"});
    press(Qt::Key_Delete);
    settle();
    CHECK(questions.isEmpty());

    clickSwatch(brick);
    press(Qt::Key_Delete);
    CHECK(materialOn(wall) == "Brick");
    press(Qt::Key_Delete);
    settle();
    CHECK(questions.value(0).contains("“Brick” is on 1 object"));
    CHECK(swatches().first() == "Steel");
    CHECK_FALSE(node(wall).has(Field::Material));
}

TEST_CASE_METHOD(MaterialsWindow, "one material replaces another, which is then removed as unused") {
    chooseFromSwatchMenu(brick, "Replace With…");
    chooseInPopup("ste");
    CHECK(materialOn(wall) == "Steel");

    workspace.actions().find("material.removeUnused")->trigger();
    settle();
    CHECK(workspace.scene().resources(Kind::Material) == QList{steel});
}

TEST_CASE_METHOD(MaterialsWindow, "a watcher picks a material from an object, and changes nothing") {
    workspace.people().setWatching(true);
    QAction* pick = workspace.actions().find("material.pick");
    pick->trigger();
    for (QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, pixelOf({0, 0, 0}), QPointF(), Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
        tools.handle(event);
    }
    catchUp();
    CHECK(selected() == QList{brick});
    CHECK(grid.current() == brick);
    CHECK_FALSE(pick->isChecked());

    hover(swatch(steel), {0, 0, 0});
    CHECK(materialOn(wall) == "Brick");
    drop(swatch(steel), {0, 0, 0});
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(MaterialsWindow, "the inspector shows the fields of a material that apply") {
    select({brick});
    CHECK_FALSE(find("Cut out below"));
    CHECK_FALSE(find("Repeats X"));
    QTest::keyClick(find("Transparency"), Qt::Key_Down);
    asBen(
        settingPicture(workspace.shown(), {brick}, Field::MetallicRoughnessTexture, AssetName::of(redPng())));
    settle();
    CHECK(node(brick).get<QString>(Field::AlphaMode) == "mask");
    CHECK(find("Cut out below"));
    CHECK(field("Roughness").text() == "1");

    enter("Repeats Y", "4");
    settle();
    CHECK(node(brick).get<glm::vec2>(Field::TextureScale) == glm::vec2(1, 4));
    click(find("Remove the Picture: Metallic and roughness"));
    settle();
    CHECK_FALSE(node(brick).has(Field::MetallicRoughnessTexture));
}

TEST_CASE_METHOD(MaterialsWindow,
                 "the inspector chooses an object's material, and replaces or edits a model's own") {
    select({post});
    click(find("Material"));
    chooseInPopup("grid red");
    CHECK(materialOn(post) == "Grid Red");
    click(find("Edit the Material"));
    CHECK(field("Name").text() == "Grid Red");

    const Key first = importSails();
    const Key second = importSails();
    click(find("Material of Silk"));
    chooseInPopup("steel");
    CHECK(materialOn(second, "Silk") == "Steel");
    CHECK(materialOn(first, "Silk").isEmpty());

    click(find("Edit Canvas"));
    settle();
    CHECK(field("Name").text() == "Canvas");
    CHECK(workspace.scene().userCount(selected().first()) == 2);
}

TEST_CASE_METHOD(MaterialsWindow, "dropped pictures become a material on what is under them") {
    folder.write("Oak/Oak_Color.png", redPng());
    folder.write("Oak/Oak_Roughness.png", redPng());
    drop(files(GENERATE(QStringList{"Oak"}, QStringList{"Oak/Oak_Roughness.png", "Oak/Oak_Color.png"})),
         {2, 0, 0});

    CHECK(materialOn(post) == "Oak");
    CHECK(steps() == 1);
    CHECK(notices == QStringList{"Made the material “Oak”."});
}

TEST_CASE_METHOD(MaterialsWindow, "the textures in a folder of models make no material unasked") {
    folder.write("Kit/sail.glb", sailGlb());
    folder.write("Kit/textures/sail_Color.png", redPng());
    drop(files({"Kit"}), {2, 0, 0});

    CHECK(steps() == 0);
    CHECK(notices.value(0).contains("holds models"));
}

} // namespace diorama::test
