#include "tests/panels/Inspector.h"
#include "ui/workspace/People.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>

namespace diorama::test {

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

    desk.asBen(Set{{environmentKey}, Field::SunElevation, 12.0F});
    desk.settle();
    CHECK(desk.text("Elevation").startsWith("12"));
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

TEST_CASE("a name that is typed for several numbers them") {
    Inspector desk({bench, tree});
    desk.enter("Name", "Post");
    CHECK(desk.hierarchy() == "House(Door Roof) Post Post 2");
    CHECK(desk.steps() == 1);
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
