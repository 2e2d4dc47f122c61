
#include "core/session/assets/AssetExchange.h"
#include "tests/assets/Meshes.h"

#include <QPointer>

namespace diorama::test {
namespace {

/// Members' exchanges on a fake clock. Each step delivers what was sent in the one before.
class AssetRoom {
public:
    struct Member {
        Blobs store;
        std::unique_ptr<AssetExchange> exchange;
        QList<AssetProgress> news;
        bool isSettled = false;
    };

    Member& enter(quint64 peer) {
        Member& member = *(m_members[PeerId{peer}] =
                               std::make_unique<Member>(Member{Blobs(m_folder.path(QString::number(peer)))}));
        member.exchange =
            std::make_unique<AssetExchange>(lineOf(PeerId{peer}), member.store,
                                            AssetFetcher::Listeners{[&member](const AssetProgress& progress) {
                                                                        member.news.append(progress);
                                                                    },
                                                                    [](const QString&) {}});
        return member;
    }

    void vanish(quint64 peer) { m_members.erase(PeerId{peer}); }

    /// Everyone applies an Edit that names the mesh.
    void place(const AssetName& mesh) {
        for (const auto& [peer, member] : m_members) {
            member->isSettled = false;
            member->exchange->follow(
                {.patch = {{nullptr, share(meshNode(1, "Tree", mesh))}}, .isContinuous = true});
            member->exchange->whenSettled([&flag = member->isSettled] { flag = true; });
        }
    }

    bool runUntil(const std::function<bool()>& isDone) {
        for (int steps = 0; steps < 5000 && !isDone(); ++steps, m_now += Time(50)) {
            QList<MemberStatus> present;
            for (const auto& [peer, member] : m_members) {
                present.append({peer});
            }
            for (const auto& [peer, member] : m_members) {
                for (MemberStatus& other : present) {
                    other.isSelf = other.peer == peer;
                }
                member->exchange->setMembers(present);
                member->exchange->tick();
            }
            for (const auto& deliver : std::exchange(m_underway, {})) {
                deliver();
            }
        }
        return isDone();
    }

    qsizetype sideBytes = 0;
    /// Spoils each chunk of a bundle.
    bool corrupts = false;

private:
    struct SideRoom : Channel {
        SideRoom(AssetRoom& owner, quint64 number) : room(owner), token(number) { room.m_sides.append(this); }
        ~SideRoom() override { room.m_sides.removeOne(this); }
        void open() override {
            room.later(this, [this] { emit up(); });
        }
        bool isAlone() const override { return false; }
        std::unique_ptr<Channel> sideChannel(quint64 /*token*/) const override { return nullptr; }
        void send(const QByteArray& message) override {
            room.sideBytes += message.size();
            QByteArray carried = message;
            if (room.corrupts && message.size() > 100) {
                carried[99] = char(~message[99]);
            }
            for (SideRoom* other : room.m_sides) {
                if (other != this && other->token == token) {
                    room.later(other, [other, carried] { emit other->received(carried); });
                }
            }
        }

        AssetRoom& room;
        quint64 token;
    };

    void later(QObject* receiver, const std::function<void()>& deliver) {
        m_underway.append([alive = QPointer(receiver), deliver] { alive ? deliver() : void(); });
    }

    void later(PeerId peer, const std::function<void()>& deliver) {
        m_underway.append([=, this] { m_members.contains(peer) ? deliver() : void(); });
    }

    SessionContext lineOf(PeerId self) {
        return {[=, this](PeerId to, const Message& message) {
                    later(to, [=, this] {
                        m_members[to]->exchange->hear(self,
                                                      *readAssetMessage(std::get<SideMessage>(message)));
                    });
                },
                [this](quint64 token) { return std::make_unique<SideRoom>(*this, token); },
                [this] { return m_now; }, [=, this](const Job& job) { later(self, job()); }};
    }

    Folder m_folder;
    Time m_now{};
    QList<SideRoom*> m_sides;
    QList<std::function<void()>> m_underway;
    std::map<PeerId, std::unique_ptr<Member>> m_members;
};

AssetName giveLargeMesh(const AssetRoom::Member& member) {
    static const QByteArray blob = *meshToBlob(scatteredTriangles(20'000));
    REQUIRE(member.store.put(redPng()));
    return *member.store.put(blob);
}

bool isHalfWay(const AssetRoom::Member& member) {
    return std::ranges::any_of(member.news,
                               [](const AssetProgress& news) { return news.done > 0.3 && news.done < 0.9; });
}

} // namespace

TEST_CASE("a mesh and its picture arrive with progress, once, though two members hold them") {
    AssetRoom room;
    const AssetName mesh = giveLargeMesh(room.enter(1));
    giveLargeMesh(room.enter(2));
    const AssetRoom::Member& cara = room.enter(3);
    room.place(mesh);
    REQUIRE(room.runUntil([&] { return cara.isSettled; }));

    CHECK(cara.store.read(AssetName::of(redPng())));
    CHECK(room.sideBytes < cara.store.read(mesh)->size());
    CHECK(isHalfWay(cara));
}

TEST_CASE("a transfer whose sender vanishes goes on from another holder") {
    AssetRoom room;
    const AssetName mesh = giveLargeMesh(room.enter(1));
    const AssetRoom::Member& cara = room.enter(3);
    room.place(mesh);
    REQUIRE(room.runUntil([&] { return isHalfWay(cara); }));

    SECTION("who is there") {
        giveLargeMesh(room.enter(2));
        room.vanish(1);
    }
    SECTION("who comes later") {
        room.vanish(1);
        REQUIRE(room.runUntil([&] { return cara.isSettled; }));
        CHECK(cara.news.last().stage == AssetProgress::Stage::Missing);
        giveLargeMesh(room.enter(2));
    }
    CHECK(room.runUntil([&] { return cara.store.contains(mesh); }));
}

TEST_CASE("a leaver stays until someone else holds its assets") {
    AssetRoom room;
    const AssetRoom::Member& ada = room.enter(1);
    const AssetRoom::Member& ben = room.enter(2);
    const AssetName mesh = giveLargeMesh(ada);
    room.place(mesh);
    REQUIRE(room.runUntil([&] { return isHalfWay(ben); }));
    bool hasLeft = false;
    ada.exchange->whenHandedOver([&] { hasLeft = true; });
    REQUIRE(room.runUntil([&] { return hasLeft; }));

    CHECK(ben.store.contains(mesh));
    CHECK(ben.store.contains(AssetName::of(redPng())));
}

TEST_CASE("bytes that do not match their name, or are no asset, are never stored") {
    AssetRoom room;
    const AssetRoom::Member& ada = room.enter(1);
    const AssetRoom::Member& ben = room.enter(2);
    AssetName name = giveLargeMesh(ada);
    SECTION("damaged on the way") {
        room.corrupts = true;
    }
    SECTION("well named, but no mesh") {
        name = AssetName::of("DIOMESH1 and rubbish");
        REQUIRE(ada.store.putChecked(name, "DIOMESH1 and rubbish"));
    }
    room.place(name);
    REQUIRE(room.runUntil([&] { return ben.isSettled; }));

    CHECK(ben.store.names().isEmpty());
    CHECK(ben.news.last().stage == AssetProgress::Stage::Missing);
}

TEST_CASE("a member that has outlasted thousands of watchers still gives its assets") {
    AssetRoom room;
    const AssetRoom::Member& home = room.enter(1);
    const AssetName mesh = giveLargeMesh(home);
    for (quint64 watcher = 100; watcher < 2100; ++watcher) {
        home.exchange->hear(PeerId{watcher}, WhoHolds{{mesh}});
    }
    const AssetRoom::Member& ben = room.enter(2);
    room.place(mesh);
    CHECK(room.runUntil([&] { return ben.store.contains(mesh); }));
}

} // namespace diorama::test
