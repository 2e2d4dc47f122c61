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
    /// Those who are cut off so come back as newcomers, and those who `part` as whichever side is smaller.
    void move(Instance& instance, int side) {
        network.setLinked(instance.plug(), false);
        instance.plug().side = side;
        network.setLinked(instance.plug(), true);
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

/// By any of that person's instances.
bool isKeptBy(const Room& room, const QString& person, const QString& name) {
    return std::ranges::any_of(room.all(), [&](const auto& instance) {
        return instance->me().name == person && hasKeptApart(*instance, name);
    });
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

TEST_CASE("an Edit that builds on forbidden work outlasts a crash at any moment of the return") {
    // The larger side is the room, so the work is taken back either by its author or by the owner.
    const bool isAuthorTheRoom = GENERATE(true, false);
    const int moments = GENERATE(2, 5, 8, 11, 14, 17, 20, 26);
    CAPTURE(isAuthorTheRoom, moments);
    Classroom room;
    room.network.delay = Time(30);
    room.part({isAuthorTheRoom ? &room.ada : &room.ben});
    room.demote(room.ben);
    const Key tower = room.ben.add("Tower");
    room.pass(Time(500));
    room.ben.longestJob = Time(200);
    room.move(isAuthorTheRoom ? room.ada : room.ben, 0);
    room.passUntil([&] { return room.ada.status.isJoining || room.ben.status.isJoining; });
    QMap<quint64, QString> floors;
    for (int moment = 0; moment < moments; ++moment) {
        const Key key = room.ben.freshKeys().next();
        const QString name = QStringLiteral("Floor %1").arg(moment);
        room.ben.submit(Add{{share({.key = key, .kind = Kind::Box, .name = name, .parent = tower})}});
        if (room.ben.draft().scene.contains(key)) {
            floors.insert(room.ben.submitted, name);
        }
        room.pass(tickInterval);
    }
    room.ben.crash();
    room.enterWithKeys("Ben");
    REQUIRE(room.meet());

    CHECK(room.ada.names() == QStringList{"Ben's plot", "Cy's plot"});
    REQUIRE(room.ben.journaled >= floors.lastKey());
    for (const QString& floor : std::as_const(floors)) {
        CAPTURE(floor);
        CHECK(isKeptBy(room, "Ben", floor));
    }
}

TEST_CASE("a waiting Edit is kept if an owner's return takes back the object that it concerns") {
    const QString author = GENERATE("Ben", "Cy");
    const bool renames = GENERATE(true, false);
    // The window may also make its Edit just before it hears that the object is gone.
    const bool isLate = GENERATE(true, false);
    CAPTURE(author, renames, isLate);
    Classroom room;
    room.part({&room.ada});
    room.demote(room.ben);
    const Key tower = room.ben.add("Tower");
    room.pass(Time(500));
    Instance& worker = room[author];
    const auto work = [&] {
        renames ? void(worker.submit(Set{{tower}, Field::Name, QString("Spire")}))
                : addUnder(worker, tower, "Spire");
    };
    // The other one leads, so the Edit is a while on its way.
    Instance& other = author == u"Ben" ? room.cy : room.ben;
    for (int tries = 0; tries < 10 && !other.leads(); ++tries) {
        other.add("Lead");
        room.pass(Time(500));
    }
    REQUIRE(other.leads());
    worker.plug().extraDelay = Time(100);
    room.move(room.ada, 0);
    room.passUntil([&] { return !other.model().scene.contains(tower); });
    REQUIRE(worker.model().scene.contains(tower));
    worker.editDelay = isLate ? Time(1000) : Time();
    work();
    room.pass(Time(1500));
    REQUIRE(room.meet());

    CHECK(!room.ada.model().scene.contains(tower));
    CHECK(hasKeptApart(worker, "Spire"));
    REQUIRE(!worker.merges.isEmpty());
    CHECK(worker.merges.last().isForbidden);
    CHECK(!worker.merges.last().recoveryFile.isEmpty());
}

TEST_CASE("whoever loses a value is the one who gets a copy, though another changed that object since") {
    Classroom room;
    room.part({&room.ada});
    room.demote(room.ben);
    room.ben.submit(Set{{room.cysPlot}, Field::Name, QString("Graffiti")});
    room.pass(Time(500));
    room.cy.submit(Set{{room.cysPlot}, Field::Visible, false});
    REQUIRE(room.meet());

    CHECK(room.ada.names() == QStringList{"Ben's plot", "Cy's plot"});
    CHECK(hasKeptApart(room.ben, "Graffiti"));
    CHECK(room.cy.keptApart.isEmpty());
}

TEST_CASE("work that is taken back while its author is merging is kept on their machine") {
    const Time lag = Time(GENERATE(300, 450, 600, 750));
    CAPTURE(lag.count());
    Classroom room;
    Instance& di = room.enterWithKeys("Di");
    REQUIRE(room.settle());
    room.part({&room.ada});
    room.ada.submit(lockingGroups(room.ada, {room.cysPlot}, room.cy.keys()->publicKey()).value());
    addUnder(room.ben, room.cysPlot, "Trespass");
    room.pass(Time(500));
    // Di takes Ben's work back on meeting Ada. She brings Cy the rules before Ben returns, and that step
    // after.
    room.move(di, 1);
    room.move(room.ben, 2);
    room.ben.add("Homework");
    room.pass(Time(8000));
    room.ben.longestJob = Time(300);
    room.move(di, 0);
    room.passUntil([&] { return !room.cy.model().rules->locks().empty(); });
    di.freeze(lag);
    room.move(room.ben, 0);
    room.pass(Time(5000));
    REQUIRE(room.meet());

    CHECK(room.ada.names() == QStringList{"Ben's plot", "Cy's plot", "Homework"});
    CHECK(hasKeptApart(room.ben, "Trespass"));
}

TEST_CASE("what an owner had taken stays, though its author's later Edits were refused where it never came") {
    Classroom room;
    Instance& di = room.enterWithKeys("Di");
    Instance& ed = room.enterWithKeys("Ed");
    REQUIRE(room.settle());
    room.part({&room.cy, &ed});
    room.ben.add("Homework");
    room.ben.submit(Set{{room.bensPlot}, Field::Name, QString("Ben's garden")});
    room.pass(Time(500));
    room.move(di, 2);
    room.demote(room.ben);
    room.pass(Time(500));
    // As a watcher, Ben cannot bring his own homework to Cy and Ed. Di has it, and has not heard of the rule.
    room.move(room.ben, 1);
    REQUIRE(room.settle(1));
    room.ben.add("Try");
    REQUIRE(room.settle(1));
    REQUIRE(!room.cy.names().contains("Homework"));
    di.add("Lamp");
    room.move(di, 1);
    REQUIRE(room.settle(1));
    REQUIRE(room.meet());

    CHECK(room.ada.names() == QStringList{"Ben's garden", "Cy's plot", "Homework", "Lamp"});
    CHECK(room.ada.model().conflicts.isEmpty());
}

TEST_CASE("pupils who begin without their teacher come under her rules, whichever side is the room") {
    Classroom room;
    room.demote(room.ben);
    REQUIRE(room.settle());
    const int early = GENERATE(1, 4);
    // Ben sits at another machine, which has his key and nothing of the room.
    room.ben.crash();
    room.disks["Ben"].clear();
    QList<Instance*> waiting{&room.enterWithKeys("Ben")};
    QStringList expected{"Ben's plot", "Cy's plot"};
    for (int number = 0; number < early; ++number) {
        waiting.append(&room.enterWithKeys(QStringLiteral("Pupil %1").arg(number)));
        expected.append(waiting.last()->givenName());
    }
    room.part(waiting);
    for (Instance* pupil : std::as_const(waiting)) {
        pupil->add(pupil->givenName());
    }
    REQUIRE(room.settle(1));
    REQUIRE(!waiting.first()->model().rules);
    REQUIRE(room.meet());

    CHECK(room.ada.role() == RoomRole::Owner);
    CHECK(room.ada.keptApart.isEmpty());
    CHECK(room.ada.names() == expected);
    CHECK(hasKeptApart(*waiting.first(), "Ben"));
}

TEST_CASE("taking back all by one person takes away the titles that they gave since") {
    Classroom room;
    const auto title = [&](Instance& author, StepId step, const QString& text) {
        author.submit(Checkpoint{step, text});
        REQUIRE(room.settle());
    };
    const auto work = [&](Instance& author) {
        author.add("Crate");
        REQUIRE(room.settle());
        return author.model().history.current();
    };
    const StepId first = room.ada.model().history.current();
    const StepId good = work(room.ben);
    title(room.ben, good, "Early");
    const StepId since = work(room.cy);
    title(room.cy, since, "Cy's");
    title(room.ben, work(room.cy), "Rude");
    work(room.ben);
    title(room.ben, first, "Ruder");

    const bool isAll = GENERATE(true, false);
    room.ada.submit(RevertAll{room.ben.me().id, isAll ? StepId() : since});
    REQUIRE(room.settle());
    QStringList titles;
    for (const History::Entry& entry : room.cy.model().history.entries()) {
        titles += QStringList(entry.checkpoint.isEmpty() ? 0 : 1, entry.checkpoint);
    }
    CHECK(titles == (isAll ? QStringList{"Cy's"} : QStringList{"Early", "Cy's"}));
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

TEST_CASE("someone who comes back to an owned room's old link is told that it has moved") {
    Classroom room;
    room.ben.crash();
    Instance& ben = room.enterWithKeys("Ben");
    Instance& stranger = room.enterWithKeys("Stranger");
    ben.plug().side = 1;
    stranger.plug().side = 2;
    room.pass(Time(500));
    room.network.warnOfSecret(ben.plug(), "Compare your links.");
    room.network.warnOfSecret(stranger.plug(), "Compare your links.");

    CHECK(ben.notices.value(0).text.contains("moved to a new link"));
    CHECK(stranger.notices.value(0).text == "Compare your links.");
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
