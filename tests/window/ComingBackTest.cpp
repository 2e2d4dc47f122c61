#include "core/authoring/Replying.h"
#include "tests/support/Scenes.h"
#include "tests/window/Editor.h"
#include "ui/panels/changes/ChangesPanel.h"
#include "ui/workspace/notes/ReadMarks.h"
#include "ui/workspace/past/Comparison.h"
#include "ui/workspace/past/PastView.h"

namespace diorama::test {
namespace {

struct Colleague : Editor {
    explicit Colleague(const QString& name) : Editor({.room = roomNamed("studio")}, name) {}

    Workspace& workspace() { return document().workspace(); }
};

} // namespace

TEST_CASE("one who comes back is offered what the others have changed, once") {
    const Home home;
    Colleague ben("Ben");
    ben.edit(Add{{share(box(1, "Crate")), share(box(2, "Tree"))}});
    std::optional<Colleague> ada(std::in_place, "Ada");
    CHECK_FALSE(ada->hasBanner("comingBack"));
    ada->rename(2, "Oak");
    ada.reset();
    ada.emplace("Ada");
    CHECK_FALSE(ada->hasBanner("comingBack"));
    ada.reset();

    ben.edit(Delete{{Key{1}}});
    ben.add("Well");
    ada.emplace("Ada");
    CHECK(wordsIn(ada->banner("comingBack")).contains("Ben changed 2 object"));
    press(ada->banner("comingBack"), "Show Changes");
    CHECK(eventually(
        [&] { return wordsIn(*ada->findChild<ChangesPanel*>()).contains("1 added · 1 deleted"); }));
    CHECK(ada->workspace().comparison().title() == "Since you left");
    CHECK(ada->workspace().comparison().marks().ghosts.size() == 1);
    CHECK_FALSE(ada->hasBanner("comingBack"));
    press(ada->banner("markedChanges"), "Hide");
    CHECK(eventually([&] { return ada->workspace().comparison().marks().ghosts.isEmpty(); }));

    ada.reset();
    ada.emplace("Ada");
    CHECK_FALSE(ada->hasBanner("comingBack"));
}

TEST_CASE("what one has read stays read after a restart") {
    const Home home;
    Colleague ben("Ben");
    const Node note = Node{Key{1}, Kind::Note, "Note"}.with(Field::Text, QString("Too low"));
    ben.edit(Add{{share(signedNote(note, ben.document().session().me(), WallTime{1}))}});
    std::optional<Colleague> ada(std::in_place, "Ada");
    const auto unread = [&] {
        return ada->workspace().readMarks().unreadCount(ada->workspace().scene().shared(Key{1}));
    };
    CHECK(unread() == 1);
    ada->run("panel.notes");
    ada->workspace().selection().set({Key{1}});
    CHECK(eventually([&] { return unread() == 0; }));
    ada.reset();

    ben.edit(replying(note, "Well?", ben.document().session().me(), WallTime{2}).value());
    ada.emplace("Ada");
    CHECK(unread() == 1);
}

TEST_CASE("a look at the past leaves the room alone, and saving returns to the present") {
    const Home home;
    Colleague ada("Ada");
    Colleague ben("Ben");
    ada.add("Crate");
    ada.workspace().pastView().show({});
    CHECK(wordsIn(ada).contains("Only you see this: the scene at the start"));
    REQUIRE(ben.shows("Crate"));
    ben.add("Tree");
    REQUIRE(eventually([&] { return ada.workspace().scene().size() == 2; }));
    CHECK(ada.workspace().shown().isEmpty());

    ada.saveAs(home.path("town.diorama"));
    CHECK(outlineOfFile(home.path("town.diorama")) == "Crate Tree");
    CHECK(outline(ada.workspace().shown()) == "Crate Tree");
}

} // namespace diorama::test
