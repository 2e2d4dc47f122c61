// Leading a room from a window.
#include "core/authoring/Replying.h"
#include "core/document/Hosting.h"
#include "core/document/KnownRooms.h"
#include "core/net/RelayServer.h"
#include "core/session/Governing.h"
#include "tests/support/Scenes.h"
#include "tests/window/Editor.h"
#include "ui/commands/owners/OwnerCommands.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/panels/notes/ConversationView.h"
#include "ui/panels/notes/NoteList.h"
#include "ui/panels/people/PeopleList.h"
#include "ui/window/RoomIndicator.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTcpSocket>
#include <QTest>
#include <QToolButton>

namespace diorama::test {
namespace {

/// Someone on another machine.
std::unique_ptr<Session> pupilIn(const RoomAddress& room, quint64 id, const QString& name) {
    auto session = std::make_unique<Session>(SessionOptions{.room = room,
                                                            .me = {PersonId{id}, name},
                                                            .resumes = false,
                                                            .keys = KeyPair::fromSeed(name.toUtf8())});
    REQUIRE(eventually([&] { return session->isReady(); }));
    return session;
}

/// What a click on that item of the person's menu does.
std::function<void()> itemAbout(Editor& owner, const Session& person, const QString& text) {
    return [&owner, &person, text] {
        QMenu menu;
        addPersonItems(menu, owner.document().workspace(), person.keys()->publicKey());
        const QList<QAction*> items = menu.actions();
        (*std::ranges::find(items, text, &QAction::text))->trigger();
    };
}

/// Nobody listens on it, and the system gives it to no other test while this lives.
struct ClassPort : QTcpSocket {
    ClassPort() { REQUIRE(bind(QHostAddress::LocalHost, 0, ShareAddress)); }
};

std::unique_ptr<Session> teacherIn(const RoomAddress& room, HostRank rank = HostRank::Script) {
    auto session = std::make_unique<Session>(SessionOptions{.room = room,
                                                            .me = {PersonId{1}, "Teacher"},
                                                            .resumes = false,
                                                            .hostRank = rank,
                                                            .owns = true,
                                                            .keys = KeyPair::fromSeed("Teacher")});
    REQUIRE(eventually([&] { return session->isReady(); }));
    session->submit(Add{{share(box(1, "House"))}});
    REQUIRE(eventually([&] { return session->waitingCount() == 0; }));
    return session;
}

void makeOwner(Session& owner, const Session& person) {
    owner.submit(givingRole(owner, person.keys()->publicKey(), RoomRole::Owner).value());
    REQUIRE(eventually([&] { return person.role() == RoomRole::Owner; }));
}

/// Returns once the owner is at the new link.
void removeFromClass(Session& owner, const PublicKey& person) {
    const RoomAddress before = owner.room();
    REQUIRE(eventually([&] { return owner.status().link == Link::Connected && !owner.status().isJoining; }));
    owner.submit(removing(owner, person).value());
    REQUIRE(eventually([&] { return owner.room() != before; }));
}

/// They, and no others, are in one room with a host.
bool areHostedTogether(const QList<const Session*>& sessions) {
    const bool areTogether = eventually([&] {
        return std::ranges::all_of(sessions, [&](const Session* session) {
            const SessionStatus& status = session->status();
            return session->room().secret() == sessions.first()->room().secret() && !status.isJoining &&
                   status.link == Link::Connected && status.members.size() == sessions.size() &&
                   !status.host.relay.isEmpty() && status.host.name == sessions.first()->status().host.name &&
                   (sessions.size() == 1 || status.host.hasHeir);
        });
    });
    for (const Session* session : areTogether ? QList<const Session*>() : sessions) {
        const SessionStatus& status = session->status();
        UNSCOPED_INFO(QString("%1 is one of %2 with %3, at %4 of %5. %6")
                          .arg(session->me().name, QString::number(status.members.size()),
                               session->room().secret(), status.host.relay, status.host.name,
                               status.linkProblem)
                          .toStdString());
    }
    return areTogether;
}

QStringList namesInPeoplePanel(const Editor& editor) {
    const QAbstractItemModel& rows = *editor.findChild<PeopleList*>()->model();
    QStringList names;
    for (int row = 0; row < rows.rowCount(); ++row) {
        names.append(rows.index(row, 0).data().toString().section(u' ', 0, 0));
    }
    return names;
}

NodeRef noteBy(const Person& author, quint64 key) {
    return share(signedNote(Node{Key{key}, Kind::Note, "Note"}.with(Field::Text, QString("Too low")), author,
                            WallTime{1}));
}

/// In the inspector, once it shows the selected note.
ConversationView& conversationIn(Editor& editor, Key note) {
    editor.run("panel.inspector");
    editor.document().workspace().selection().set({note});
    auto* view = editor.findChild<InspectorPanel*>()->findChild<ConversationView*>();
    REQUIRE(eventually([&] { return wordsIn(*view).contains("Too low"); }));
    return *view;
}

QList<QToolButton*> replyBinsIn(const ConversationView& view) {
    QList<QToolButton*> bins = view.findChildren<QToolButton*>();
    bins.removeIf(
        [](const QToolButton* each) { return !each->isVisible() || each->text() != "Delete the Reply"; });
    return bins;
}

} // namespace

TEST_CASE(
    "a host stops a pupil, has the room back in order, removes them, and the rest follow to a new link") {
    const Home home;
    QTcpSocket port;
    REQUIRE(port.bind(QHostAddress::LocalHost, 0, QTcpSocket::ShareAddress));
    Editor ada;
    ada.add("House");
    ada.submitRoom("room.host", "class", port.localPort());
    REQUIRE(ada.isIn("class", 1));
    const RoomAddress first = ada.document().connection().room();
    const auto ben = pupilIn(first, 2, "Ben");
    const auto cy = pupilIn(first, 3, "Cy");
    cy->submit(Add{{share(box(50, "Tree"))}});
    REQUIRE(eventually([&] { return ben->model().scene.size() == 2; }));
    ben->submit(Jump{});
    ben->submit(Add{{share(box(51, "Junk"))}});
    REQUIRE(ada.shows("Junk"));

    answer(itemAbout(ada, *ben, "Stop Them and Take Back Their Work…"), "Take Back");
    CHECK(eventually([&] { return ben->role() == RoomRole::Watcher && cy->model().scene.size() == 2; }));
    CHECK((cy->model().scene.contains(Key{50}) && !cy->model().scene.contains(Key{51})));

    ben->roomPresence().show({.asksToEdit = true});
    CHECK(wordsIn(ada.banner("requests")).contains("Ben asks to edit."));
    press(ada.banner("requests"), "Let Them Edit");
    CHECK(eventually([&] { return ben->role() == RoomRole::Editor; }));

    answer(itemAbout(ada, *ben, "Remove from the Room…"), "Remove Them");
    REQUIRE(
        eventually([&] { return cy->room() != first && ada.document().connection().room() == cy->room(); }));
    ada.add("Secret");
    CHECK(eventually([&] { return cy->model().scene.size() == 3 && ben->status().link == Link::Offline; }));
    CHECK(ben->model().scene.size() == 2);
    CHECK(recentRooms() == QList{cy->room()});
    CHECK(hostedRooms().first().secret() == cy->room().secret());
}

TEST_CASE(
    "a window whose person is a watcher cannot start editing, and leaves with a copy that it can edit") {
    const Home home;
    Session owner({.room = roomNamed("class"),
                   .me = {PersonId{1}, "Teacher"},
                   .owns = true,
                   .keys = KeyPair::fromSeed("Teacher")});
    REQUIRE(eventually([&] { return owner.isReady(); }));
    owner.submit(Add{{share(box(1, "House"))}});
    owner.submit(settingNewcomers(owner, RoomRole::Watcher).value());
    REQUIRE(eventually([&] { return owner.waitingCount() == 0; }));

    Editor ben(Destination{.room = roomNamed("class")}, "Ben");
    CHECK(wordsIn(ben.banner("role")).contains("You are a watcher in this room."));
    CHECK(!ben.document().workspace().actions().find("people.watch")->isEnabled());
    CHECK(ben.document().workspace().submit(Delete{{Key{1}}}).isNull());
    press(ben.banner("role"), "Ask to Edit");
    CHECK(eventually([&] { return owner.roomPresence().otherPeers().value(0).presence.asksToEdit; }));

    ben.run("room.leave");
    REQUIRE(eventually([&] {
        return ben.document().connection().room().isPrivate() && ben.document().session().isReady();
    }));
    ben.add("Shed");
    CHECK(ben.shows("House Shed"));
}

TEST_CASE("a class keeps its owners, its order and its presenter through a change of host and two removals") {
    const Home home;
    const ClassPort port;
    const RoomAddress room = hostedAddress("class", port.localPort()).value();
    auto teacher = teacherIn(room, HostRank::Founder);
    const auto helper = pupilIn(room, 2, "Helper");
    makeOwner(*teacher, *helper);
    Editor dee(Destination{.room = room}, "Dee");
    const Session& deeSession = dee.document().session();
    REQUIRE(eventually([&] { return !helper->model().rules->keyNamed("Dee").isNull(); }));
    QStringList order{"Dee", "Helper"};
    std::vector<std::unique_ptr<Session>> pupils;
    for (const QString name : {"Zoe", "Cy", "Max", "Ben"}) {
        pupils.push_back(pupilIn(room, 10 + pupils.size(), name));
        REQUIRE(eventually([&] { return !helper->model().rules->keyNamed(name).isNull(); }));
        order.append(name);
    }
    QList<const Session*> present{helper.get(), pupils[0].get(), pupils[1].get(), pupils[2].get(),
                                  &deeSession};
    helper->roomPresence().show({.cameraPose = CameraPose{.target = {1, 2, 3}}});
    REQUIRE(helper->roomPresence().write({"presenter", '"' + toHex(helper->peer()).toUtf8() + '"'}));
    press(dee.banner("presenting"), "Follow");
    const auto followsTo = [&](glm::dvec3 target) {
        helper->roomPresence().show({.cameraPose = CameraPose{.target = target}});
        return eventually(
            [&] { return dee.document().workspace().view().camera().viewpoint().target == target; });
    };
    REQUIRE(followsTo({4, 0, 0}));
    REQUIRE(areHostedTogether(present + QList<const Session*>{teacher.get(), pupils[3].get()}));

    teacher.reset();
    REQUIRE(eventually([&] { return deeSession.status().host.isSelf; }));
    REQUIRE(areHostedTogether(present + QList<const Session*>{pupils[3].get()}));
    CHECK(deeSession.role() == RoomRole::Editor);
    CHECK(followsTo({5, 0, 0}));
    CHECK(eventually([&] { return namesInPeoplePanel(dee) == order; }));
    CHECK(eventually([&] { return !pupils[0]->roomPresence().mayWrite("presenter"); }));

    const QString relay = deeSession.status().host.relay;
    removeFromClass(*helper, pupils[3]->keys()->publicKey());
    REQUIRE(areHostedTogether(present));
    CHECK(deeSession.status().host.isSelf);
    CHECK(deeSession.status().host.relay == relay);
    CHECK(followsTo({6, 0, 0}));
    order.removeLast();
    CHECK(eventually([&] { return namesInPeoplePanel(dee) == order; }));
    CHECK(
        dee.findChild<RoomIndicator*>()->accessibleDescription().endsWith("Helper\nDee (you)\nZoe\nCy\nMax"));

    removeFromClass(*helper, deeSession.keys()->publicKey());
    present.removeLast();
    CHECK(areHostedTogether(present));
    CHECK(wordsIn(dee.banner("role")).contains("An owner has removed you"));
}

TEST_CASE("a presenter sees who follows, and their own second screen does not count") {
    const Home home;
    Editor ada(Destination{.room = roomNamed("class"), .owns = true});
    const auto ben = pupilIn(roomNamed("class"), 2, "Ben");
    answer(ada.action("screen.present"), "Present");
    REQUIRE(eventually([&] { return namesInPeoplePanel(ada).size() == 3; }));
    answer(ada.action("people.present"), "Present");
    ben->roomPresence().show({.followed = ada.document().session().peer()});
    CHECK(eventually([&] { return wordsIn(ada).contains("Following you: 1 of 1."); }));
}

TEST_CASE("a founder who is removed stops hosting, and another member takes over") {
    const Home home;
    const ClassPort port;
    Editor ada;
    ada.add("House");
    answer([&] { ada.submitRoom("room.host", "class", port.localPort()); }, "Close");
    const auto ben = pupilIn(ada.document().connection().room(), 2, "Ben");
    const auto cy = pupilIn(ada.document().connection().room(), 3, "Cy");
    makeOwner(ada.document().session(), *ben);
    REQUIRE(areHostedTogether({ben.get(), cy.get(), &ada.document().session()}));

    removeFromClass(*ben, ada.document().session().keys()->publicKey());
    CHECK(eventually([&] { return ben->status().host.isSelf || cy->status().host.isSelf; }));
    CHECK(areHostedTogether({ben.get(), cy.get()}));
    CHECK_FALSE(ada.document().connection().host().isHosting());
}

TEST_CASE("a founder who was away for a removal hosts again, by the new link of the stand-in") {
    const Home home;
    const ClassPort port;
    std::optional<Editor> ada(std::in_place);
    ada->add("House");
    answer([&] { ada->submitRoom("room.host", "class", port.localPort()); }, "Close");
    const RoomAddress first = ada->document().connection().room();
    const auto ben = pupilIn(first, 2, "Ben");
    makeOwner(ada->document().session(), *ben);
    REQUIRE(areHostedTogether({ben.get(), &ada->document().session()}));
    ada.reset();
    REQUIRE(eventually([&] { return ben->status().host.isSelf; }));
    removeFromClass(*ben, KeyPair::fromSeed("Cy").publicKey());
    REQUIRE(areHostedTogether({ben.get()}));

    const bool isInOldRoom = GENERATE(false, true);
    CAPTURE(isInOldRoom);
    ada.emplace(isInOldRoom ? Destination{.room = first} : Destination());
    ada->submitRoom("room.join", ben->room().movedTo(QUrl(ben->status().host.relay)).toString());
    REQUIRE(ada->isIn("class", 2));
    CHECK(ada->document().connection().room() == ben->room());
    CHECK(ada->document().session().role() == RoomRole::Owner);
    CHECK(eventually([&] { return ben->status().host.name == "Ada"; }));
    CHECK(hostedAddress("class", port.localPort()).value() == ben->room());
}

TEST_CASE(
    "an old or mistyped link takes nobody out of a room that has moved, and its changes are still told") {
    const Home home;
    RelayServer relay;
    const RoomAddress first = roomNamed(
        QString("ws://127.0.0.1:%1/class#maple").arg(relay.listen(QHostAddress::LocalHost, 0).value()));
    const auto teacher = teacherIn(first);
    std::optional<Editor> dee(std::in_place, Destination{.room = first}, "Dee");
    REQUIRE(eventually([&] { return !teacher->model().rules->keyNamed("Dee").isNull(); }));
    removeFromClass(*teacher, KeyPair::fromSeed("Cy").publicKey());
    const RoomAddress second = teacher->room();
    REQUIRE(eventually([&] { return dee->document().connection().room() == second; }));

    for (const auto& [link, words] : {std::pair(first, "out of date"),
                                      {second.withSecret('x' + second.secret()).value(), "spelled right"}}) {
        QWidget& dialog = dee->submitRoom("room.join", link.toString());
        REQUIRE(eventually([&, text = words] { return wordsIn(dialog).contains(text); }));
        press(dialog, "Cancel");
        CHECK(dee->document().connection().room() == second);
    }

    REQUIRE(dee->isIn("class", 2));
    dee.reset();
    teacher->submit(Add{{share(box(2, "Well"))}});
    REQUIRE(eventually([&] { return teacher->waitingCount() == 0; }));
    dee.emplace(Destination{.room = second}, "Dee");
    CHECK(wordsIn(dee->banner("comingBack")).contains("Teacher changed 1 object since you left"));
}

TEST_CASE("someone who has lost their key shares the scene, with its history, as a new room that they own") {
    const Home home;
    const ClassPort port;
    const auto before = teacherIn(roomNamed("class"));
    before->submit(Add{{noteBy(before->me(), 2)}});
    before->submit(Checkpoint{before->draft().history.current(), "Monday"});
    before->submit(lockingGroups(*before, {Key{1}}, {}).value());
    before->submit(settingNewcomers(*before, RoomRole::Watcher).value());
    REQUIRE(eventually([&] { return before->waitingCount() == 0; }));
    Editor again(Destination{.room = roomNamed("class")}, "Teacher");
    REQUIRE(again.document().session().role() == RoomRole::Watcher);

    answer([&] { again.submitRoom("room.host", "anew", port.localPort()); }, "Close");
    REQUIRE(again.isIn("anew", 1));
    const Session& session = again.document().session();
    CHECK(session.role() == RoomRole::Owner);
    CHECK(session.me().name == "Teacher");
    CHECK(session.model().rules->roleOf(before->keys()->publicKey()) == RoomRole::Editor);
    CHECK(session.model().scene.digest() == before->model().scene.digest());
    CHECK(session.model().history.size() == before->model().history.size());
    CHECK(session.model().history.checkpointCount() == 1);
    again.rename(1, "Home");
    const auto ben = pupilIn(session.room(), 2, "Ben");
    CHECK(ben->model().scene.find(Key{1})->name == "Home");
}

TEST_CASE("a watcher who may leave notes replies in the inspector, and deletes only their own notes") {
    const Home home;
    const auto teacher = teacherIn(roomNamed("class"));
    teacher->submit(Add{{noteBy(teacher->me(), 2)}});
    teacher->submit(settingNewcomers(*teacher, RoomRole::Watcher).value());
    REQUIRE(eventually([&] { return teacher->waitingCount() == 0; }));
    Editor ben(Destination{.room = roomNamed("class")}, "Ben");
    const ConversationView& view = conversationIn(ben, Key{2});
    auto* box = view.findChild<QLineEdit*>();
    CHECK_FALSE(box->isEnabled());

    teacher->submit(switchingRule(*teacher, Ruling::Topic::WatchersLeaveNotes, true).value());
    REQUIRE(eventually([&] { return box->isEnabled(); }));
    for (const QLineEdit* field : ben.findChild<InspectorPanel*>()->findChildren<QLineEdit*>()) {
        CHECK(field->isEnabled() == (field == box));
    }
    QTest::keyClicks(box, "Why?\r");
    CHECK(eventually([&] { return conversationOf(*teacher->model().scene.find(Key{2})).size() == 2; }));

    ben.edit(Add{{noteBy(ben.document().session().me(), 3)}});
    ben.run("panel.notes");
    auto* list = ben.findChild<NoteList*>();
    REQUIRE(eventually([&] { return list->model()->rowCount() == 2; }));
    for (const int row : {0, 1}) {
        const QPoint spot = list->rowRect(row).center();
        QContextMenuEvent click(QContextMenuEvent::Mouse, spot, list->viewport()->mapToGlobal(spot));
        QApplication::sendEvent(list->viewport(), &click);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        REQUIRE(menu);
        CHECK(menu->actions().last()->isEnabled() == (list->notes().at(row).key == Key{3}));
        menu->close();
    }
    ben.document().workspace().selection().set({Key{3}});
    ben.run("edit.delete");
    CHECK(ben.shows("Note House"));
}

TEST_CASE("an owner deletes someone else's reply, which an editor cannot") {
    const Home home;
    const auto teacher = teacherIn(roomNamed("class"));
    const NodeRef note = noteBy(teacher->me(), 2);
    teacher->submit(Add{{note}});
    teacher->submit(replying(*note, "Rude", teacher->me(), WallTime{2}).value());
    REQUIRE(eventually([&] { return teacher->waitingCount() == 0; }));
    Editor ben(Destination{.room = roomNamed("class")}, "Ben");
    const ConversationView& view = conversationIn(ben, Key{2});
    CHECK(replyBinsIn(view).isEmpty());

    makeOwner(*teacher, ben.document().session());
    REQUIRE(eventually([&] { return replyBinsIn(view).size() == 1; }));
    replyBinsIn(view).first()->click();
    CHECK(eventually([&] { return conversationOf(*teacher->model().scene.find(Key{2})).size() == 1; }));
}

} // namespace diorama::test
