#include "core/base/Compression.h"
#include "core/document/Baselines.h"
#include "core/document/FileClaim.h"
#include "core/document/Hosting.h"
#include "core/document/KnownRooms.h"
#include "core/net/Proxies.h"
#include "core/net/RelayServer.h"
#include "core/os/Files.h"
#include "core/os/Folders.h"
#include "core/session/presence/RoomTitle.h"
#include "core/store/StoredRooms.h"
#include "tests/window/Editor.h"
#include "ui/dialogs/InvitationDialog.h"
#include "ui/dialogs/ProxyLoginDialog.h"
#include "ui/dialogs/StoredRoomsDialog.h"
#include "ui/window/RoomIndicator.h"

#include <QApplication>
#include <QComboBox>
#include <QCryptographicHash>
#include <QLineEdit>
#include <QSettings>
#include <QTcpSocket>
#include <QTreeWidget>

namespace diorama::test {
namespace {

/// Nobody listens on it, and the system gives it to no other test while this lives.
struct HeldPort : QTcpSocket {
    HeldPort() { REQUIRE(bind(QHostAddress::LocalHost, 0, ShareAddress)); }
};

/// Stores a journal, a baseline and a recent room as version 1 did.
void storeAsVersion1(const QString& link, const QString& sample, const QString& file) {
    const QString name = QCryptographicHash::hash(link.toUtf8(), QCryptographicHash::Sha256).left(12).toHex();
    const QString stem = dataFolder("journals/" + name).value() + "/00000000000000aa";
    REQUIRE(QFile::copy(DIORAMA_STORE_SAMPLES "/" + sample, stem + ".journal"));
    const QString note =
        R"({"address": "%1", "file": "%2", "savedDigest": "0000000000000000", "nodes": 3, "unsaved": true, "closed": true})";
    REQUIRE(replaceFile(stem + ".json", note.arg(link, file).toUtf8()));
    if (!file.isEmpty()) {
        const QString line = R"({"digest":"%1","file":"%2","room":"%3"})";
        REQUIRE(replaceFile(
            QString("%1/%2-%3.baseline").arg(dataFolder("baselines").value(), idOfFile(file), name),
            line.arg(toHex(openFile(file)->scene.digest()), file, link).toUtf8() + '\n' +
                compress(readFile(file, 1 << 20).value())));
    }
    QSettings lists(dataFolder("editor").value() + "/rooms.ini", QSettings::IniFormat);
    lists.setValue("recent", lists.value("recent").toStringList() << link);
}

} // namespace

TEST_CASE("what version 1 stored under two addresses of one room opens as one, with its file") {
    const Home home;
    const HeldPort first;
    const HeldPort second;
    const HeldPort third;
    const auto linkAt = [](const HeldPort& port) {
        return "ws://127.0.0.1:" + QString::number(port.localPort()) + "/old%20town#maple.";
    };
    const QString file = home.write("town.diorama", {"House"});
    storeAsVersion1(linkAt(first), "ada-apart-1.journal", file);
    storeAsVersion1(linkAt(second), "ben-apart-1.journal", {});
    const RoomAddress room = roomNamed(linkAt(*std::array{&first, &second, &third}[GENERATE(0, 1, 2)]));
    {
        Editor ada(Destination{.room = room});
        QStringList names;
        for (const NodeRef& node : ada.document().session().model().scene.nodes()) {
            names.append(node->name);
        }
        CHECK(names == QStringList{"Barrel", "Oak", "Cart", "Sail"});
        CHECK(eventually([&] { return ada.document().file().path() == file; }));
    }
    REQUIRE(storedRooms().size() == 1);
    CHECK(storedRooms().first().storageName == room.storageName());
    REQUIRE(baselinesOf(file).size() == 1);
    CHECK(baselinesOf(file).first().room == room);
    CHECK(baselinesOf(file).first().scene()->digest() == openFile(file)->scene.digest());
    CHECK(recentRooms() == QList{room});
}

TEST_CASE("a hosted room gets a new secret once all its addresses are forgotten, and no sooner") {
    const Home home;
    const QStringList links{"ws://127.0.0.1:4325/studio#maple", "ws://127.0.0.9:4325/studio#maple"};
    for (const QString& link : links) {
        storeAsVersion1(link, "ada-apart-1.journal", {});
    }
    addHostedRoom(roomNamed(links[0]));
    Editor ada;
    const auto forget = [&](const QString& link) {
        QTimer::singleShot(0, [&] {
            auto* dialog = ada.findChild<StoredRoomsDialog*>();
            auto* list = dialog->findChild<QTreeWidget*>();
            list->setCurrentItem(list->findItems(link.section(u'#', 0, 0), Qt::MatchExactly).first());
            answer([&] { press(*dialog, "Forget…"); }, "Forget");
            dialog->reject();
        });
        ada.run("room.stored");
    };

    const int first = GENERATE(0, 1);
    forget(links[first]);
    CHECK(hostedAddress("studio", 4325)->secret() == "maple");
    CHECK(recentRooms() == QList{roomNamed(links[1 - first])});
    forget(links[1 - first]);
    CHECK(hostedAddress("studio", 4325)->secret() != "maple");
    CHECK(recentRooms().isEmpty());
}

TEST_CASE("the warning of another secret goes once someone with the same secret has come") {
    const Home home;
    RelayServer relay;
    const QString link =
        QString("ws://127.0.0.1:%1/studio#").arg(relay.listen(QHostAddress::LocalHost, 0).value());
    const Session typist({.room = roomNamed(link + "mapel"), .me = {PersonId{1}, "Cy"}});
    REQUIRE(eventually([&] { return typist.isReady(); }));
    Editor ada(Destination{.room = roomNamed(link + "maple")});
    CHECK(wordsIn(ada.banner("notice")).contains("secret"));

    const Editor ben(Destination{.room = roomNamed(link + "maple")}, "Ben");
    CHECK(ada.isIn("studio", 2));
    CHECK(eventually([&] { return ada.document().connection().notices().all().isEmpty(); }));
}

TEST_CASE("a guest's window takes over when the host's closes, and says who hosts") {
    const Home home;
    const HeldPort port;
    const RoomAddress room = roomNamed(QString("ws://127.0.0.1:%1/studio#maple-otter").arg(port.localPort()));
    const SessionOptions founder{
        .room = room, .me = {PersonId{1}, "Ada"}, .resumes = false, .hostRank = HostRank::Founder};
    std::optional<Session> ada(std::in_place, founder);
    REQUIRE(eventually([&] { return ada->isReady(); }));
    QStringList problems;
    Editor ben(Destination{.room = room}, "Ben");
    const auto* indicator = ben.findChild<RoomIndicator*>();
    const auto isShown = [&](const QString& state, const QString& host) {
        return eventually([&] {
            return indicator->accessibleName() == state && indicator->accessibleDescription().contains(host);
        });
    };
    CHECK(isShown("studio, Connected", "Hosted by Ada"));
    REQUIRE(eventually([&] { return ada->status().host.hasHeir; }));
    REQUIRE(ben.document().session().roomPresence().write({roomTitleKey, R"("Harbour town")"}));
    REQUIRE(eventually([&] {
        return ada->roomPresence().board().contains(roomTitleKey) &&
               ben.document().session().roomPresence().board().contains(roomTitleKey);
    }));
    QObject::connect(&ben.document().session(), &Session::statusChanged, indicator,
                     [&] { problems.append(ben.document().session().status().linkProblem); });

    ada.reset();
    CHECK(isShown("studio, Hosting", "Hosted by you"));
    CHECK(eventually([&] { return wordsIn(ben).contains("You host “Harbour town” now."); }));
    CHECK(problems.join(u' ').contains("“Harbour town”"));
    ben.add("Crate");
    const RoomAddress invitation = roomNamed(ben.document().connection().host().invitation());
    CHECK(invitation.isSameRoomAs(room));
    CHECK(invitation.relayUrl().port() != port.localPort());
    CHECK(hostedRooms().isEmpty());

    ada.emplace(founder);
    CHECK(isShown("studio, Connected", "Hosted by Ada"));
    CHECK(eventually([&] { return ada->model().scene.size() == 1; }));
}

TEST_CASE("a founder who comes back by the stand-in's link hosts again") {
    const Home home;
    const HeldPort port;
    const RoomAddress room = hostedAddress("studio", port.localPort()).value();
    addHostedRoom(room);
    std::optional<Editor> before(std::in_place, Destination{.room = room});
    before->add("Crate");
    const Session ben({.room = room, .me = {PersonId{2}, "Ben"}, .resumes = false});
    REQUIRE(eventually([&] { return ben.isReady() && before->document().session().status().host.hasHeir; }));
    before.reset();
    REQUIRE(eventually([&] { return ben.status().host.isSelf; }));

    Editor ada;
    ada.submitRoom("room.join", room.movedTo(QUrl(ben.status().host.relay)).toString());
    REQUIRE(ada.isIn("studio", 2));
    CHECK(ada.document().connection().room() == room);
    CHECK(eventually([&] { return ben.status().host.name == "Ada"; }));
    CHECK(ada.shows("Crate"));
}

TEST_CASE("the offer of a recovery calls a hosted room by its name") {
    const Home home;
    const HeldPort port;
    const RoomAddress room = hostedAddress("studio", port.localPort()).value();
    addHostedRoom(room);
    {
        Editor before(Destination{.room = room});
        before.add("Crate");
        before.closeUnasked();
    }
    Editor ada;
    CHECK(wordsIn(ada.banner("recovery")).contains("“studio”"));
}

TEST_CASE("a link that is pasted inside a sentence leads into the room") {
    const Home home;
    const HeldPort port;
    const QString link = QString("ws://127.0.0.1:%1/studio#maple-otter").arg(port.localPort());
    addHostedRoom(roomNamed(link));
    Editor ada(Destination{.room = roomNamed(link)});
    ada.add("Crate");
    Editor ben(Destination(), "Ben");

    ben.submitRoom("room.join", link + ". See you there!");
    CHECK(ben.isIn("studio", 2));
}

TEST_CASE("the host chooses the address in the link") {
    const OwnAddress wireless{QHostAddress("192.168.1.20"), "wlan0", OwnAddress::Medium::Wireless};
    const OwnAddress vpn{QHostAddress("fd00::6"), "wg0", OwnAddress::Medium::Vpn};
    InvitationDialog dialog(roomNamed("ws://192.168.1.20/studio#hush"), QList{wireless, vpn}, false, nullptr);
    std::optional<OwnAddress> chosen;
    QObject::connect(&dialog, &InvitationDialog::addressChosen, [&](const OwnAddress& own) { chosen = own; });

    auto* choice = dialog.findChild<QComboBox*>();
    choice->setCurrentIndex(choice->findText("VPN (wg0): fd00::6"));
    CHECK(dialog.findChild<QLineEdit*>()->text() == "ws://[fd00::6]:4325/studio#hush");
    CHECK(chosen == vpn);
}

TEST_CASE("a host with no address for a link is told that guests can click the room") {
    InvitationDialog dialog(roomNamed("ws://127.0.0.1/studio#hush"), QList<OwnAddress>(), true, nullptr);
    dialog.show();
    CHECK(wordsIn(dialog).contains("the link works only here"));
    CHECK(wordsIn(dialog).contains("can click it"));
}

TEST_CASE("a room is the founder's also by an address that the founder's computer no longer has") {
    const Home home;
    const RoomAddress yesterday = roomNamed("ws://192.0.2.7/studio#hush");
    addHostedRoom(roomNamed("ws://127.0.0.1/studio#hush"));
    CHECK_FALSE(isFoundedHere(yesterday));

    addHostedRoom(yesterday);
    CHECK(hostedRooms() == QList{roomNamed("ws://127.0.0.1/studio#hush")});
    CHECK(isFoundedHere(yesterday));
    CHECK_FALSE(isFoundedHere(roomNamed("ws://192.0.2.8/studio#hush")));
    CHECK_FALSE(isFoundedHere(roomNamed("ws://192.0.2.7/attic#hush")));
}

TEST_CASE("a proxy that wants a password gets the one that the person types") {
    QWidget window;
    bool hasRetried = false;
    const auto choices = [&] { return proxyLoginChoices(&window, [&] { hasRetried = true; }); };
    CHECK(choices().isEmpty());
    setProxyAskingForLogin("proxy.invalid:3128");
    choices().first().run();
    setProxyAskingForLogin({});

    const QList<QLineEdit*> fields = window.findChildren<QLineEdit*>();
    fields[0]->setText("ada");
    fields[1]->setText("sesame");
    press(*window.findChild<QDialog*>(), "Sign In");
    CHECK(hasRetried);
    CHECK(withLogin({QNetworkProxy::HttpProxy, "proxy.invalid", 3128}).password() == "sesame");
    CHECK(withLogin({QNetworkProxy::HttpProxy, "other.invalid", 3128}).password().isEmpty());
}

} // namespace diorama::test
