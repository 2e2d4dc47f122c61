// Finding a room in the Join dialog and being let in, on loopback.
#include "core/document/Hosting.h"
#include "core/document/KnownRooms.h"
#include "core/document/Preferences.h"
#include "core/nearby/RoomBrowser.h"
#include "core/net/Invitation.h"
#include "core/session/Governing.h"
#include "tests/nearby/Caller.h"
#include "tests/nearby/Loopback.h"
#include "tests/window/Editor.h"
#include "ui/dialogs/InvitationDialog.h"
#include "ui/dialogs/NearbyRoomList.h"
#include "ui/window/JoinRequests.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

#include <deque>

namespace diorama::test {
namespace {

/// Opens the Join dialog, and clicks the room once it is listed.
QWidget& clickRoom(Editor& editor, const QString& title, const QString& host) {
    editor.run("room.join");
    QWidget& dialog = *QApplication::activeModalWidget();
    auto* list = dialog.findChild<QTreeWidget*>("nearby");
    QList<QTreeWidgetItem*> rows;
    REQUIRE(eventually([&] {
        rows = list->findItems(title, Qt::MatchExactly);
        return rows.size() == 1 && rows.first()->text(1) == "Hosted by " + host;
    }));
    list->scrollToItem(rows.first());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(rows.first()).center());
    return dialog;
}

/// Ada hosts a scene with a house in it.
struct HostedNearby {
    HostedNearby() : ada(home.write("town.diorama", {"House"})) {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        const quint16 port = probe.serverPort();
        probe.close();
        answer([&] { ada.submitRoom("room.host", loopback.title, port); }, "Close");
        REQUIRE(eventually([this] { return heard().has_value(); }));
    }

    std::optional<Announcement> heard() const {
        for (const NearbyRoom& room : browser.rooms()) {
            if (room.announcement.title == loopback.title) {
                return room.announcement;
            }
        }
        return std::nullopt;
    }

    JoinRequests& requests() const { return *ada.findChild<JoinRequests*>(); }

    QWidget& clickIn(Editor& editor) const { return clickRoom(editor, loopback.title, "Ada"); }

    Home home;
    Loopback loopback;
    RoomBrowser browser;
    Editor ada;
};

QStringList codesIn(const QWidget& widget) {
    QStringList codes;
    for (const QLabel* label : widget.findChildren<QLabel*>("code")) {
        if (label->isVisible()) {
            codes.append(label->text());
        }
    }
    return codes;
}

bool comesToShow(const QWidget& widget, const QString& words) {
    return eventually([&] { return wordsIn(widget).contains(words); });
}

} // namespace

TEST_CASE("a guest clicks a room, both see one code, and the host admits or declines") {
    HostedNearby room;
    // Ben's computer has never been in the room.
    const Home bensHome;
    Editor ben(Destination(), "Ben");
    QWidget& dialog = room.clickIn(ben);

    REQUIRE(comesToShow(room.requests(), "“Ben” asks to come in"));
    REQUIRE(comesToShow(dialog, "Show or tell Ada this code"));
    REQUIRE(codesIn(dialog).size() == 1);
    CHECK(codesIn(dialog) == codesIn(room.requests()));

    SECTION("admitted, to watch") {
        dialog.findChild<QCheckBox*>("watches")->click();
        press(room.requests(), "Admit");
        CHECK(ben.shows("House"));
        CHECK(ben.document().connection().room().secret() ==
              room.ada.document().connection().room().secret());
        CHECK(ben.document().session().status().isWatching);
    }
    SECTION("declined") {
        press(room.requests(), "Decline");
        CHECK(comesToShow(dialog, "Ada did not let you in"));
        CHECK(codesIn(dialog).isEmpty());
        CHECK(recentRooms().isEmpty());
    }
    SECTION("withdrawn with Cancel") {
        press(dialog, "Cancel");
    }
    SECTION("withdrawn by typing a room") {
        dialog.findChild<QLineEdit*>("room")->setText("attic");
    }
    SECTION("the host leaves the room") {
        room.ada.document().enter(Destination());
        CHECK(comesToShow(dialog, "No answer came from Ada"));
        CHECK(eventually([&] { return !room.heard(); }));
    }
    CHECK(eventually([&] { return codesIn(room.requests()).isEmpty(); }));
}

TEST_CASE("the start screen lists a room nearby, and a click asks to come in") {
    HostedNearby room;
    const Home bensHome;
    Editor ben(Destination(), "Ben");
    ben.showStartScreen();

    QAbstractButton& row = ben.onStartScreen(room.loopback.title);
    CHECK(row.accessibleDescription() == "Hosted by Ada");
    row.click();
    press(room.requests(), "Admit");

    CHECK(ben.shows("House"));
    CHECK_FALSE(ben.showsStartScreen());
}

TEST_CASE("one who was away for a removal asks to be let in again, and their work merges") {
    HostedNearby room;
    Session& ada = room.ada.document().session();
    const RoomAddress first = ada.room();
    const QByteArray adasData = qgetenv("XDG_DATA_HOME");
    const Home bensHome;
    std::optional<Editor> ben(std::in_place, Destination{.room = first}, "Ben");
    REQUIRE(eventually([&] { return !ada.model().rules->keyNamed("Ben").isNull(); }));
    ben.reset();
    // Ada's window notes the new link, which Ben's computer must not have.
    const QByteArray bensData = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", adasData);
    ada.submit(removing(ada, KeyPair::fromSeed("Cy").publicKey()).value());
    REQUIRE(eventually([&] { return room.heard() && room.heard()->tag != roomTag(first); }));
    room.ada.rename(1, "Home");
    qputenv("XDG_DATA_HOME", bensData);

    ben.emplace(Destination{.room = first}, "Ben");
    ben->add("Homework");
    REQUIRE(comesToShow(ben->banner("notice"), "ask to be let in"));
    room.clickIn(*ben);
    press(room.requests(), "Admit");
    CHECK(ben->shows("Home Homework"));
    CHECK(room.ada.shows("Home Homework"));
    CHECK(wordsIn(ben->banner("comingBack")).contains("Ada changed 1 object while you were apart"));
    CHECK(wordsIn(room.ada.banner("comingBack")).contains("Ben changed 1 object while you were apart"));
    CHECK(eventually([&] { return ben->document().connection().notices().all().isEmpty(); }));
}

TEST_CASE("the keyboard reaches the nearby rooms, and Enter there asks to come in") {
    HostedNearby room;
    const Home bensHome;
    addRecentRoom(roomNamed("attic"));
    Editor ben(Destination(), "Ben");
    ben.run("room.join");
    QWidget& dialog = *QApplication::activeModalWidget();
    auto* list = dialog.findChild<QTreeWidget*>("nearby");
    REQUIRE(eventually([&] { return !list->findItems(room.loopback.title, Qt::MatchExactly).isEmpty(); }));

    QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
    REQUIRE(dialog.focusWidget() == list);
    list->setCurrentItem(list->findItems(room.loopback.title, Qt::MatchExactly).first());
    QTest::keyClick(list, Qt::Key_Return);

    CHECK(comesToShow(dialog, "Show or tell Ada this code"));
}

TEST_CASE("someone who has been in a room comes back with a click, and need not ask") {
    HostedNearby room;
    const RoomAddress hosted = room.ada.document().connection().room();
    QWidget& ownDialog = room.clickIn(room.ada);
    CHECK(comesToShow(ownDialog, "in that room already"));
    press(ownDialog, "Cancel");

    const Home bensHome;
    addRecentRoom(hosted.movedTo(QUrl("ws://127.0.0.9:1")));
    Editor ben(Destination(), "Ben");
    room.clickIn(ben);
    CHECK(ben.shows("House"));
}

TEST_CASE("a request leaves the host's keyboard alone, and no stray key or click admits it") {
    HostedNearby room;
    room.ada.activateWindow();
    REQUIRE(eventually([&] { return room.ada.isActiveWindow(); }));
    QWidget* focus = QApplication::focusWidget();
    const auto admitButton = [&]() -> QPushButton* {
        const QList<QPushButton*> buttons = room.requests().findChildren<QPushButton*>();
        const auto found = std::ranges::find(buttons, "Admit", &QPushButton::text);
        return found == buttons.end() ? nullptr : *found;
    };
    // A click at the very moment at which a request appears.
    room.requests().setWaiting({{77, "Eve", "123 456"}});
    const QSignalSpy admitted(&room.requests(), &JoinRequests::admitted);
    QTest::mouseClick(admitButton(), Qt::LeftButton);
    CHECK(admitted.isEmpty());
    const QPointer<QPushButton> earlier = admitButton();

    const Caller eve(room.heard()->admissionPort, 2, "<b>Eve</b>");
    REQUIRE(eventually([&] { return !earlier && admitButton() && admitButton()->isEnabled(); }));
    QPushButton* admit = admitButton();
    CHECK(wordsIn(room.requests()).contains("<b>Eve</b>"));
    CHECK(QApplication::focusWidget() == focus);
    QTest::keyClick(room.ada.windowHandle(), Qt::Key_Return);
    QTest::keyClick(room.ada.windowHandle(), Qt::Key_Space);
    admit->setFocus();
    QTest::keyClick(room.ada.windowHandle(), Qt::Key_Return);

    press(room.requests(), "Decline");
    REQUIRE(eve.isHungUpOn());
    CHECK(eve.handshake.stage() == GuestHandshake::Stage::Declined);
}

TEST_CASE("a crowd of requests takes three strips, and one click declines them all") {
    HostedNearby room;
    std::deque<Caller> crowd;
    while (crowd.size() < 20) {
        crowd.emplace_back(room.heard()->admissionPort, 2 + int(crowd.size()));
    }
    REQUIRE(comesToShow(room.requests(), "17 more"));
    CHECK(codesIn(room.requests()).size() == 3);

    press(room.requests(), "Decline All");
    CHECK(wordsIn(room.requests()).isEmpty());
    for (const Caller& caller : crowd) {
        REQUIRE(caller.isHungUpOn());
        CHECK(caller.handshake.stage() == GuestHandshake::Stage::Declined);
    }
}

TEST_CASE("a host turns the listing off, which also shuts the door and is remembered") {
    HostedNearby room;
    const Announcement heard = *room.heard();
    CHECK(heard.tag == roomTag(room.ada.document().connection().room()));
    CHECK(heard.port == room.ada.document().connection().room().relayUrl().port());

    room.ada.run("room.list");
    CHECK(eventually([&] { return !room.heard(); }));
    CHECK(Caller(heard.admissionPort, 2).isHungUpOn());
    CHECK_FALSE(listsHostedRooms());

    room.ada.run("room.list");
    CHECK(eventually([&] { return room.heard().has_value(); }));
}

TEST_CASE("a member who takes over lists the room and lets people in, unless it was kept unlisted") {
    const Home home;
    const Loopback loopback;
    QTcpSocket heldPort;
    REQUIRE(heldPort.bind(QHostAddress::LocalHost, 0, QTcpSocket::ShareAddress));
    const RoomAddress room = hostedAddress(loopback.title, heldPort.localPort()).value();
    const bool wasListed = GENERATE(true, false);
    setListsHostedRooms(wasListed);
    addHostedRoom(room);
    std::optional<Editor> ada(std::in_place, Destination{.room = room});
    ada->add("House");

    const Home bensHome;
    Editor ben(Destination{.room = room}, "Ben");
    REQUIRE(eventually([&] { return ada->document().session().status().host.hasHeir; }));
    REQUIRE(eventually(
        [&] { return ben.document().session().roomPresence().board().contains("unlisted") != wasListed; }));
    ada.reset();
    REQUIRE(eventually([&] { return ben.document().connection().host().isHosting(); }));

    CHECK(ben.document().workspace().actions().find("room.list")->isChecked() == wasListed);
    if (!wasListed) {
        ben.run("room.list");
    }
    const Home cleosHome;
    Editor cleo(Destination(), "Cleo");
    clickRoom(cleo, loopback.title, "Ben");
    press(*ben.findChild<JoinRequests*>(), "Admit");
    CHECK(cleo.shows("House"));
}

TEST_CASE("a room that was unlisted yesterday is not listed by a guest who hosts it today") {
    const Home bensHome;
    QTcpSocket heldPort;
    REQUIRE(heldPort.bind(QHostAddress::LocalHost, 0, QTcpSocket::ShareAddress));
    const RoomAddress room = hostedAddress("studio", heldPort.localPort()).value();
    const auto optionsOf = [&](HostRank rank) {
        return SessionOptions{.room = room, .me = {PersonId{1}, "Ada"}, .resumes = false, .hostRank = rank};
    };
    const auto saysUnlisted = [](Editor& editor) {
        return editor.document().session().roomPresence().board().contains("unlisted");
    };
    const auto meetTheFounder = [&](bool isListed) {
        Session ada(optionsOf(HostRank::Founder));
        REQUIRE(eventually([&] { return ada.isReady(); }));
        REQUIRE((isListed || ada.roomPresence().write({"unlisted", R"("yes")"})));
        Editor ben(Destination{.room = room}, "Ben");
        REQUIRE(eventually(
            [&] { return ben.document().session().status().host.hasHeir && saysUnlisted(ben) != isListed; }));
    };
    meetTheFounder(false);
    const bool isListedAgain = GENERATE(false, true);
    if (isListedAgain) {
        meetTheFounder(true);
    }

    // Today Ben meets only a script that stands in, and whose board is empty.
    std::optional<Session> founder(std::in_place, optionsOf(HostRank::Founder));
    std::optional<Session> script(std::in_place, optionsOf(HostRank::Script));
    REQUIRE(eventually([&] { return founder->status().host.hasHeir; }));
    founder.reset();
    REQUIRE(eventually([&] { return script->status().host.isSelf; }));
    Editor ben(Destination{.room = room.movedTo(QUrl(script->status().host.relay))}, "Ben");
    REQUIRE(eventually([&] { return script->status().host.hasHeir; }));
    script.reset();

    REQUIRE(eventually([&] { return ben.document().connection().host().isHosting(); }));
    CHECK(ben.document().workspace().actions().find("room.list")->isChecked() == isListedAgain);
    // Whoever takes over from Ben learns it there.
    CHECK(eventually([&] { return saysUnlisted(ben) != isListedAgain; }));
}

TEST_CASE("the invitation says whether the room is listed, and closes when the window leaves the room") {
    HostedNearby room;
    const bool isListed = GENERATE(true, false);
    if (!isListed) {
        room.ada.run("room.list");
    }
    REQUIRE(eventually([&] { return !room.ada.findChild<InvitationDialog*>(); }));
    room.ada.run("room.showLink");
    const QPointer dialog = room.ada.findChild<InvitationDialog*>();
    CHECK(wordsIn(*dialog).contains("listed on this network") == isListed);

    room.ada.document().enter(Destination());
    CHECK(eventually([&] { return !dialog; }));
}

TEST_CASE("a room that has been given a title is listed by it") {
    HostedNearby room;
    const QByteArray tag = room.heard()->tag;
    REQUIRE(room.ada.document().session().roomPresence().write({"title", "\"Year 9: harbour\""}));
    CHECK(eventually([&] {
        return std::ranges::any_of(room.browser.rooms(), [&](const NearbyRoom& one) {
            return one.announcement.tag == tag && one.announcement.title == "Year 9: harbour";
        });
    }));
    CHECK(eventually([&] { return !room.heard(); }));
}

TEST_CASE("the list of nearby rooms says why it is empty") {
    const auto [state, words] = GENERATE(table<MulticastState, QString>({
        {MulticastState::NoNetwork, "no network"},
        {MulticastState::Blocked, "firewall blocks multicast"},
        {MulticastState::Silent, "may not let computers find each other"},
        {MulticastState::Working, "No room is listed"},
    }));
    NearbyRoomList list;
    list.show();
    list.setRooms({}, state);
    CHECK(wordsIn(list).contains(words));
    list.setRooms({{"id", {"studio", "Ada"}}}, state);
    CHECK(wordsIn(list) == "On this network");
}

} // namespace diorama::test
