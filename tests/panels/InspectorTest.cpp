#include "core/authoring/Extent.h"
#include "core/evaluate/WorldTransform.h"
#include "tests/panels/PanelDesk.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/workspace/People.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QLabel>

namespace diorama::test {
namespace {

struct Inspector : DeskWith<InspectorPanel> {
    explicit Inspector(const QList<Key>& keys = {tree}) { select(keys); }

    glm::vec3 position(Key key) const { return node(key).transform.position; }
    QString text(const QString& name) const { return field(name).text(); }
    QStringList angles() {
        panel.setFocus();
        return {text("Rotation X"), text("Rotation Y"), text("Rotation Z")};
    }
};

Place moving(Key key, glm::vec3 position) {
    return {{{key, position}}};
}

} // namespace

TEST_CASE("the inspector has an editor for each field of each kind, and for no other") {
    Inspector desk;
    for (Kind kind : addableKinds()) {
        desk.asAda(Add{{share({.key = Key{100 + quint64(kind)}, .kind = kind})}});
        for (int index = 0; index <= int(lastField); ++index) {
            const auto field = Field(index);
            const Section section = infoOf(field).section;
            // These are listed only where they have something to say.
            if (!QList{Field::Materials, Field::Centre, Field::OnGround, Field::GroundOffset}.contains(
                    field) &&
                section != Section::Hierarchy && section < Section::Model) {
                INFO(nameOf(kind) << ' ' << infoOf(field).name);
                CHECK((desk.find(labelOf(field)) || desk.find(labelOf(field) + " X")) ==
                      hasField(kind, field));
            }
        }
    }
}

TEST_CASE("with nothing selected, the inspector sets the environment") {
    Inspector desk(QList<Key>{});
    desk.enter("Elevation", "30");
    CHECK(desk.node(environmentKey).get<float>(Field::SunElevation) == 30);
    desk.click(desk.find("Night"));
    desk.settle();
    CHECK(desk.text("Sunlight") == displayText(desk.node(environmentKey).value(Field::SunIntensity)));
    CHECK(desk.steps() == 2);
}

TEST_CASE("a model's credit is shown in full as plain text, and can be edited") {
    Inspector desk;
    const Key model{100};
    const QString credit = "“Lamp” by <i>Ada</i>, CC BY 4.0";
    desk.asAda(Add{{share(Node{.key = model}.with(Field::Credit, credit))}});
    desk.select({model});
    const auto* label = qobject_cast<QLabel*>(desk.find("Credit"));
    REQUIRE(label);
    CHECK(label->text() == credit);
    CHECK(label->textFormat() == Qt::PlainText);

    desk.click(desk.find("Edit the author and licence"));
    desk.type("Ben, CC0");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.node(model).get<QString>(Field::Credit) == "Ben, CC0");
    CHECK(label->isVisible());
}

TEST_CASE("the keyboard enters the inspector at its first field") {
    Inspector desk;
    desk.window.setFocus();
    desk.panel.setFocus(Qt::ShortcutFocusReason);
    desk.type("Oak");
    desk.press(Qt::Key_Tab);
    desk.press(Qt::Key_Space);
    desk.settle();
    CHECK(desk.node(tree).name == "Oak");
    CHECK_FALSE(desk.node(tree).get<bool>(Field::Visible));
}

TEST_CASE("a typed sum is one step, and Tab leads to the next number") {
    Inspector desk;
    desk.click(&desk.field("Position X"));
    for (const char* typed : {"2*1.5", "0,25", "50 cm", "45"}) {
        desk.type(typed);
        desk.press(Qt::Key_Tab);
    }
    CHECK(desk.text("Position X") == "3");
    desk.settle();
    CHECK(desk.position(tree) == glm::vec3(3, 0.25, 0.5));
    CHECK(desk.text("Rotation X") == "45°");
    CHECK(desk.steps() == 4);
}

TEST_CASE("what cannot be a value is refused in place") {
    Inspector desk;
    desk.enter("Position X", "1/0");
    CHECK(desk.says("divides by zero"));
    CHECK(desk.text("Position X") == "1/0");
    desk.press(Qt::Key_Escape);
    CHECK(desk.text("Position X") == "0");
    CHECK_FALSE(desk.says("divides by zero"));
    desk.enter("Colour", "#12");
    CHECK(desk.says("is not a colour"));
    CHECK(desk.steps() == 0);

    desk.enter("Metallic", "5");
    CHECK(desk.node(tree).get<float>(Field::Metallic) == 1);
    CHECK(desk.says("Metallic goes from 0 to 1."));
}

TEST_CASE("several nodes show what they agree on, and change only in what is typed") {
    Inspector desk({tree, bench});
    desk.asBen(moving(tree, {1, 2, 3}));
    desk.asBen(moving(bench, {5, 2, 7}));
    desk.asBen(Set{{bench}, Field::Visible, false});
    CHECK(desk.text("Position X").isEmpty());
    CHECK(desk.text("Position Y") == "2");
    CHECK(desk.field("Name").placeholderText() == "Mixed");

    desk.enter("Position X", "+=10");
    desk.enter("Position Y", "0");
    CHECK(desk.position(tree) == glm::vec3(11, 0, 3));
    CHECK(desk.position(bench) == glm::vec3(15, 0, 7));

    auto* visible = qobject_cast<QCheckBox*>(desk.find("Visible"));
    CHECK(visible->checkState() == Qt::PartiallyChecked);
    desk.click(visible, {8, 10});
    desk.settle();
    CHECK(desk.node(bench).get<bool>(Field::Visible));

    const qsizetype steps = desk.steps();
    desk.click(&desk.field("Position Z"));
    desk.press(Qt::Key_Tab);
    desk.settle();
    CHECK(desk.steps() == steps);
}

TEST_CASE("one odd node among many is seen, and a light keeps its own colour") {
    DeskWith<InspectorPanel> desk(manyBoxes(50));
    desk.asBen(Set{{Key{20}}, Field::Metallic, 1.0F});
    desk.asBen(moving(Key{30}, {1, 0, 0}));
    desk.asBen(moving(Key{40}, {0, 0, 1}));
    desk.asBen(Add{{share({.key = Key{99}, .kind = Kind::PointLight})}});
    desk.select(desk.workspace.scene().children(noKey));
    CHECK(desk.field("Metallic").text().isEmpty());
    CHECK(desk.field("Roughness").text() == "0.6");
    CHECK(desk.field("Position Y").text() == "0");
    CHECK(desk.field("Position Z").text().isEmpty());

    desk.enter("Colour", "#123456");
    CHECK(desk.node(Key{45}).get<Color>(Field::Color) == Color::fromRgb(0x123456));
    CHECK(desk.node(Key{99}).others.isEmpty());
}

TEST_CASE("a child that is selected with its parent is not moved twice") {
    Inspector desk({door, house});
    desk.enter("Position X", "+=2");
    desk.enter("Colour", "C84");
    CHECK(worldMatrix(desk.workspace.scene(), door)[3].x == 2);
    CHECK(desk.node(door).get<Color>(Field::Color) == Color::fromRgb(0xcc8844));
}

TEST_CASE("scrubbing is a preview until its release") {
    Inspector desk;
    desk.drag(&desk.field("Position X"), {20, 10}, {120, 10});
    CHECK(desk.drawn(tree).transform.position.x == 1);
    CHECK(desk.model.waitingCount() == 0);
    SECTION("which makes one step, and keeps what Ben did meanwhile") {
        desk.asBen(moving(tree, {0, 4, 0}));
        desk.release();
        CHECK(desk.position(tree) == glm::vec3(1, 4, 0));
        CHECK(desk.steps() == 2);
    }
    SECTION("or Escape") {
        desk.press(Qt::Key_Escape);
        desk.release();
        CHECK(desk.drawn(tree).transform.position.x == 0);
        CHECK(desk.text("Position X") == "0");
        CHECK(desk.steps() == 0);
    }
    SECTION("and does nothing if Ben deletes the node") {
        desk.asBen(Delete{{tree}});
        desk.release();
        CHECK(desk.steps() == 1);
        CHECK(desk.says("Environment"));
    }
    CHECK_FALSE(desk.workspace.previews().isShowing());
}

TEST_CASE("arrow keys step a number without waiting for the room") {
    Inspector desk;
    desk.click(&desk.field("Position Y"));
    for (int press = 0; press < 10; ++press) {
        desk.press(Qt::Key_Up);
    }
    desk.settle();
    CHECK(desk.position(tree).y == 1);
    desk.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(desk.text("Position Y") == "0.9");
}

TEST_CASE("a field is reset by its button, or by emptying it") {
    Inspector desk;
    CHECK_FALSE(desk.find("Reset Roughness"));
    desk.enter("Roughness", "10%");
    desk.enter("Scale X", "3");
    desk.enter("Scale Y", "2");
    desk.click(desk.find("Reset Roughness"));
    desk.enter("Scale X", "");
    CHECK(desk.node(tree).others.isEmpty());
    CHECK(desk.node(tree).transform.scale == glm::vec3(1, 2, 1));
}

TEST_CASE("a group's size is its scale, shown and typed in metres") {
    Inspector desk;
    const Key group{100};
    desk.asAda(Add{{share({.key = group, .transform = {.scale = {-1, 0, 1}}}),
                    share(Node{Key{101}, Kind::Box, {}, group}.with(Field::Size, glm::vec3(2)))}});
    desk.select({group});
    CHECK(desk.text("Size X") == "2");
    desk.enter("Size X", "90cm");
    desk.enter("Size Y", "2");
    CHECK(desk.node(group).transform.scale == glm::vec3(-0.45, 1, 1));

    desk.click(desk.find("Keep Proportions"));
    desk.enter("Size Y", "4");
    CHECK(desk.node(group).transform.scale == glm::vec3(-0.9, 2, 2));
}

TEST_CASE("a shape's size is its own field, and its steps are whole") {
    Inspector desk;
    const Key stairs{100};
    desk.asAda(Add{{share({stairs, Kind::Stairs})}});
    desk.select({stairs});
    desk.enter("Size X", "90cm");
    desk.enter("Size Y", "-2");
    desk.enter("Steps", "12.4");
    CHECK(desk.node(stairs).get<glm::vec3>(Field::Size) == glm::vec3(0.9, 0, 1));
    CHECK(desk.node(stairs).transform.scale == glm::vec3(1));
    CHECK(desk.node(stairs).get<int>(Field::Steps) == 12);

    desk.click(desk.find("Cut out"), {8, 10});
    desk.settle();
    CHECK(std::ranges::any_of(desk.panel.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->text().contains("cuts nothing");
    }));
}

TEST_CASE("angles stay as typed, through another selection and an undo") {
    Inspector desk;
    desk.enter("Rotation X", "120");
    desk.enter("Rotation Y", "450");
    desk.select({bench});
    desk.select({tree});
    CHECK(desk.angles() == QStringList{"120°", "450°", "0°"});
    desk.asBen(undoing(desk.workspace.model().history));
    CHECK(desk.angles() == QStringList{"120°", "0°", "0°"});
    desk.asBen(Place{{{.key = tree, .rotation = rotationFromDegrees({0, 30, 0})}}});
    CHECK(desk.angles() == QStringList{"0°", "30°", "0°"});
}

TEST_CASE("what is being typed outlasts Ben's Edits") {
    Scene scene = street();
    scene.put(share(box(4, "Tree", noKey, {.position = {7, 8, 9}})));
    SoloModel rejoined(scene);
    Inspector desk;
    desk.click(&desk.field("Position X"));
    desk.type("1");
    SECTION("to the same field") {
        desk.asBen(moving(tree, {7, 8, 9}));
    }
    SECTION("that delete the node and bring it back") {
        desk.asBen(moving(tree, {7, 8, 9}));
        desk.asBen(Delete{{tree}});
        CHECK(desk.says("has been deleted"));
        desk.asBen(undoing(desk.workspace.model().history));
        CHECK_FALSE(desk.says("has been deleted"));
    }
    SECTION("and a rejoin") {
        desk.workspace.setModel(rejoined);
    }
    desk.type("2");
    CHECK(desk.text("Position Y") == "8");
    desk.press(Qt::Key_Return);
    CHECK(desk.workspace.draft().scene.find(tree)->transform.position == glm::vec3(12, 8, 9));
}

TEST_CASE("typing into a node that Ben takes away changes nothing else") {
    Inspector desk;
    desk.asAda(Add{{share(box(9, "Crate"))}});
    desk.click(&desk.field("Name"));
    desk.type("B");
    desk.asBen(undoing(desk.workspace.model().history));
    desk.type("ah");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.workspace.scene().digest() == street().digest());
    CHECK(desk.notices.last() == "Nothing was changed: what you were editing has been deleted.");
    CHECK(desk.says("Environment"));
    CHECK_FALSE(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
}

TEST_CASE("what was typed goes to the node that it was typed for") {
    Inspector desk;
    desk.click(&desk.field("Position X"));
    desk.type("4");
    desk.select({bench});
    desk.panel.setFocus();
    desk.settle();
    CHECK(desk.position(tree).x == 4);
    CHECK(desk.position(bench).x == 0);
    CHECK(desk.text("Name") == "Bench");
}

TEST_CASE("what is typed straight after Ctrl+D goes to the copy") {
    Inspector desk;
    desk.click(&desk.field("Name"));
    desk.pressAtOnce({Qt::CTRL | Qt::Key_D, Qt::Key_O, Qt::Key_A, Qt::Key_K, Qt::Key_Return});
    desk.settle();
    CHECK(desk.hierarchy() == "House(Door Roof) Tree oak Bench");
}

TEST_CASE("a locked object is not moved by a typed number or a scrub, but can be renamed") {
    Inspector desk({door});
    desk.asBen(Set{{house}, Field::Locked, true});
    desk.enter("Position X", "5");
    desk.enter("Rotation Y", "90");
    desk.enter("Size Z", "3");
    CHECK(desk.text("Position X") == "0");
    CHECK(desk.notices == QStringList(3, "“House” is locked. Unlock it to move or delete it."));

    desk.drag(&desk.field("Position Y"), {10, 10}, {60, 10});
    CHECK(desk.drawn(door).transform == Transform());
    desk.release();
    CHECK(desk.node(door).transform == Transform());

    desk.enter("Name", "Gate");
    CHECK(desk.node(door).name == "Gate");
}

TEST_CASE("the colour picker previews, and closing it is one step") {
    Inspector desk;
    desk.click(desk.find("Pick Colour"));
    for (Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Right}) {
        desk.press(key);
    }
    const Value tried = desk.drawn(tree).value(Field::Color);
    CHECK(desk.text("Colour") == "#f4c542");
    const bool isKept = GENERATE(true, false);
    desk.press(isKept ? Qt::Key_Return : Qt::Key_Escape);
    desk.settle();
    CHECK(desk.steps() == (isKept ? 1 : 0));
    CHECK((desk.drawn(tree).value(Field::Color) == tried) == isKept);
}

TEST_CASE("a model shows its file, and keeps its own surface until that is overridden") {
    Inspector desk;
    const Node mesh = Node{.key = Key{9}, .kind = Kind::Mesh}.with(Field::Source, QString("<b>oak.glb"));
    desk.asAda(Add{{share(mesh)}});
    CHECK(desk.says("<b>oak.glb"));
    CHECK(desk.field("Colour").placeholderText() == "Model's own");
    desk.enter("Colour", "Red");
    desk.enter("Roughness", "+=0.1");
    CHECK(desk.node(mesh.key).get<Color>(Field::Color) == Color::fromRgb(0xff0000));
    CHECK(desk.text("Roughness") == "0.7");
    desk.click(desk.find("Reset Colour"));
    desk.enter("Roughness", "");
    CHECK(desk.node(mesh.key) == mesh);

    int reloads = 0;
    desk.workspace.actions().add(
        {.id = "object.reload", .run = [&] { ++reloads; }, .isEnabled = [&] { return reloads == 0; }});
    desk.click(desk.find("Reload from the File"));
    CHECK(reloads == 1);
    CHECK_FALSE(desk.find("Reload from the File")->isEnabled());
}

TEST_CASE("a watcher's inspector shows the values, and nothing to change them with") {
    Inspector desk;
    desk.enter("Roughness", "0.1");
    const auto hasBox = [&] {
        const QImage picture = desk.window.grab().toImage();
        const QLineEdit& name = desk.field("Name");
        const QPoint inside = name.mapTo(&desk.window, QPoint(name.width() - 8, name.height() / 2));
        return picture.pixelColor(inside) != desk.window.palette().color(QPalette::Window);
    };
    desk.click(desk.find("Pick Colour"));
    desk.press(Qt::Key_Right);
    for (const bool isWatching : {true, false}) {
        desk.workspace.people().setWatching(isWatching);
        desk.catchUp();
        CHECK_FALSE(QApplication::activePopupWidget());
        CHECK_FALSE(desk.workspace.previews().isShowing());
        CHECK(desk.text("Roughness") == "0.1");
        CHECK(desk.field("Name").isEnabled() != isWatching);
        CHECK(hasBox() != isWatching);
        CHECK(!desk.find("Reset Roughness") == isWatching);
        CHECK(!desk.find("Add a property") == isWatching);
    }
}

TEST_CASE("two people who change different properties at once both keep theirs") {
    Inspector desk;
    const auto mapOf = [](QByteArrayView json) { return Properties::fromJson(json).value(); };
    desk.asBen(Set{{tree}, Field::Properties, mapOf(R"({"age": 1, "team": "red"})")});
    const auto [name, typed, expected] = GENERATE(table<QString, QString, QByteArray>({
        {"Value of age", "2", R"({"age":2,"team":"blue"})"},
        {"Name of age", "years", R"({"team":"blue","years":1})"},
        {"Name of age", "", R"({"team":"blue"})"},
    }));
    // Ben's Edit overtakes Ada's, which is still on its way.
    QObject::connect(&desk.model, &SharedModel::submitted, [&] {
        desk.model.editAsOther(Set{{tree}, Field::Properties, mapOf(R"({"team": "blue"})"), "team"});
    });
    desk.enter(name, typed);
    desk.settle();
    CHECK(desk.node(tree).get<Properties>(Field::Properties).differingEntries(mapOf(expected)).isEmpty());
}

TEST_CASE("Tab goes from a new property's name to its value") {
    Inspector desk;
    desk.field("Add a property").setFocus();
    desk.type("hp");
    desk.press(Qt::Key_Tab);
    desk.type("12");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.node(tree).get<Properties>(Field::Properties).toJson().replace(" ", "") == R"({"hp":12})");
}

TEST_CASE("properties are added, changed, renamed and removed, also for several nodes") {
    Inspector desk;
    const auto json = [&](Key key) {
        return desk.node(key).get<Properties>(Field::Properties).toJson().replace(" ", "");
    };
    desk.enter("Add a property", "health");
    desk.type("12");
    desk.press(Qt::Key_Tab);
    desk.type("team");
    desk.press(Qt::Key_Return);
    desk.type("red");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(json(tree) == R"({"health":12,"team":"red"})");

    desk.enter("Name of team", "health");
    CHECK(desk.says("two properties are called"));
    desk.press(Qt::Key_Escape);
    desk.select({tree, bench});
    CHECK(desk.field("Value of team").placeholderText() == "Mixed");
    desk.enter("Value of team", "blue");
    desk.enter("Name of team", "side");
    desk.enter("Name of health", "");
    CHECK(json(tree) == R"({"side":"blue"})");
    CHECK(json(bench) == json(tree));
}

TEST_CASE("a name that is typed for several numbers them") {
    Inspector desk({bench, tree});
    desk.enter("Name", "Post");
    CHECK(desk.hierarchy() == "House(Door Roof) Post Post 2");
    CHECK(desk.steps() == 1);
}

TEST_CASE("a height that is typed for several shapes leaves their bases and their children in place") {
    DeskWith<InspectorPanel> desk(
        sceneOf({box(1, "Wall", noKey, {{0, 1.5, 0}}).with(Field::Size, glm::vec3(4, 3, 0.2)),
                 box(2, "Door", house, {{0, -1, 0}}).with(Field::Cut, true),
                 box(4, "Post", noKey, {.position = {5, 3, 0}, .scale = {1, 2, 1}})}));
    desk.select({house, tree});
    desk.enter("Size Y", "5");
    const auto heightsOf = [&](Key key) {
        const Bounds extent = extentOf(desk.workspace.shown(), {key});
        return std::pair(extent.min.y, extent.max.y);
    };
    CHECK(heightsOf(house) == std::pair(0.0, 5.0));
    CHECK(heightsOf(door) == std::pair(0.0, 1.0));
    CHECK(heightsOf(tree) == std::pair(2.0, 12.0));
    CHECK(desk.steps() == 1);
}

TEST_CASE("a turn that was not typed here reads as the simplest angles") {
    Inspector desk;
    desk.asBen(Place{{{.key = tree, .rotation = rotationFromDegrees({60, 180, 180})}}});
    CHECK(desk.angles() == QStringList{"120°", "0°", "0°"});
}

TEST_CASE("a cut has no surface to set, and a colour passes over it") {
    Inspector desk({door});
    desk.asBen(Set{{door}, Field::Cut, true});
    CHECK(desk.find("Cut out"));
    CHECK_FALSE(desk.says("Surface"));
    CHECK_FALSE(desk.find("Roughness"));

    desk.select({door, tree});
    desk.enter("Roughness", "0.25");
    CHECK(desk.node(tree).get<float>(Field::Roughness) == 0.25F);
    CHECK_FALSE(desk.node(door).has(Field::Roughness));
}

} // namespace diorama::test
