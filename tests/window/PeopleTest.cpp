#include "ui/workspace/People.h"
#include "tests/support/Scenes.h"
#include "tests/window/Editor.h"
#include "ui/dialogs/RoomDialog.h"
#include "ui/panels/notes/NoteList.h"
#include "ui/panels/people/PeopleList.h"
#include "ui/presence/second_screen/ScreenWindow.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

namespace diorama::test {
namespace {

/// A window in the room `studio`.
struct Guest : Editor {
    explicit Guest(const QString& name, bool watches = false)
        : Editor({.room = roomNamed("studio"), .watches = watches}, name) {
        connect(&workspace().notices(), &Notices::posted, this,
                [this](const QuietNotice& notice) { notices.append(notice.text); });
    }

    Workspace& workspace() { return document().workspace(); }
    People& people() { return workspace().people(); }
    RoomPresence& roomPresence() { return document().session().roomPresence(); }
    PeerId peer() { return document().session().peer(); }
    glm::dvec3 target() { return workspace().view().camera().viewpoint().target; }
    void lookAt(glm::dvec3 target) { workspace().view().camera().setViewpoint({.target = target}); }

    Presence presenceOf(Guest& other) {
        const PeerPresence* otherPeer = roomPresence().find(other.peer());
        return otherPeer ? otherPeer->presence : Presence();
    }

    /// These wait for it to be so.
    bool looksAt(glm::dvec3 expected) {
        return eventually([&] { return target() == expected; });
    }
    bool watches(bool expected) {
        return eventually([&] { return people().isWatching() == expected; });
    }
    bool isTold(const QString& text) {
        return eventually([&] { return notices.contains(text); });
    }

    /// Returns once it has heard all that the other has shown so far.
    void catchUpWith(Guest& other) {
        QCoreApplication::processEvents();
        const QByteArray mark = QByteArray::number(randomBits() >> 20);
        REQUIRE(other.roomPresence().write({"mark", mark}));
        REQUIRE(eventually([&] { return roomPresence().board().value("mark") == mark; }));
    }

    QStringList listedPeople() {
        const QAbstractItemModel& rows = *findChild<PeopleList*>()->model();
        QStringList names;
        for (int row = 0; row < rows.rowCount(); ++row) {
            names.append(rows.index(row, 0).data().toString());
        }
        return names;
    }

    QStringList notices;
};

void clickRow(RowList& list, int row, int x) {
    const QRect rect = list.rowRect(row);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {x < 0 ? rect.right() + x : x, rect.center().y()});
}

ScreenWindow* secondScreen() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* screen = qobject_cast<ScreenWindow*>(window)) {
            return screen;
        }
    }
    return nullptr;
}

} // namespace

TEST_CASE("selection and view leave a window only while its person has ticked the box") {
    const Home home;
    Guest ada("Ada");
    Guest ben("Ben");
    ada.add("Crate");
    ada.lookAt({1, 2, 3});
    // A drag is always shown, so it proves that her presence has come.
    emit ada.people().dragged({Key{1}}, false, {});
    REQUIRE(eventually([&] { return ben.presenceOf(ada).dragState.has_value(); }));
    CHECK_FALSE(ben.presenceOf(ada).cameraPose);
    CHECK(ben.presenceOf(ada).selection.isEmpty());

    ada.run("people.showMe");
    REQUIRE(eventually([&] { return ben.people().claims().contains(ada.workspace().selection().active()); }));
    CHECK(ben.presenceOf(ada).cameraPose->target == glm::dvec3(1, 2, 3));
    CHECK(ben.workspace().selection().isEmpty());
    CHECK(ben.target() != ada.target());
    CHECK(Editor().document().workspace().people().showsMe());

    ada.run("people.showMe");
    CHECK(eventually(
        [&] { return !ben.presenceOf(ada).cameraPose && ben.presenceOf(ada).selection.isEmpty(); }));
}

TEST_CASE("one who walks is seen as a figure by those whom they show their view") {
    const Home home;
    Guest ada("Ada");
    Guest ben("Ben");
    const auto figure = [&] { return ben.people().others().value(0).figure; };
    ada.workspace().view().setSettings({.walker = {.height = 1.2}});
    ada.lookAt({4, 0, 2});
    ada.run("view.walk");
    const glm::dvec3 feet = ada.workspace().view().camera().viewpoint().eye() * glm::dvec3(1, 0, 1);
    ben.catchUpWith(ada);
    CHECK_FALSE(ben.presenceOf(ada).cameraPose);

    ada.run("people.showMe");
    REQUIRE(eventually([&] { return figure() && glm::distance(figure()->feet, feet) < 1e-3; }));
    CHECK(figure()->height == Approx(1.2));
    ada.run("view.walk");
    CHECK(eventually([&] { return !figure(); }));
}

TEST_CASE("someone who looks in and then enters is not said to have joined and left at once") {
    const Home home;
    Guest ada("Ada");
    const Guest cy("Cy");
    REQUIRE(ada.isTold("Cy joined."));
    SessionOptions ben{
        .room = roomNamed("studio"), .me = {PersonId{2}, "Ben"}, .resumes = false, .watches = true};
    std::optional<Session> session(std::in_place, ben);
    REQUIRE(ada.isTold("Ben joined."));

    ben.watches = false;
    session.emplace(ben);
    REQUIRE(eventually([&] { return session->isReady(); }));
    const Guest dee("Dee");
    REQUIRE(eventually([&] { return ada.notices.last().contains("Dee"); }));
    CHECK(ada.notices.filter("joined. Ben left.").isEmpty());
}

TEST_CASE("the People panel and quiet notices say who comes and goes, in plain text") {
    const Home home;
    Guest ada("Ada");
    {
        Guest ben("<b>Ben</b>\n&");
        CHECK(ada.isTold("<b>Ben</b> & joined."));
        Guest cy("Cy", true);
        const QStringList all{"Ada (you)", "<b>Ben</b> &", "Cy (watching)"};
        CHECK(eventually([&] { return ada.listedPeople() == all; }));
        CHECK(ada.isTold("Cy joined."));
        const Person& benHimself = ben.document().session().me();
        CHECK(ada.people().colorOf(benHimself) == ben.people().colorOf(benHimself));
        CHECK(ada.people().colorOf(benHimself) != ada.people().colorOf(ada.document().session().me()));
        CHECK_FALSE(ben.notices.contains("Ada joined."));

        REQUIRE(ben.roomPresence().write({"title", '"' + QByteArray(3000, 'x') + '"'}));
        CHECK(eventually([&] { return ada.findChild<QLineEdit*>("roomTitle")->text().size() == 120; }));
    }
    CHECK(eventually([&] { return ada.listedPeople() == QStringList{"Ada (you)"}; }));
    CHECK(eventually([&] { return ada.notices.last().endsWith(" left."); }));
}

TEST_CASE("one goes to another's view, and follows it until one moves") {
    const Home home;
    Guest ada("Ada");
    Guest ben("Ben");
    ben.run("panel.people");
    REQUIRE(eventually([&] { return ben.listedPeople().size() == 2; }));
    PeopleList& list = *ben.findChild<PeopleList*>();
    clickRow(list, 1, 60);
    CHECK(ben.isTold("Ada does not show where they look."));

    ada.lookAt({1, 2, 3});
    ada.run("people.showMe");
    REQUIRE(eventually([&] { return ben.presenceOf(ada).cameraPose.has_value(); }));
    clickRow(list, 1, 60);
    CHECK(ben.looksAt({1, 2, 3}));
    CHECK(ben.people().followed() == PeerId{});

    clickRow(list, 1, -12);
    ada.lookAt({4, 5, 6});
    CHECK(ben.looksAt({4, 5, 6}));

    ben.workspace().view().camera().moveBy({1, 0, 0});
    CHECK(ben.people().followed() == PeerId{});
    ada.lookAt({7, 8, 9});
    REQUIRE(eventually([&] { return ben.people().others().first().view->target == glm::dvec3(7, 8, 9); }));
    CHECK(ben.target() == glm::dvec3(5, 5, 6));
}

TEST_CASE("a nav moves a view only once its owner agrees") {
    const Home home;
    Guest ada("Ada");
    Guest ben("Ben");
    REQUIRE(ada.isIn("studio", 2));
    const glm::dvec3 before = ben.target();

    ada.roomPresence().navigate({}, {.cameraPose = {{1, 2, 3}}});
    REQUIRE(ben.isTold("Ada would like to show you something."));
    CHECK(ben.target() == before);
    press(ben, "Follow");
    CHECK(ben.looksAt({1, 2, 3}));
    ada.roomPresence().navigate({}, {.camera = Key{404}});
    ben.catchUpWith(ada);
    ada.roomPresence().navigate({}, {.cameraPose = {{4, 5, 6}}});
    CHECK(ben.looksAt({4, 5, 6}));
}

TEST_CASE("a presenter invites all to follow, and turns them into watchers and back") {
    const Home home;
    std::optional<Guest> ada(std::in_place, "Ada");
    Guest ben("Ben");
    Guest cy("Cy", true);
    ada->lookAt({1, 2, 3});
    answer(ada->action("people.present"), "Present");

    CHECK(wordsIn(ben.banner("presenting")).contains("Ada is presenting."));
    CHECK(ben.target() != ada->target());
    REQUIRE(eventually([&] { return ben.presenceOf(*ada).cameraPose.has_value(); }));
    press(ben.banner("presenting"), "Follow");
    CHECK(ben.looksAt({1, 2, 3}));

    press(*ada, "Let Others Only Watch");
    CHECK(ben.watches(true));
    CHECK(ada->isIn("studio", 1));
    ada->add("Crate");
    CHECK(ben.shows("Crate"));
    ada->lookAt({4, 5, 6});
    CHECK(ben.looksAt({4, 5, 6}));

    const bool leaves = GENERATE(false, true);
    leaves ? ada.reset() : press(*ada, "Let Them Edit");
    CHECK(ben.watches(false));
    ben.add("Barrel");
    CHECK(cy.shows("Crate Barrel"));
    CHECK(cy.people().isWatching());
}

TEST_CASE("following holds while the follower and the presenter change between watching and editing") {
    const Home home;
    Guest ada("Ada");
    Guest ben("Ben");
    const Guest cy("Cy");
    answer(ada.action("people.present"), "Present");
    REQUIRE(eventually([&] { return ben.presenceOf(ada).cameraPose.has_value(); }));
    press(ben.banner("presenting"), "Follow");
    for (int turn = 0; turn < 8; ++turn) {
        Guest& changer = turn % 4 < 2 ? ben : ada;
        changer.document().session().setWatching(turn % 2 == 0);
        REQUIRE(changer.watches(turn % 2 == 0));
        ada.lookAt({turn, 1, 0});
        REQUIRE(ben.looksAt({turn, 1, 0}));
    }
    CHECK(ben.people().followed() == ada.peer());
    CHECK(ben.notices.filter("does not show").isEmpty());
}

TEST_CASE("a watcher joins from the dialog, cannot edit, and becomes a member with one click") {
    const Home home;
    Guest ada("Ada");
    ada.add("Crate");
    Editor ben({}, "Ben");
    ben.run("room.join");
    auto* dialog = ben.findChild<RoomDialog*>();
    CHECK_FALSE(dialog->findChild<QCheckBox*>("showsMe")->isChecked());
    dialog->findChild<QCheckBox*>("showsMe")->click();
    dialog->findChild<QCheckBox*>("watches")->click();
    dialog->findChild<QLineEdit*>("room")->setText("studio");
    press(*dialog, "Join");
    REQUIRE(ben.shows("Crate"));
    Workspace& workspace = ben.document().workspace();
    CHECK(workspace.people().showsMe());

    ben.run("select.all");
    for (const char* id : {"edit.delete", "edit.undo", "add.box", "add.note", "grab.move", "file.import"}) {
        CAPTURE(id);
        CHECK_FALSE(workspace.actions().find(id)->isEnabled());
    }
    CHECK(workspace.actions().find("edit.copy")->isEnabled());
    CHECK(workspace.submit(Delete{workspace.selection().keys()}).isNull());
    CHECK(ada.isIn("studio", 1));

    press(ben.banner("watching"), "Start Editing");
    REQUIRE(ada.isIn("studio", 2));
    REQUIRE(eventually([&] { return !workspace.people().isWatching(); }));
    ben.add("Barrel");
    CHECK(ada.shows("Crate Barrel"));
}

TEST_CASE("a teacher who opens a file is asked before leaving a class of watchers") {
    const Home home;
    Guest ada("Ada");
    ada.add("Crate");
    Guest ben("Ben", true);
    REQUIRE(eventually([&] { return ada.listedPeople().size() == 2; }));

    answer([&] { ada.opening().open(home.write("town.diorama", {"House"})); }, "For Everyone");

    CHECK(ben.shows("House"));
}

TEST_CASE("a spot that is pointed at is seen by all for a while, and nonsense is not") {
    const Home home;
    Guest ada("Ada");
    Guest ben("Ben");
    REQUIRE(ada.isIn("studio", 2));
    QList<PointedSpot> seen;
    QObject::connect(&ben.people(), &People::changed, &ben, [&] { seen += ben.people().spots(); });
    for (const char* nonsense : {"null", R"({"at":[1,2]})", R"({"at":[1e300,0,0]})", R"({"at":"here"})"}) {
        REQUIRE(ada.roomPresence().command({}, {"point", nonsense}));
    }
    ada.lookAt({3, 0, 4});
    ada.run("people.point");

    REQUIRE(eventually([&] { return !seen.isEmpty(); }));
    CHECK(seen.first().person.name == "Ada");
    CHECK(glm::distance(seen.first().place, glm::dvec3(3, 0, 4)) < 1e-3);
    CHECK(eventually([&] { return ben.people().spots().isEmpty(); }));
}

TEST_CASE("a note waits for someone who comes later, who goes to its view and ticks it") {
    const Home home;
    {
        Guest ada("Ada");
        ada.lookAt({3, 0, 4});
        ada.run("add.note");
        auto* text = ada.findChild<QPlainTextEdit*>();
        text->setPlainText(QString(maxTextLength + 1, u'x'));
        CHECK(wordsIn(*text->window()).contains("A note holds"));
        text->setPlainText("A <i>well</i>\nhere?");
        QTest::keyClick(text, Qt::Key_Return);
        REQUIRE(ada.shows("Note"));
    }
    Guest ben("Ben");
    ben.run("panel.notes");
    NoteList& list = *ben.findChild<NoteList*>();
    REQUIRE(eventually([&] { return list.notes().rowCount() == 1; }));
    CHECK(list.notes().textAt(0) == "A <i>well</i> here?");
    CHECK(list.notes().at(0).get<QString>(Field::Author) == "Ada");

    ben.lookAt({0, 0, 0});
    clickRow(list, 0, 100);
    CHECK(eventually([&] { return glm::distance(ben.target(), glm::dvec3(3, 0, 4)) < 1e-3; }));
    clickRow(list, 0, 18);
    CHECK(eventually([&] { return wordsIn(ben).contains("0 open, 1 done"); }));
}

TEST_CASE("the second screen is a watcher that follows its opener, and steps through the cameras") {
    const Home home;
    Editor ada;
    Workspace& own = ada.document().workspace();
    for (const quint64 key : {1, 2}) {
        ada.edit(Add{{share(
            {Key{key}, Kind::Camera, QString("Shot%1").arg(key), noKey, double(key), {{key, 0, 0}}})}});
    }
    answer(ada.action("screen.present"), "Present");
    REQUIRE(secondScreen());
    Workspace& shown = secondScreen()->workspace();
    const auto looksThrough = [&](Key key) {
        return eventually([&] { return shown.view().camera().sceneCamera() == key; });
    };
    CHECK(secondScreen()->isFullScreen());
    CHECK(eventually([&] { return outline(shown.scene()) == "Shot1 Shot2" && shown.people().isWatching(); }));
    CHECK(ada.isIn("", 1));

    own.view().camera().setViewpoint({.target = {1, 2, 3}});
    CHECK(eventually([&] { return shown.view().camera().viewpoint().target == glm::dvec3(1, 2, 3); }));
    ada.run("screen.next");
    CHECK(looksThrough(Key{1}));
    QTest::keyClick(secondScreen(), Qt::Key_Right);
    CHECK(looksThrough(Key{2}));
    CHECK(wordsIn(ada.banner("screen")).contains("looks through Shot2"));
    CHECK(own.view().camera().viewpoint().target == glm::dvec3(1, 2, 3));

    ada.edit(Delete{{Key{2}}});
    CHECK(eventually([&] { return shown.view().camera().viewpoint().target == glm::dvec3(1, 2, 3); }));

    ada.document().enter(Destination{.seed = Model::startingFrom(sceneOf({box(1, "Crate")}))});
    CHECK(eventually([&] { return outline(secondScreen()->workspace().scene()) == "Crate"; }));
    QTest::keyClick(secondScreen(), Qt::Key_Escape);
    CHECK(eventually([&] { return !secondScreen() && !own.actions().find("screen.next")->isEnabled(); }));
}

} // namespace diorama::test
