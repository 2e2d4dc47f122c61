// People who worked apart come back to a room, as scripts see it.
#include "core/store/SceneFile.h"
#include "tests/e2e/Room.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

/// Ada and Ben have built `Crate` and `Tree` together, and both have left.
struct Parted {
    Parted() {
        ScriptedPeer& ada = room.join("Ada");
        ScriptedPeer& ben = room.join("Ben");
        crate = ada.add("Crate");
        tree = ben.add("Tree");
        REQUIRE(meet({&ada, &ben}));
        REQUIRE((ada.stop() == 0 && ben.stop() == 0));
    }

    void alone(const QString& name, const std::function<void(ScriptedPeer&)>& work) {
        ScriptedPeer& peer = room.join(name);
        work(peer);
        REQUIRE(peer.stop() == 0);
    }

    Room room{Over::Relay};
    qint64 crate = 0;
    qint64 tree = 0;
};

QStringList stepsIn(const QJsonObject& history) {
    QStringList steps;
    for (const QJsonValue step : history["steps"].toArray()) {
        steps.append(step["by"].toString() + ": " + step["label"].toString());
    }
    return steps;
}

} // namespace

TEST_CASE_METHOD(Parted, "the early leaver enters first, and gets the others' history exactly as it was") {
    QJsonObject history;
    alone("Ada", [&](ScriptedPeer& ada) {
        ada.add("Well");
        ada.edit(
            lineOf({{"edit", "checkpoint"}, {"step", ada.ask("history")["current"]}, {"title", "Noon"}}));
        ada.add("Cart");
        history = ada.ask("history");
    });
    ScriptedPeer& ben = room.join("Ben");
    REQUIRE(meet({&ben, &room.join("Ada")}));
    CHECK(ben.ask("history") == history);
}

TEST_CASE_METHOD(Parted,
                 "a stranger seeds the room with an old file, and later deletes and the history hold") {
    const QString file = room.machineOf("Cy").path("old.diorama");
    QJsonObject history;
    alone("Ada", [&](ScriptedPeer& ada) {
        ada.ask("save", {{"path", file}});
        ada.edit(lineOf({{"edit", "delete"}, {"keys", QJsonArray{tree}}}));
        ada.edit(renaming(crate, "Barrel"));
        history = ada.ask("history");
    });
    ScriptedPeer& cy = room.join("Cy", {"--open", file});
    REQUIRE(meet({&cy, &room.join("Ada")}));
    CHECK(cy.names() == QStringList{"Barrel"});
    CHECK(cy.ask("history") == history);
}

TEST_CASE_METHOD(Parted, "a conflict says who, and is repeated after a crash until it is dismissed") {
    alone("Ada", [&](ScriptedPeer& ada) { ada.edit(renaming(crate, "Barrel")); });
    alone("Ben", [&](ScriptedPeer& ben) {
        ben.edit(renaming(crate, "Keg"));
        ben.add("Cart");
    });
    ScriptedPeer& ada = room.join("Ada");
    ScriptedPeer& ben = room.join("Ben");
    const QJsonObject merged = ben.take("merged");
    const QJsonObject conflict = merged["conflicts"][0].toObject();
    CHECK((conflict["by"] == "Ada" && conflict["mine"] == "Keg" && conflict["theirs"] == "Barrel"));
    CHECK(contentsOf(merged["recoveryFile"].toString()).contains("Keg"));
    CHECK(stepsIn(ben.ask("history")).sliced(2) == QStringList{"Ada: Rename Barrel", "Ben: Rename Keg",
                                                               "Ben: Add Cart",
                                                               "Ben: Merge offline work on Cart"});
    ben.crash();

    ScriptedPeer& again = room.join("Ben");
    CHECK(again.take("merged") == merged);
    again.send(R"({"send": "dismissConflicts"})");
    again.take("sent");
    REQUIRE(again.stop() == 0);
    CHECK_FALSE(QFile::exists(merged["recoveryFile"].toString()));

    ScriptedPeer& last = room.join("Ben");
    REQUIRE(meet({&ada, &last}));
    CHECK(last.events("merged").isEmpty());
    CHECK(ada.events("merged").isEmpty());
}

TEST_CASE_METHOD(Parted,
                 "an undo says whose step went, the history who undid it, and it can be applied again") {
    ScriptedPeer& ada = room.join("Ada");
    ada.edit(renaming(crate, "Barrel"));
    ScriptedPeer& ben = room.join("Ben");
    const QJsonObject undone = ben.edit(R"({"edit": "undo"})")["undone"].toObject();
    CHECK(undone["by"] == "Ada");
    ben.add("Cart");
    CHECK(ben.ask("history")["steps"].toArray().at(2)["undoneBy"] == "Ben");

    ben.edit(lineOf({{"edit", "reapply"}, {"step", undone["step"]}}));
    REQUIRE(meet({&ada, &ben}));
    CHECK(ada.names() == QStringList{"Barrel", "Cart", "Tree"});
}

TEST_CASE("two projects that share only a room's name are not mixed, and the newcomer's is kept") {
    Room room(Over::Relay);
    ScriptedPeer& earlier = room.join("Ada");
    earlier.add("Castle");
    REQUIRE(earlier.stop() == 0);
    ScriptedPeer& ben = room.join("Ben");
    ben.add("Spaceship");

    ScriptedPeer& ada = room.join("Ada");
    const QJsonObject merged = ada.take("merged");
    CHECK(merged["failure"].toString().contains("another project"));
    CHECK(ada.take("notice")["file"] == merged["recoveryFile"]);
    CHECK(outline(readSceneAlone(merged["recoveryFile"].toString()).value()) == "Castle");
    CHECK(isJournalled(room.machineOf("Ada"), "Castle"));
    REQUIRE(meet({&ada, &ben}));
    CHECK(ben.names() == QStringList{"Spaceship"});

    ada.edit(lineOf({{"edit", "import"}, {"path", merged["recoveryFile"]}}));
    CHECK(ada.names().contains("Castle"));
}

TEST_CASE_METHOD(Parted, "what a newcomer makes while the relay is out of reach merges on another day") {
    room.crashRelay();
    alone("Cy", [](ScriptedPeer& cy) { cy.add("Cart"); });
    room.restartRelay();
    ScriptedPeer& ada = room.join("Ada");
    REQUIRE(meet({&ada, &room.join("Cy")}));
    CHECK(ada.names() == QStringList{"Cart", "Crate", "Tree"});
}

TEST_CASE(
    "a script sets and removes single properties, and a batch that doubles past the limit is rejected") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ada.edit(R"({"edit": "add", "kind": "box", "key": 1, "properties": {"hp": 1, "old": true}})");
    ada.edit(R"({"edit": "set", "keys": [1], "field": "properties", "entry": "a \"b\"", "value": null})");
    ada.edit(R"({"edit": "set", "keys": [1], "field": "properties", "entry": "old"})");
    CHECK(ada.node(1)["properties"] == QJsonObject{{"hp", 1}, {"a \"b\"", QJsonValue()}});
    CHECK(ada.edit(R"({"edit": "set", "keys": [1], "field": "name", "entry": "a", "value": "b"})")["event"] ==
          "rejected");

    QJsonArray parts;
    for (int key = 2; key <= 40; ++key) {
        parts.append(QJsonObject{{"edit", "add"}, {"kind", "group"}, {"key", key}, {"parent", key - 1}});
    }
    for (int key = 40; key >= 1; --key) {
        parts.append(QJsonObject{{"edit", "duplicate"}, {"keys", QJsonArray{key}}});
    }
    CHECK(ada.edit(lineOf({{"edit", "batch"}, {"edits", parts}}))["reason"].toString().contains("at most"));
    CHECK(ada.names().size() == 1);
}

} // namespace diorama::test
