// A room with owners, from scripts.
#include "tests/e2e/Room.h"

namespace diorama::test {
namespace {

QByteArray aboutPeer(const char* line, ScriptedPeer& peer) {
    return QByteArray(line).replace("PEER", peer.ask("status")["peer"].toString().toLatin1());
}

} // namespace

TEST_CASE("an owner stops a script, takes its work back, and is the only one who can") {
    Room room(Over::Relay);
    ScriptedPeer& ada = room.join("Ada", {"--own"});
    ScriptedPeer& ben = room.join("Ben", {"--own"});
    ScriptedPeer& cy = room.join("Cy");
    CHECK(ben.take("notice")["topic"] == "notOwner");
    const qint64 crate = ada.add("Crate");
    cy.add("Lamp");
    REQUIRE(meet({&ada, &ben, &cy}));
    ben.edit(R"({"edit": "undo"})");
    ben.edit(renaming(crate, "Junk"));
    for (const char* line :
         {R"({"send": "setRole", "to": "PEER", "role": "watcher"})", R"({"send": "remove", "to": "PEER"})",
          R"({"edit": "revertAll", "of": "PEER", "since": null})",
          R"({"send": "board", "key": "title", "value": "Mine"})"}) {
        CHECK(ben.edit(aboutPeer(line, ada))["reason"] == "only an owner of the room can do that");
    }

    CHECK(ada.edit(aboutPeer(R"({"send": "setRole", "to": "PEER", "role": "watcher"})", ben))["event"] ==
          "sent");
    CHECK(ada.edit(aboutPeer(R"({"edit": "revertAll", "of": "PEER", "since": null})", ben))["edit"] ==
          "revertAll");

    REQUIRE(meet({&ada, &ben, &cy}));
    CHECK(cy.names() == QStringList{"Crate", "Lamp"});
    CHECK(ada.ask("people")["people"][0]["role"] == "watcher");

    ben.crash();
    ScriptedPeer& again = room.join("Ben");
    CHECK(again.ask("status")["role"] == "watcher");
    CHECK(again.edit(renaming(crate, "Junk"))["event"] == "rejected");
}

TEST_CASE("whoever claims a stored room of equals while its one member is away does not keep it") {
    Room room(Over::Relay);
    ScriptedPeer& before = room.join("Ada");
    before.add("Crate");
    REQUIRE(isJournalled(room.machineOf("Ada"), "Crate"));
    before.crash();
    ScriptedPeer& mal = room.join("Mal", {"--own"});
    CHECK(mal.take("role")["role"] == "owner");
    ScriptedPeer& ada = room.join("Ada");
    CHECK(mal.take("role")["role"].isNull());
    REQUIRE(meet({&ada, &mal}));
    CHECK(mal.names() == QStringList{"Crate"});
}

TEST_CASE("under the rule, a script's undo and redo are about its own steps") {
    Room room(Over::Relay);
    ScriptedPeer& ada = room.join("Ada", {"--own"});
    ScriptedPeer& ben = room.join("Ben");
    ada.edit(R"({"send": "setRule", "rule": "ownUndoOnly", "value": true})");
    ben.add("Mine");
    ada.add("Hers");
    REQUIRE(meet({&ada, &ben}));
    ben.edit(R"({"edit": "undo"})");
    CHECK(ben.names() == QStringList{"Hers"});
    CHECK(ben.edit(R"({"edit": "undo"})")["event"] == "rejected");
    ben.edit(R"({"edit": "redo"})");
    CHECK(ben.names() == QStringList{"Hers", "Mine"});
}

TEST_CASE("removing someone moves the others to a new secret, and one who was away brings their work there") {
    Room room(Over::SealedRelay);
    ScriptedPeer& ada = room.join("Ada", {"--own"});
    ada.add("Crate");
    ScriptedPeer& ben = room.join("Ben");
    ScriptedPeer& cy = room.join("Cy");
    ScriptedPeer& screen = room.join("Screen", {"--watch"});
    ScriptedPeer& dee = room.join("Dee");
    REQUIRE(meet({&ada, &ben, &cy, &dee}));
    const QByteArray removal = aboutPeer(R"({"send": "remove", "to": "PEER"})", ben);
    REQUIRE(isJournalled(room.machineOf("Dee"), "Crate"));
    dee.crash();

    CHECK(ada.edit(removal)["event"] == "sent");
    ada.add("Secret");
    cy.add("Lamp");
    const QString link = cy.take("moved")["room"].toString();
    CHECK(link != room.address());
    CHECK(screen.take("moved")["room"] == link);
    CHECK(ben.take("notice")["topic"] == "removed");
    REQUIRE(meet({&ada, &cy}));
    CHECK(ben.names() == QStringList{"Crate"});

    ScriptedPeer& left = room.join("Dee");
    left.add("Homework");
    REQUIRE(isJournalled(room.machineOf("Dee"), "Homework"));
    left.crash();
    ScriptedPeer back(room.machineOf("Dee"), link, {"--name", "Dee"});
    // The old link leads a member who has followed to the new secret.
    cy.crash();
    ScriptedPeer& cyAgain = room.join("Cy");
    back.take("ready");
    REQUIRE(meet({&ada, &cyAgain, &back}));
    CHECK(ada.names() == QStringList{"Crate", "Homework", "Lamp", "Secret"});
}

TEST_CASE("the others follow two removals in a row") {
    Room room(Over::SealedRelay);
    ScriptedPeer& ada = room.join("Ada", {"--own"});
    ada.add("Crate");
    ScriptedPeer& ben = room.join("Ben");
    ScriptedPeer& cy = room.join("Cy");
    ScriptedPeer& dee = room.join("Dee");
    REQUIRE(meet({&ada, &ben, &cy, &dee}));
    const QByteArray first = aboutPeer(R"({"send": "remove", "to": "PEER"})", ben);
    const QByteArray second = aboutPeer(R"({"send": "remove", "to": "PEER"})", cy);

    CHECK(ada.edit(first)["event"] == "sent");
    CHECK(ada.edit(second)["event"] == "sent");
    ada.add("Secret");
    REQUIRE(meet({&ada, &dee}));
    CHECK(dee.names() == QStringList{"Crate", "Secret"});
    CHECK(cy.names() == QStringList{"Crate"});
}

} // namespace diorama::test
