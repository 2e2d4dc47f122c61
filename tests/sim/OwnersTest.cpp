// Who comes to own a room, and what its rules mean for work that was done apart.
#include "core/session/Governing.h"
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

struct Classroom : Room {
    Instance& ada = enterWithKeys("Ada", true);
    bool hasBegun = settle();
    Key bensPlot = ada.add("Ben's plot");
    Key cysPlot = ada.add("Cy's plot");
    Instance& ben = enterWithKeys("Ben");
    Instance& cy = enterWithKeys("Cy");

    Classroom() { REQUIRE(settle()); }

    void demote(const Instance& pupil) {
        ada.submit(givingRole(ada, pupil.keys()->publicKey(), RoomRole::Watcher).value());
    }
    /// Long enough for each side to have a leader.
    void part(const QList<Instance*>& away) {
        for (Instance* instance : away) {
            instance->plug().side = 1;
        }
        pass(Time(8000));
    }
    bool meet() {
        pass(Time(500));
        for (Instance* instance : living()) {
            instance->plug().side = 0;
        }
        return settle();
    }
};

void addUnder(Instance& author, Key plot, const QString& name) {
    author.submit(
        Add{{share({.key = author.freshKeys().next(), .kind = Kind::Box, .name = name, .parent = plot})}});
}

bool hasKeptApart(const Instance& instance, const QString& name) {
    for (const Model& apart : instance.keptApart) {
        for (const NodeRef& node : apart.scene.nodes()) {
            if (node->name == name) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

TEST_CASE("a demoted pupil's work apart is out and an innocent's is in, whichever side is the room") {
    Classroom room;
    // The larger side is the room.
    const bool isOwnerTheRoom = GENERATE(true, false);
    for (int extra = 0; isOwnerTheRoom && extra < 2; ++extra) {
        room.enterWithKeys(QString::number(extra));
    }
    room.ben.add("Before");
    REQUIRE(room.settle());
    room.part({&room.ben, &room.cy});
    room.demote(room.ben);
    room.ben.submit(undoing(room.ben.draft().history));
    room.ben.submit(Delete{{room.cysPlot}});
    room.ben.add("Graffiti");
    room.pass(Time(500));
    room.cy.add("Homework");
    REQUIRE(room.meet());

    CHECK(room.ada.names() == QStringList{"Before", "Ben's plot", "Cy's plot", "Homework"});
    CHECK(hasKeptApart(room.ben, "Graffiti"));
    CHECK(!room.ben.merges.first().recoveryFile.isEmpty());
    CHECK(room.cy.keptApart.isEmpty());
}

TEST_CASE("a pupil who worked offline keeps what the new locks allow") {
    Classroom room;
    room.part({&room.ben});
    room.ada.submit(lockingGroups(room.ada, {room.bensPlot}, room.ben.keys()->publicKey()).value());
    room.ada.submit(lockingGroups(room.ada, {room.cysPlot}, room.cy.keys()->publicKey()).value());
    addUnder(room.ben, room.cysPlot, "Trespass");
    addUnder(room.ben, room.bensPlot, "Own");
    REQUIRE(room.meet());

    CHECK(room.cy.names() == QStringList{"Ben's plot", "Cy's plot", "Own"});
    CHECK(hasKeptApart(room.ben, "Trespass"));
}

TEST_CASE("Edits that cross a change of role are kept on their author's machine, and later tries are not") {
    Classroom room;
    room.network.delay = Time(50);
    room.ada.add("Lead");
    REQUIRE(room.settle());
    room.demote(room.ben);
    addUnder(room.ben, room.ben.add("Late"), "Inside");
    REQUIRE(room.settle());
    room.ben.add("Try");
    REQUIRE(room.settle());

    CHECK(room.ada.names() == QStringList{"Ben's plot", "Cy's plot", "Lead"});
    CHECK(hasKeptApart(room.ben, "Inside"));
    CHECK(room.ben.keptApart.size() == 1);
}

TEST_CASE("Edits that wait while forbidden work is judged are stored with it") {
    Classroom room;
    room.network.setLinked(room.ben.plug(), false);
    room.pass(Time(8000));
    room.demote(room.ben);
    const Key tower = room.ben.add("Tower");
    room.pass(Time(500));
    room.ben.longestJob = Time(200);
    room.network.setLinked(room.ben.plug(), true);
    room.passUntil([&] { return room.ben.status.isJoining; });
    int floors = 0;
    for (; room.ben.keptApart.isEmpty() && floors < 1000; ++floors) {
        addUnder(room.ben, tower, "Floor");
        room.pass(Time(10));
    }

    REQUIRE(room.ben.waitingCount() > 0);
    REQUIRE(!room.ben.keptApart.isEmpty());
    CHECK(room.ben.keptApart.first().scene.childCount(tower) == floors);
}

TEST_CASE("an offender's group that holds another's work stays as that one knew it") {
    Classroom room;
    const Key outer = room.ben.add("Outer");
    const Key inner = room.ben.freshKeys().next();
    room.ben.submit(Add{{share({.key = inner, .kind = Kind::Box, .name = "Inner", .parent = outer})}});
    REQUIRE(room.settle());
    addUnder(room.cy, inner, "Homework");
    REQUIRE(room.settle());
    const Digest known = room.cy.model().scene.digest();
    room.ben.submit(Set{{outer, inner}, Field::Visible, false});
    room.ben.submit(Set{{outer}, Field::Position, glm::vec3(0, -900, 0)});
    if (const int deleted = GENERATE(0, 1, 2); deleted > 0) {
        room.ben.submit(Delete{{deleted == 1 ? outer : inner}});
    }
    REQUIRE(room.settle());
    REQUIRE(room.cy.model().scene.digest() != known);

    room.ada.submit(RevertAll{room.ben.me().id, {}});
    REQUIRE(room.settle());
    CHECK(room.cy.model().scene.digest() == known);
}

TEST_CASE("roles and ownership outlast a restart, also if a stranger is there first") {
    Classroom room;
    room.demote(room.ben);
    REQUIRE(room.settle());
    room.pass(Time(100));
    for (Instance* instance : room.living()) {
        instance->crash();
    }
    Instance& stranger = room.enterWithKeys("Stranger", GENERATE(true, false));
    REQUIRE(room.settle());
    Instance& ben = room.enterWithKeys("Ben", true);
    REQUIRE(room.settle());
    Instance& ada = room.enterWithKeys("Ada");
    REQUIRE(room.settle());

    CHECK(ada.role() == RoomRole::Owner);
    CHECK(ben.role() == RoomRole::Watcher);
    CHECK(stranger.role() == RoomRole::Editor);
    CHECK(stranger.names() == QStringList{"Ben's plot", "Cy's plot"});
}

TEST_CASE("nobody can claim a room of equals") {
    Room room;
    room.enterWithKeys("Ada").add("Crate");
    REQUIRE(room.settle());
    const KeyPair keys = KeyPair::fromSeed("Mal");
    SECTION("by entering it") {
        room.enterWithKeys("Mal", true);
    }
    SECTION("offline") {
        Instance& mal = room.enter({.name = "Mal", .isLinked = false, .owns = true, .keys = keys});
        mal.add("Flag");
        room.pass(Time(3000));
        room.network.setLinked(mal.plug(), true);
    }
    SECTION("by arriving first with an empty journal") {
        room.enterWithKeys("Ben").add("Lamp");
        REQUIRE(room.settle());
        room["Ada"].crash();
        room["Ben"].crash();
        Instance& mal = room.enterWithKeys("Mal", true);
        REQUIRE(room.settle());
        mal.submit(settingNewcomers(mal, RoomRole::Watcher).value());
        REQUIRE(room.settle());
        room.enterWithKeys("Ada");
    }
    REQUIRE(room.settle());
    CHECK(!room["Mal"].model().rules);
    CHECK(room["Mal"].names().contains("Crate"));
}

TEST_CASE("a burst of Edits in a room with owners travels under few signatures") {
    Classroom room;
    int signatures = 0;
    const QByteArray key = room.ben.keys()->publicKey().view().toByteArray();

    // They wait together while it joins.
    room.ben.crash();
    Instance& ben = room.enterWithKeys("Ben");
    room.network.overhear = [&](PeerId from, const QByteArray& message) {
        signatures += from == ben.peer() ? int(message.count(key)) : 0;
    };
    for (int number = 0; number < 300; ++number) {
        ben.add("Crate");
    }
    REQUIRE(room.settle());
    CHECK(room.ada.model().scene.size() == 302);
    CHECK((signatures > 0 && signatures < 20));
}

} // namespace diorama::test
