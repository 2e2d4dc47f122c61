// Whole Sessions in one process, with their real threads, sockets and journals.
#include "core/session/Session.h"
#include "core/base/Invariant.h"
#include "core/net/Channel.h"
#include "core/net/RelayServer.h"
#include "core/store/SceneFile.h"
#include "core/store/StoredRooms.h"
#include "core/store/journal/JournalWriter.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"
#include "tests/support/Eventually.h"
#include "tests/support/FullDisk.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scenes.h"

#include <QCoreApplication>
#include <QFile>
#include <QHostAddress>

namespace diorama::test {
namespace {

struct Guest : Session {
    Guest(const RoomAddress& room, const QString& name) : Session({room, {randomId<PersonId>(), name}}) {
        connect(this, &Session::ready, [this](SceneOrigin how) { sceneOrigin = how; });
        connect(this, &Session::merged, [this](const MergeReport& report) { merges.append(report); });
        REQUIRE(eventually([this] { return isReady(); }));
    }

    std::optional<SceneOrigin> sceneOrigin;
    QList<MergeReport> merges;
};

bool agree(const QList<const Session*>& sessions) {
    return eventually([&] {
        return std::ranges::all_of(sessions, [&](const Session* session) {
            return session->waitingCount() == 0 && session->status().isCheckedEqual &&
                   session->status().members.size() == sessions.size() &&
                   session->model().digest() == sessions.front()->model().digest();
        });
    });
}

RoomAddress freshLocalRoom() {
    return RoomAddress::parse(hexOf(randomBits())).value();
}

RoomAddress freshLink(quint16 port) {
    return RoomAddress::parse(QStringLiteral("ws://127.0.0.1:%1/%2").arg(port).arg(hexOf(randomBits())))
        .value();
}

} // namespace

TEST_CASE("three Sessions edit at once, with a late joiner and a large Edit, over either channel") {
    RelayServer relay;
    const RoomAddress room = GENERATE(false, true)
                                 ? freshLink(relay.listen(QHostAddress::LocalHost, 0).value())
                                 : freshLocalRoom();
    Guest ada(room, "Ada");
    Guest ben(room, "Ben");
    ada.submit(crowd(3000));
    REQUIRE(agree({&ada, &ben}));

    Guest cy(room, "Cy");
    CHECK(cy.sceneOrigin == SceneOrigin::Joined);
    CHECK(cy.model().scene.size() == 3000);
    std::array authors{std::pair(&ada, RandomEdits(1)), std::pair(&ben, RandomEdits(2)),
                       std::pair(&cy, RandomEdits(3))};
    for (int round = 0; round < 50; ++round) {
        for (auto& [guest, author] : authors) {
            guest->submit(author.next(guest->draft()));
        }
        QCoreApplication::processEvents();
    }
    REQUIRE(agree({&ada, &ben, &cy}));
    CHECK(sceneToJson(ada.model().scene) == sceneToJson(cy.model().scene));
}

TEST_CASE("a merge with a conflict keeps the scene from before it as a recovery file") {
    std::optional<RelayServer> relay(std::in_place);
    const quint16 port = relay->listen(QHostAddress::LocalHost, 0).value();
    const RoomAddress room = freshLink(port);
    Guest ada(room, "Ada");
    Guest ben(room, "Ben");
    ada.submit(Add{{share(box(1, "Crate"))}});
    REQUIRE(agree({&ada, &ben}));

    relay.reset();
    REQUIRE(
        eventually([&] { return ada.status().link == Link::Offline && ben.status().link == Link::Offline; }));
    ada.submit(Set{{Key{1}}, Field::Name, QString("Ada")});
    ben.submit(Set{{Key{1}}, Field::Name, QString("Ben")});
    REQUIRE(eventually([&] { return ada.waitingCount() + ben.waitingCount() == 0; }));
    REQUIRE(relay.emplace().listen(QHostAddress::LocalHost, port));
    ada.reconnect();

    REQUIRE(agree({&ada, &ben}));
    REQUIRE(eventually([&] { return ada.merges.size() + ben.merges.size() == 1; }));
    const Guest& joiner = ada.merges.isEmpty() ? ben : ada;
    CHECK(joiner.merges.front().conflicts.size() == 1);
    CHECK(outline(readSceneFile(joiner.merges.front().recoveryFile).value()) == joiner.me().name);
}

TEST_CASE("what is left of an untitled scene depends on whether its user was asked") {
    const RoomAddress room = RoomAddress::untitled();
    const Unsaved unsaved = GENERATE(Unsaved::GiveUp, Unsaved::Keep);
    {
        Guest ada(room, "Ada");
        ada.submit(Add{{share(box(1, "Crate"))}});
        ada.leave(unsaved);
    }
    const bool isOffered = std::ranges::any_of(storedRooms(), [&](const StoredRoom& stored) {
        return stored.address == room.toString() && stored.needsRecovery;
    });
    CHECK(isOffered == (unsaved == Unsaved::Keep));
    CHECK(Guest(room, "Ada").sceneOrigin == (isOffered ? SceneOrigin::Resumed : SceneOrigin::Empty));
}

TEST_CASE("a broken invariant keeps the journal as it was, leaves a report, and is told once") {
    const RoomAddress room = freshLocalRoom();
    {
        Guest ada(room, "Ada");
        ada.submit(Add{{share(box(1, "Crate"))}});
        REQUIRE(agree({&ada}));
    }
    const auto addresses = [] {
        QSet<QString> all;
        for (const StoredRoom& stored : storedRooms()) {
            all.insert(stored.address);
        }
        return all;
    };
    const QSet<QString> before = addresses();
    Guest ada(room, "Ada");
    QList<Notice> notices;
    QObject::connect(&ada, &Session::noticed, [&](const Notice& notice) { notices.append(notice); });
    const JournalFiles own(JournalFiles::folderOf(room.storageName()).value(), toHex(ada.peer()));
    REQUIRE(eventually([&] { return QFile::exists(own.journal()); }));

    checkInvariant(false, "one and one make two");
    checkInvariant(false, "two and two make four");
    ada.submit(Delete{{Key{1}}});
    REQUIRE(eventually([&] { return ada.model().scene.isEmpty(); }));

    REQUIRE(notices.size() == 1);
    CHECK(notices[0].topic == Notice::Topic::Bug);
    QFile report(notices[0].file);
    REQUIRE(report.open(QFile::ReadOnly));
    CHECK(report.readAll().contains("one and one make two"));
    const QSet<QString> kept = addresses() - before;
    REQUIRE(kept.size() == 1);
    CHECK(outline(Guest(RoomAddress::parse(*kept.begin()).value(), "Ada").model().scene) == QString("Crate"));
}

TEST_CASE("work that is kept apart while the disk is full is not lost", "[posix]") {
    const RoomAddress room = freshLocalRoom();
    const QString older = "Older" + hexOf(randomBits());
    // Two projects lie in the room's folder, and the newer is taken as the room's.
    for (const auto& [key, name] : {std::pair(quint64{1}, older), {2, QString("Newer")}}) {
        const PeerId peer = randomId<PeerId>();
        JournalWriter writer({room.storageName(), room.toString(), peer}, {});
        Scene scene;
        scene.put(share(box(key, name)));
        REQUIRE(writer.write({Model::startingFrom(scene), {}, false, {}}));
        writer.end(JournalEnding::Closed);
        QFile journal(
            JournalFiles(JournalFiles::folderOf(room.storageName()).value(), toHex(peer)).journal());
        REQUIRE(journal.open(QFile::ReadWrite));
        REQUIRE(journal.setFileTime(QDateTime::currentDateTime().addSecs(key == 1 ? -60 : 0),
                                    QFile::FileModificationTime));
    }

    std::optional<FullDisk> full(std::in_place, 10);
    Guest ada(room, "Ada");
    const bool warns = eventually([&] { return !ada.status().diskProblem.isEmpty(); });
    full.reset();
    CHECK(warns);
    REQUIRE(eventually([&] { return ada.status().diskProblem.isEmpty(); }));
    CHECK(outline(ada.model().scene) == QString("Newer"));
    CHECK(std::ranges::any_of(storedRooms(), [&](const StoredRoom& stored) {
        return stored.storageName != room.storageName() &&
               outline(takeUpOrphans(stored.storageName, {}, false).model.scene) == older;
    }));
}

TEST_CASE("a scene that was begun with the relay down is mixed with the room's only if it was never saved") {
    const bool isSaved = GENERATE(false, true);
    auto relay = std::make_unique<RelayServer>();
    const quint16 port = relay->listen(QHostAddress::LocalHost, 0).value();
    const RoomAddress room = freshLink(port);
    relay.reset();
    Guest ada(room, "Ada");
    Guest ben(room, "Ben");
    ada.submit(Add{{share(box(1, "House"))}});
    ben.submit(Add{{share(box(2, "Car"))}});
    REQUIRE(eventually([&] { return ada.model().scene.size() == 1 && ben.model().scene.size() == 1; }));
    if (isSaved) {
        // Both, since either may be the newcomer.
        ada.noteSaved("house.diorama", ada.model().scene.digest());
        ben.noteSaved("car.diorama", ben.model().scene.digest());
    }

    relay = std::make_unique<RelayServer>();
    REQUIRE(relay->listen(QHostAddress::LocalHost, port));
    ada.reconnect();
    ben.reconnect();
    REQUIRE(agree({&ada, &ben}));
    REQUIRE(eventually([&] { return ada.merges.size() + ben.merges.size() == 1; }));
    CHECK(ada.model().scene.size() == (isSaved ? 1 : 2));
    CHECK(bool((ada.merges + ben.merges).first().otherProject) == isSaved);
}

TEST_CASE("a full disk gives a warning that stays until there is room, and editing goes on", "[posix]") {
    const RoomAddress room = freshLocalRoom();
    {
        Guest ada(room, "Ada");
        std::optional<FullDisk> full(std::in_place, 10);
        ada.submit(Add{{share(box(1, "Crate"))}});
        const bool warns = eventually([&] { return !ada.status().diskProblem.isEmpty(); });
        ada.submit(Add{{share(box(2, "Lamp"))}});
        const bool edits = eventually([&] { return ada.model().scene.size() == 2; });
        const QString warning = ada.status().diskProblem;
        full.reset();
        CHECK((warns && edits));
        CHECK(warning.contains("too large"));
        CHECK(eventually([&] { return ada.status().diskProblem.isEmpty(); }));
    }
    CHECK(outline(Guest(room, "Ada").model().scene) == QString("Crate Lamp"));
}

} // namespace diorama::test
