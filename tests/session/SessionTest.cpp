// Whole Sessions in one process, with their real threads, sockets and journals.
#include "core/session/Session.h"
#include "core/net/Channel.h"
#include "core/net/RelayServer.h"
#include "core/store/SceneFile.h"
#include "core/store/StoredRooms.h"
#include "tests/support/Catch.h"
#include "tests/support/Crowd.h"
#include "tests/support/Eventually.h"
#include "tests/support/FullDisk.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scenes.h"

#include <QCoreApplication>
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

TEST_CASE("a full disk gives a warning that stays until there is room, and editing goes on") {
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
