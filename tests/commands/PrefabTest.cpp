#include "core/evaluate/prefabs/ShownKeys.h"
#include "tests/support/Lamps.h"
#include "tests/tools/Hand.h"
#include "ui/commands/prefabs/PrefabActions.h"
#include "ui/commands/prefabs/PrefabCommands.h"
#include "ui/tools/stamp/StampTool.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/UsingMaterials.h"

namespace diorama::test {
namespace {

constexpr Color red{255, 0, 0};

struct Designer : Hand {
    explicit Designer(const Scene& scene = lampStreet()) : Hand(scene) {
        addPrefabActions(workspace, nullptr);
    }

    void choose(const QList<Key>& keys) { workspace.selection().set(keys); }
    const QList<Key>& chosen() const { return workspace.selection().keys(); }
    const QList<Key>& opened() const { return workspace.previews().opened(); }
    QString placeOf(Key key) const { return spelled(worldMatrix(shown(), key)[3]); }
    Color colorOf(Key key) const { return shown().find(key)->get<Color>(Field::Color); }

    void open(Key key) {
        choose({key});
        run("prefab.edit");
    }

    void edit(const Edit& edit) {
        workspace.submit(edit);
        room.settle();
    }

    /// Makes `Pair` of the two lamps, and returns the instance.
    Key makePair() {
        choose({westLamp, eastLamp});
        makePrefab(workspace, "Pair");
        room.settle();
        return workspace.selection().active();
    }
};

} // namespace

TEST_CASE("inside a prefab, deleting a part that an instance has changed says so") {
    Designer ada;
    ada.edit(Set{{headOf(westLamp)}, Field::Color, red});
    ada.open(eastLamp);
    ada.edit(Delete{{lampHead}});
    CHECK(ada.lastNotice().contains("had changed that part"));
}

TEST_CASE("inside a prefab, a material cannot be dropped on the rest of the scene") {
    Designer ada;
    const QPointF pixel = ada.pixelOf(glm::dvec3(worldMatrix(ada.shown(), kiosk)[3]));
    REQUIRE(materialTargetAt(ada.workspace, pixel, {}).under == kiosk);
    ada.open(eastLamp);
    CHECK(materialTargetAt(ada.workspace, pixel, {}).surfaces.isEmpty());
}

TEST_CASE("commands for objects are off while a prefab is selected, and its changes lead to its parts") {
    Designer ada;
    ada.choose({lampPrefab});
    CHECK(!ada.workspace.actions().find("edit.copy")->isEnabled());
    CHECK(shownKeysOf(ada.shown(), {lampHead}).contains(headOf(westLamp)));
}

TEST_CASE("no shortcut of a prefab command is taken") {
    CHECK(Designer().workspace.actions().clashes().isEmpty());
}

TEST_CASE("a click takes an instance whole, and a double click goes in to a part") {
    Designer ada;
    ada.click(ada.pixelOf({-3, 1.5, 0}));
    CHECK(ada.chosen() == QList{westLamp});

    ada.doubleClick(ada.pixelOf({-3, 1.5, 0}));
    CHECK(ada.chosen() == QList{headOf(westLamp)});
}

TEST_CASE("an opened prefab is all that can be selected, and a change to it reaches every instance") {
    Designer ada;
    ada.open(headOf(westLamp));
    REQUIRE(ada.opened() == QList{westLamp});
    CHECK(ada.chosen() == QList{lampHead});

    ada.edit(Set{{lampHead}, Field::Color, red});
    CHECK(ada.colorOf(headOf(eastLamp)) == red);
    CHECK(ada.steps() == 1);

    ada.run("select.parent");
    CHECK(ada.selected() == "Head");
    ada.click(ada.pixelOf("Kiosk"));
    CHECK(ada.chosen().isEmpty());
    ada.click(ada.pixelOf({-3, 0.5, 0}));
    CHECK(ada.chosen() == QList{lampPost});
    ada.run("select.all");
    CHECK(ada.selected() == "Head, Post");
    ada.choose({kiosk, westLamp, headOf(eastLamp), lampPost});
    CHECK(ada.chosen() == QList{lampPost});
    CHECK(ada.workspace.picker().surfaceAlong({{0, 5, 0}, {0, -1, 0}}).value().key == kiosk);
}

TEST_CASE("Escape first clears the selection, and then leaves one opened prefab at a time") {
    Designer ada;
    const Key pair = ada.makePair();
    ada.open(ada.key("West"));
    REQUIRE(ada.opened() == QList{pair, westLamp});
    CHECK(instanceCount(ada.workspace, lampPrefab) == 2);

    ada.tap(Qt::Key_Escape);
    CHECK(ada.opened() == QList{pair});
    CHECK(ada.chosen() == QList{westLamp});
    ada.tap(Qt::Key_Escape);
    CHECK(ada.opened() == QList{pair});
    ada.tap(Qt::Key_Escape);
    CHECK(ada.opened().isEmpty());
    CHECK(ada.chosen() == QList{pair});
    CHECK(ada.notices.isEmpty());
}

TEST_CASE("whoever edits a prefab is told when someone takes away the instance that they opened") {
    Designer ada;
    ada.open(westLamp);
    const auto [edit, word] = GENERATE(
        table<Edit, const char*>({{Delete{{westLamp}}, "deleted"}, {Unpack{{westLamp}}, "unpacked"}}));
    ada.room.editAsOther(edit);

    CHECK(ada.opened().isEmpty());
    REQUIRE(ada.notices.size() == 1);
    CHECK(ada.lastNotice().contains(word));
}

TEST_CASE("the usual commands change the prefab while it is opened") {
    Designer ada;
    ada.edit(Set{{kiosk}, Field::Visible, false});
    ada.open(headOf(westLamp));
    const auto [commands, east] = GENERATE(table<QString, QString>({
        {"edit.duplicate", "Post Head Head 2"},
        {"edit.copy edit.paste", "Post Head Head 2"},
        {"edit.cut", "Post"},
        {"edit.delete", "Post"},
        {"add.cone", "Post Head Cone"},
        {"object.group", "Post Group(Head)"},
        {"object.group object.ungroup", "Post Head"},
        {"object.hide object.showAll", "Post Head"},
    }));
    for (const QString& id : commands.split(u' ')) {
        ada.run(id);
    }
    INFO(commands.toStdString());
    CHECK(outline(ada.shown(), eastLamp) == east);
    CHECK(ada.shown().childCount(noKey) == 3);
    CHECK(ada.notices.isEmpty());
    CHECK(isShown(ada.shown(), ada.shown().children(eastLamp).last()));
    CHECK_FALSE(isShown(ada.shown(), kiosk));
}

TEST_CASE("no command on an instance or a part changes another instance") {
    const QList<Key> selection =
        GENERATE(QList{westLamp}, QList{headOf(westLamp)}, QList{headOf(westLamp), kiosk});
    QStringList ids;
    Designer lister;
    for (const auto& [spec, action] : lister.workspace.actions().entries()) {
        if ((spec.group.menu == Menu::Object || spec.group.menu == Menu::Edit) && !spec.text.endsWith(u'…') &&
            spec.id != "prefab.selectInstances") {
            ids.append(spec.id);
        }
    }
    REQUIRE(ids.size() > 25);
    for (const QString& id : std::as_const(ids)) {
        INFO(id.toStdString());
        Designer ada;
        const Node head = *ada.shown().find(headOf(eastLamp));
        ada.choose(selection);
        ada.run(id);
        CHECK(*ada.shown().find(headOf(eastLamp)) == head);
        CHECK(outline(ada.shown(), eastLamp) == "Post Head");
        CHECK(ada.steps() <= 1);
        CHECK(std::ranges::all_of(ada.chosen(), [&](Key key) { return ada.shown().contains(key); }));
    }
}

TEST_CASE("what leaves the window shows an opened instance with its overrides") {
    Designer ada;
    ada.edit(Set{{headOf(westLamp)}, Field::Color, red});
    const Digest whole = ada.shown().digest();
    ada.open(westLamp);

    CHECK(ada.colorOf(lampHead) != red);
    CHECK(closedScene(ada.workspace).digest() == whole);
}

TEST_CASE("Ungroup offers to unpack an instance") {
    Designer ada;
    ada.choose({westLamp});
    ada.run("object.ungroup");
    REQUIRE(ada.lastNotice().contains("Unpack"));
    CHECK(ada.steps() == 0);

    ada.notices.last().action();
    CHECK(ada.node("West").kind == Kind::Group);
    CHECK(ada.chosen() == QList{westLamp});
}

TEST_CASE("Select Same Kind and Select Instances go by prefab") {
    Designer ada;
    ada.choose({kiosk});
    makePrefab(ada.workspace, "Stall");
    CHECK(ada.selected() == "Stall");

    ada.choose({westLamp});
    ada.run(GENERATE("select.sameKind", "prefab.selectInstances"));
    CHECK(ada.selected() == "East, West");
}

TEST_CASE("an instance inside another stays selected when it is unpacked, made unique or replaced") {
    Designer ada;
    ada.choose({kiosk});
    makePrefab(ada.workspace, "Stall");
    const Key stall = selectedPrefabs(ada.workspace).first();
    ada.makePair();
    ada.select({"West"});

    const QString id = GENERATE("prefab.unpack", "prefab.makeUnique", "");
    id.isEmpty() ? replaceSelectionWith(ada.workspace, stall) : ada.run(id);
    CHECK(ada.selected() == "West");
    CHECK(ada.where("West") == "-3 0 0");
    CHECK(ada.node("West").get<Key>(Field::Prefab) != lampPrefab);
    CHECK(ada.node("East").get<Key>(Field::Prefab) == lampPrefab);
}

TEST_CASE("Revert takes an instance's overrides back, and Apply gives them and its children to all") {
    Designer ada;
    ada.edit(Set{{headOf(westLamp)}, Field::Color, red});
    ada.edit(Add{{share(box(50, "Sign", headOf(westLamp)))}});
    ada.choose({westLamp, headOf(westLamp)});

    const bool applies = GENERATE(false, true);
    ada.run(applies ? "prefab.apply" : "prefab.revert");
    CHECK((ada.colorOf(headOf(westLamp)) == red) == applies);
    CHECK((ada.colorOf(headOf(eastLamp)) == red) == applies);
    CHECK(outline(ada.shown(), eastLamp) == (applies ? "Post Head(Sign)" : "Post Head"));
    CHECK(outline(ada.shown(), westLamp) == "Post Head(Sign)");
    CHECK_FALSE(ada.node("West").has(Field::Overrides));
    CHECK(ada.selected() == "Head, West");
}

TEST_CASE("one selected group finds its copies, and no group that is merely of boxes too") {
    Scene scene;
    for (quint64 index = 0; index < 4; ++index) {
        const quint64 key = 10 * (index + 1);
        const float stray = index == 3 ? 0.3F : 0;
        scene.put(share(ofKind(Kind::Group, boxAt(key, index == 3 ? "Bench" : "Lamp", {3 * index, 0, 0}))));
        scene.put(share(boxAt(key + 1, "Foot", {stray, 0, 0}, Key{key})));
        scene.put(share(boxAt(key + 2, "Post", {stray, 1, 0}, Key{key})));
        scene.put(share(boxAt(key + 3, "Head", {0, index == 2 ? 3 : 2, 0}, Key{key})));
    }
    Designer ada(scene);
    ada.choose({Key{20}});
    ada.run("prefab.linkCopies");

    CHECK(ada.selected() == "Lamp, Lamp, Lamp");
    CHECK(instancesAmong(ada.shown(), ada.chosen()).size() == 3);
    CHECK(ada.placeOf(ada.shown().children(Key{30}).last()) == "6 3 0");
    CHECK(ada.node("Bench").kind == Kind::Group);

    ada.select({"Bench"});
    ada.run("prefab.linkCopies");
    CHECK(ada.lastNotice().startsWith("No copies"));
    CHECK(ada.steps() == 1);
}

TEST_CASE("a stamped instance stands on the ground, and not on the one that shows under the pointer") {
    Designer ada;
    ada.tools.setTool(std::make_unique<StampTool>(ada.workspace, *ada.shown().find(lampPrefab)));
    ada.moveTo(ada.pixelOf({0, 0, 2.9}));
    ada.click(ada.pixelOf({0, 0, 3}));

    CHECK(ada.placeOf(ada.workspace.selection().active()) == "0 0 3");
    CHECK(instanceCount(ada.workspace, lampPrefab) == 3);
    CHECK(ada.steps() == 1);
}

TEST_CASE("a prefab with no instance gets one to be edited in") {
    Designer ada;
    ada.edit(Delete{{westLamp, eastLamp}});
    editPrefab(ada.workspace, lampPrefab);

    REQUIRE(ada.opened().size() == 1);
    CHECK(outline(ada.shown(), ada.opened().first()) == "Post Head");
}

} // namespace diorama::test
