#include "ui/panels/notes/Notes.h"
#include "tests/workspace/Desk.h"
#include "ui/panels/notes/NoteModel.h"

namespace diorama::test {
namespace {

void writeOn(Desk& desk, glm::dvec3 place, const QString& text) {
    REQUIRE(writeNote(desk.workspace, spotForNote(desk.workspace, desk.pixelOf(place)), text));
    desk.room.settle();
}

} // namespace

TEST_CASE("a note on a node moves with it, and so does the view that it was written from") {
    Desk ada;
    const Viewpoint written = ada.camera().viewpoint();
    writeOn(ada, {0, 1, 0}, "Too tall");
    CHECK(outline(ada.scene()) == "Left Middle(Note) Right");
    CHECK(ada.node("Note").get<QString>(Field::Author) == "Ada");
    CHECK(ada.where("Note") == "0 1 0");

    ada.room.editAsOther(Place{{{ada.key("Middle"), glm::vec3(0, 0.5, 4)}}});
    const Viewpoint view = viewOfNote(ada.scene(), ada.node("Note"), {.distance = 99});

    CHECK(ada.where("Note") == "0 1 4");
    CHECK(spelled(view.eye()) == spelled(written.eye() + glm::dvec3(0, 0, 4)));
    CHECK(spelled(view.forward()) == spelled(written.forward()));
}

TEST_CASE("a note stays at its spot if there is no node, or that has gone while it was typed") {
    Desk ada;
    writeOn(ada, {1.5, 0, 2}, "A well here?");
    const NoteSpot spot = spotForNote(ada.workspace, ada.pixelOf(glm::dvec3(0, 1, 0)));
    ada.room.editAsOther(Delete{{ada.key("Middle")}});
    CHECK(writeNote(ada.workspace, spot, QString(5000, u'x')));
    ada.room.settle();

    CHECK(outline(ada.scene()) == "Left Right Note Note 2");
    CHECK(ada.where("Note") == "1.5 0 2");
    CHECK(ada.where("Note 2") == "0 1 0");
    CHECK(ada.node("Note 2").get<QString>(Field::Text).size() == maxTextLength);
}

TEST_CASE("with the pointer elsewhere, a note goes on top of the selected node") {
    Desk ada;
    ada.select({"Right"});
    const NoteSpot spot = spotForNote(ada.workspace, std::nullopt);

    CHECK(spot.node == ada.key("Right"));
    CHECK(spelled(spot.place) == "3 1 0");
}

TEST_CASE("a click takes a note out of its group, and Select All passes it over") {
    Desk ada;
    writeOn(ada, {0, 1, 0}, "Too tall");
    ada.select({"Left", "Middle"});
    ada.run("object.group");
    Picker& picker = ada.workspace.picker();

    CHECK(picker.wholeOf(picker.nodeAt(ada.pixelOf("Note"))) == ada.key("Note"));
    CHECK_FALSE(picker.pickable().contains(ada.key("Note")));
    ada.run("view.notes");
    CHECK(picker.nodeAt(ada.pixelOf("Note")) != ada.key("Note"));
}

TEST_CASE("notes are listed as they were written, and those that are done can be left out") {
    Desk ada;
    for (int number = 1; number <= 11; ++number) {
        writeOn(ada, {1.5, 0, 2}, QString::number(number));
    }
    NoteModel notes(ada.scene());
    CHECK(notes.follow(ada.room.editAsOther(Set{{ada.key("Note")}, Field::Done, true}).patch));
    CHECK(notes.follow(ada.room.editAsOther(Delete{{ada.key("Note 3")}}).patch));
    CHECK_FALSE(notes.follow(ada.room.editAsOther(Delete{{ada.key("Left")}}).patch));
    notes.setShowsDone(false);
    notes.catchUp();

    QStringList texts;
    for (int row = 0; row < notes.rowCount(); ++row) {
        texts.append(notes.textAt(row));
    }
    CHECK(texts.join(u' ') == "2 4 5 6 7 8 9 10 11");
    CHECK(notes.doneCount() == 1);
}

} // namespace diorama::test
