// Looking at the past, and comparing the present with it.
#include "tests/support/Lamps.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Returning.h"
#include "tests/workspace/Desk.h"
#include "ui/workspace/past/Comparison.h"
#include "ui/workspace/past/PastView.h"

namespace diorama::test {
namespace {

Edit renamingTo(Key key, const QString& name) {
    return Set{{key}, Field::Name, name};
}

/// `2 Ben`, or `none`.
QString newsSince(const Departure& departure, const Model& model) {
    const std::optional<EarlierScene> left = sceneLeftAt(model, departure);
    if (!left) {
        return "none";
    }
    const OthersChanges changes = changesByOthers(model, *left, {PersonId{1}, "Ada"});
    return QString("%1 %2").arg(changes.count).arg(changes.names.join(u' ')).trimmed();
}

} // namespace

TEST_CASE("looking at any step shows the scene that it had, and sends nothing") {
    RandomEdits author(5);
    Desk ada(author.scene(10));
    QHash<StepId, Digest> scenes{{StepId(), ada.scene().digest()}};
    for (int round = 0; round < 150; ++round) {
        ada.room.editAsOther(author.next(ada.room.model()));
        const History& history = ada.room.model().history;
        scenes.insert(history.current(), ada.scene().digest());
        const qsizetype row = author.below(history.size() + 1) - 1;
        const StepId step = row < 0 ? StepId() : history.at(row).step->id;
        ada.workspace.pastView().show(step);
        REQUIRE(ada.workspace.evaluated().stored().digest() == scenes.value(step));
    }
    ada.workspace.pastView().end();
    CHECK(ada.shown().digest() == shownScene(ada.scene()).digest());
    CHECK(ada.room.lastEditNumber() == 0);
}

TEST_CASE("in the past an edit is refused, and a copy is pasted into the present") {
    Desk ada;
    PastView& past = ada.workspace.pastView();
    ada.room.editAsOther(Delete{{ada.key("Left")}});
    past.show({});
    ada.room.editAsOther(renamingTo(Key{2}, "Chest"));
    CHECK(outline(ada.shown()) == "Left Middle Right");

    ada.select({"Left"});
    for (const char* id : {"edit.delete", "edit.duplicate", "edit.undo", "add.box"}) {
        ada.notices.clear();
        ada.run(id);
        CHECK(ada.lastNotice().contains("earlier step"));
    }
    CHECK(ada.room.lastEditNumber() == 0);

    ada.run("edit.copy");
    ada.run("edit.paste");
    CHECK_FALSE(past.isShowing());
    CHECK(outline(ada.scene()) == "Chest Right Left");
}

TEST_CASE("a time-lapse plays at its speed, takes in new steps, and stops at the last") {
    using std::chrono::milliseconds;
    Desk ada;
    PastView& past = ada.workspace.pastView();
    const auto name = [&] { return ada.shown().find(Key{1})->name; };
    ada.room.editAsOther(renamingTo(Key{1}, "Undone"));
    ada.room.editAsOther(undoing(ada.room.model().history));
    for (int step = 1; step <= 10; ++step) {
        ada.room.editAsOther(renamingTo(Key{1}, QString::number(step)));
    }
    past.setSpeed(2);
    ada.run("history.play");
    past.advance(milliseconds(400));
    CHECK(name() == "Left");
    past.advance(milliseconds(700));
    CHECK(name() == "2");
    past.seek(7);
    CHECK(name() == "7");

    ada.room.editAsOther(renamingTo(Key{1}, "11"));
    CHECK(name() == "7");
    CHECK(past.isPlaying());
    past.setSpeed(100);
    past.advance(milliseconds(100));
    CHECK(name() == "11");
    CHECK_FALSE(past.isPlaying());
    past.play();
    CHECK(past.position() == 0);
}

TEST_CASE("the news since one left counts only what others have changed") {
    Desk ada;
    ada.workspace.submit(renamingTo(Key{1}, "Chest"));
    ada.room.settle();
    const Departure left = Departure::from(ada.room.model());
    const auto news = [&] { return newsSince(left, ada.room.model()); };
    CHECK(news() == "0");

    SECTION("one's own steps, as from another window, are none") {
        ada.workspace.submit(Delete{{Key{2}}});
        ada.room.settle();
        CHECK(news() == "0");
        ada.room.editAsOther(Delete{{Key{3}}});
        CHECK(news() == "1 Ben");
    }
    SECTION("nor is what was done and taken back") {
        ada.room.editAsOther(Delete{{Key{3}}});
        ada.room.editAsOther(undoing(ada.room.model().history));
        CHECK(news() == "0");
    }
    SECTION("whoever undid the step that one left at has changed it") {
        ada.room.editAsOther(undoing(ada.room.model().history));
        CHECK(news() == "1 Ben");
        ada.room.editAsOther(Delete{{Key{3}}});
        CHECK(news() == "2 Ben");
    }
    SECTION("work that was merged is its author's, and not its bringer's") {
        Returning apart(ada.room);
        apart.edit({PersonId{3}, "Cy"}, Delete{{Key{3}}});
        ada.workspace.submit(Delete{{Key{2}}});
        ada.room.settle();
        apart.rejoin();
        CHECK(news() == "1 Cy");
    }
    SECTION("a file that was saved there is the same place, and another project is none") {
        CHECK(newsSince(left, Model::startingFrom(ada.scene())) == "0");
        CHECK(newsSince(left, Model::startingFrom(lampStreet())) == "none");
    }
}

TEST_CASE("if the step that one left at is pruned, the comparison goes back as far as it can") {
    Model model = Model::startingFrom(crates(), {.steps = 8, .newestSteps = 2});
    quint64 number = 0;
    const auto edit = [&](const Edit& each) {
        update(model, {{PeerId{2}, ++number}, {PersonId{2}, "Ben"}, each});
    };
    edit(renamingTo(Key{2}, "Old news"));
    if (GENERATE(false, true)) {
        edit(Checkpoint{model.history.current(), "Before"});
    }
    edit(renamingTo(Key{3}, "Seen"));
    const Departure departure = Departure::from(model);
    for (int step = 0; step < 30; ++step) {
        edit(renamingTo(Key{1}, QString::number(step)));
    }
    REQUIRE_FALSE(model.history.contains(departure.step));
    CHECK_FALSE(sceneLeftAt(model, departure)->isExact);
    CHECK(newsSince(departure, model) == "1 Ben");
}

TEST_CASE("ghosts stand where things were, and tints go by who changed what") {
    Desk ada(lampStreet());
    Comparison& comparison = ada.workspace.comparison();
    ada.room.editAsOther(Place{{{westLamp, glm::vec3(-3, 0, 5)}}});
    ada.room.editAsOther(Delete{{kiosk}});
    ada.workspace.submit(Set{{headOf(eastLamp)}, Field::Metallic, 1.0F});
    ada.room.settle();
    comparison.compareWith({});
    comparison.setMarked(true);

    const ChangeMarks& marks = comparison.marks();
    QStringList ghosts;
    for (const NodeRef& ghost : marks.ghosts.nodes()) {
        if (ghost->kind == Kind::Box) {
            ghosts.append(spelled(worldMatrix(marks.ghosts, ghost->key)[3]));
        }
        CHECK_FALSE(ada.shown().contains(ghost->key));
    }
    ghosts.sort();
    CHECK(ghosts == QStringList{"-3 0.5 0", "-3 1.5 0", "0 0.5 0"});
    CHECK(marks.tinted.value(westLamp).name == "Ben");
    CHECK(marks.tinted.value(headOf(eastLamp)).name == "Ada");
    CHECK(marks.ghostAuthors.values() == QList<Person>(3, {PersonId{2}, "Ben"}));
    CHECK(marks.traces.size() == 2);
    CHECK_FALSE(marks.isPartial);
}

TEST_CASE("marks stop at their limits, and say so") {
    Scene many;
    for (quint64 key = 1; key <= quint64(maxGhostNodes) + 50; ++key) {
        many.put(share(box(key, "Box")));
    }
    const ChangeMarks marks = marksBetween(many, Scene(), [](Key) { return std::nullopt; });
    CHECK(marks.ghosts.size() == maxGhostNodes);
    CHECK(marks.traces.size() == maxChangeTraces);
    CHECK(marks.isPartial);
}

} // namespace diorama::test
