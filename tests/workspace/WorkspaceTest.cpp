#include "core/os/UserFolders.h"
#include "tests/support/RandomEdits.h"
#include "tests/workspace/Desk.h"

#include <QSettings>

namespace diorama::test {

TEST_CASE("only the author's selection follows what an Edit adds") {
    Desk desk;
    desk.select({"Left"});
    desk.room.editAsOther(Add{{share(box(9, "Ben's"))}});
    CHECK(desk.selected() == "Left");

    desk.run("add.cone");
    CHECK(desk.selected() == "Cone");
    desk.run("edit.duplicate");
    CHECK(desk.selected() == "Cone 2");
}

TEST_CASE("a change is drawn at once, and stays while its Edit waits") {
    Desk desk;
    desk.select({"Middle"});
    for (int count = 0; count < 5; ++count) {
        desk.action("nudge.up").trigger();
    }
    CHECK(desk.where("Middle") == "0 3 0");
    CHECK(desk.scene().digest() == crates().digest());

    desk.room.editAsOther(Set{{Key{2}}, Field::Roughness, 0.1F});
    CHECK(desk.where("Middle") == "0 3 0");
    desk.room.settle();
    CHECK(desk.shown().digest() == desk.scene().digest());
    CHECK(desk.steps() == 6);
}

TEST_CASE("a refused Edit is taken off the picture, with the reason") {
    Desk desk;
    desk.select({"Middle"});
    desk.action("nudge.up").trigger();
    desk.room.editAsOther(Delete{{Key{2}}});
    desk.room.settle();

    CHECK(outline(desk.shown()) == "Left Right");
    CHECK(desk.lastNotice().contains("deleted"));
}

TEST_CASE("the patches of the previews always lead to the scene that is drawn") {
    const int seed = GENERATE(range(1, 9));
    RandomEdits ada(seed);
    RandomEdits ben(seed + 100);
    Desk desk(ada.scene(12));
    Previews& previews = desk.workspace.previews();
    Scene drawn = desk.shown();
    QObject::connect(&previews, &Previews::changed, [&](const Patch& patch) { applyPatch(drawn, patch); });
    // As a drag does, and a field that is being scrubbed.
    QObject::connect(&desk.workspace, &Workspace::changed, [&] { previews.clear(); });
    for (int turn = 0; turn < 120; ++turn) {
        previews.show(ada.simple(desk.workspace.draft().scene));
        if (turn % 7 == 6) {
            desk.room.settle();
        } else if (turn % 3 == 0) {
            desk.room.editAsOther(ben.next(desk.workspace.model()));
        } else {
            desk.workspace.submit(ada.next(desk.workspace.draft()));
        }
        REQUIRE(drawn.digest() == desk.shown().digest());
    }
}

TEST_CASE("a deleted node leaves the selection, and an undo brings it back there") {
    Desk desk;
    desk.select({"Left", "Right"});
    desk.room.editAsOther(Delete{{Key{1}}});
    CHECK(desk.selected() == "Right");
    desk.run("edit.undo");
    CHECK(desk.selected() == "Left, Right");
}

TEST_CASE("entering another room keeps nothing that is not there") {
    SoloModel other(sceneOf({boxAt(7, "Tower", {0, 0.5, 0})}));
    Desk desk;
    desk.select({"Middle"});
    desk.run("view.isolate");
    desk.workspace.setModel(other);

    CHECK(desk.selected().isEmpty());
    CHECK(desk.workspace.view().isolation().isEmpty());
    CHECK(desk.workspace.picker().nodeAt(desk.pixelOf("Tower")) == Key{7});
}

TEST_CASE("every action is safe with any selection, and makes at most one step") {
    const Scene scene =
        sceneOf({ofKind(Kind::Group, box(1, "Flat", noKey, {.scale = {0, 1, -2}})), box(2, "Inner", Key{1}),
                 ofKind(Kind::Camera, boxAt(3, "Eye", {0, 2, 5})), box(4, "Far", noKey, {{3e38, 0, 0}})});
    const QList<Key> keys = GENERATE(QList<Key>{}, QList{environmentKey}, QList{Key{2}},
                                     QList{Key{1}, Key{2}, Key{3}, Key{4}}, QList{Key{97}, Key{98}, Key{99}});
    Desk desk(scene);
    for (const auto& entry : desk.workspace.actions().entries()) {
        INFO(entry.spec.id.toStdString());
        desk.room.editAsOther(Open{scene});
        desk.camera().setViewpoint({});
        desk.workspace.selection().set(keys);
        const qsizetype before = desk.steps();
        desk.run(entry.spec.id);
        CHECK(desk.steps() <= before + 1);
        CHECK(std::isfinite(glm::length(desk.camera().viewpoint().eye())));
    }
}

TEST_CASE("preferences come back, and a step that was spoiled by hand does not") {
    QSettings store = userSettings("WorkspaceTest");
    const Settings chosen{.showsGrid = false, .snapsToSteps = true, .moveStep = 0.25, .undoesOnlyMine = true};
    chosen.save(store);
    CHECK(Settings::load(store) == chosen);

    store.setValue("tools/moveStep", "0");
    CHECK(Settings::load(store).moveStep == Settings().moveStep);
}

TEST_CASE("an environment preset is one step, and shows as the one in use") {
    Desk desk;
    CHECK(desk.action("environment.daylight").isChecked());
    const QString id = GENERATE("environment.studio", "environment.sunset", "environment.night");
    desk.run(id);

    CHECK(desk.steps() == 1);
    CHECK(desk.action(id).isChecked());
    CHECK_FALSE(desk.action("environment.daylight").isChecked());
}

} // namespace diorama::test
