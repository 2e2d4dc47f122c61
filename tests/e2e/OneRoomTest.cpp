// One room is one stored room, however it is reached.
#include "tests/e2e/Room.h"

namespace diorama::test {
namespace {

void leaveCleanly(ScriptedPeer& peer) {
    peer.closeWriteChannel();
    REQUIRE(peer.result() == 0);
}

QStringList namesAloneIn(const Machine& machine, const QString& link) {
    ScriptedPeer peer(machine, link);
    QStringList names = peer.names();
    leaveCleanly(peer);
    return names;
}

void addAloneIn(const Machine& machine, const QString& link, const QString& name) {
    ScriptedPeer peer(machine, link);
    peer.add(name);
    leaveCleanly(peer);
}

} // namespace

TEST_CASE("a sealed room opens the same journal through another relay, and no other room does") {
    RelayProgram first;
    RelayProgram second;
    const Machine home;
    addAloneIn(home, first.link("7a/art#maple"), "Crate");
    addAloneIn(home, second.link("7a/art#maple"), "Tree");
    addAloneIn(home, first.link("7a/art"), "Well");

    CHECK(namesAloneIn(home, first.link("7a/art#maple")) == QStringList{"Crate", "Tree"});
    for (const char* other : {"7a/art#marble", "7b/art#maple", "7a/art"}) {
        CHECK(namesAloneIn(home, second.link(other)).isEmpty());
    }
}

TEST_CASE("two teams with one name and one weak secret keep their projects apart") {
    RelayProgram school;
    RelayProgram club;
    const Machine home;
    const Machine clubhouse;
    addAloneIn(home, school.link("studio#1234"), "Homework");
    ScriptedPeer ben(clubhouse, club.link("studio#1234"));
    ben.add("Boat");
    {
        ScriptedPeer ada(home, club.link("studio#1234"));
        CHECK(ada.take("notice")["topic"] == "notMerged");
        REQUIRE(meet({&ada, &ben}));
        leaveCleanly(ada);
    }
    CHECK(ben.names() == QStringList{"Boat"});
    leaveCleanly(ben);

    for (int day = 0; day < 2; ++day) {
        CHECK(namesAloneIn(home, school.link("studio#1234")) == QStringList{"Homework"});
        CHECK(namesAloneIn(home, club.link("studio#1234")) == QStringList{"Boat"});
    }
}

TEST_CASE("one user's local room is one room, whatever XDG_RUNTIME_DIR is", "[posix]") {
    Machine desktop;
    Machine cron;
    cron.environment.insert("XDG_DATA_HOME", desktop.environment.value("XDG_DATA_HOME"));
    if (GENERATE(false, true)) {
        cron.environment.remove("XDG_RUNTIME_DIR");
        cron.environment.insert("TMPDIR", cron.path(""));
    }
    const bool isCronFirst = GENERATE(false, true);
    ScriptedPeer first(isCronFirst ? cron : desktop, "studio");
    first.add("Crate");
    ScriptedPeer second(isCronFirst ? desktop : cron, "studio");
    CHECK(meet({&first, &second}));

    const Machine another;
    CHECK(namesAloneIn(another, "studio").isEmpty());
}

} // namespace diorama::test
