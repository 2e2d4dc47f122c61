// Types, their values and references, as a script has them.
#include "tests/e2e/Room.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace diorama::test {
namespace {

void applyEach(ScriptedPeer& peer, const QByteArrayList& lines) {
    for (const QByteArray& line : lines) {
        const QJsonObject answer = peer.edit(line);
        CAPTURE(line, answer);
        REQUIRE(answer["event"] == "applied");
    }
}

void addOrc(ScriptedPeer& peer) {
    applyEach(peer, {R"({"edit": "add", "kind": "box", "key": 1, "name": "Door"})",
                     R"({"edit": "add", "kind": "type", "key": 20, "name": "Enemy", "fields": {)"
                     R"("health": {"type": "integer", "default": 100, "min": 0}, "guards": {"type": "node"},)"
                     R"("mood": {"type": "choice", "choices": ["calm", "mad"]}}})",
                     R"({"edit": "add", "kind": "marker", "key": 2, "type": 20,)"
                     R"("properties": {"health": 30, "mood": "mad", "guards": {"node": 1}}})"});
}

QByteArray valuesOfOrc(ScriptedPeer& peer) {
    return QJsonDocument(peer.node(2)["properties"].toObject()).toJson(QJsonDocument::Compact);
}

} // namespace

TEST_CASE("a script's bad type or value is rejected, and changes nothing") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addOrc(ada);
    const QString digest = ada.ask("status")["digest"].toString();
    for (const char* line :
         {R"({"edit": "add", "kind": "type", "fields": {"a": {"type": "vector"}}})",
          R"({"edit": "add", "kind": "type", "fields": {"a": {"type": "integer", "min": 1, "default": 0}}})",
          R"({"edit": "add", "kind": "marker", "type": 1})",
          R"({"edit": "add", "kind": "marker", "type": 20, "properties": {"health": "much"}})",
          R"({"edit": "set", "keys": [2], "field": "properties", "entry": "health", "value": -1})",
          R"({"edit": "set", "keys": [2], "field": "properties", "entry": "mood", "value": "sad"})",
          R"({"edit": "set", "keys": [2], "field": "properties", "entry": "guards", "value": "Door"})",
          R"({"edit": "set", "keys": [1], "field": "collision", "value": "soft"})",
          R"({"edit": "renameField", "type": 20, "field": "health", "name": "mood"})",
          R"({"edit": "renameField", "type": 20, "field": "health", "name": ""})",
          R"({"edit": "renameChoice", "type": 20, "field": "mood", "choice": "mad", "name": "calm"})",
          R"({"edit": "deleteType", "type": 1})"}) {
        CAPTURE(line);
        const QJsonObject answer = ada.edit(line);
        CHECK(answer["event"] == "rejected");
        CHECK_FALSE(answer["reason"].toString().isEmpty());
    }
    CHECK(ada.ask("status")["digest"] == digest);
}

TEST_CASE("a script renames a type's field and choice, and sees values under their present names") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addOrc(ada);
    applyEach(ada,
              {R"({"edit": "renameField", "type": 20, "field": "health", "name": "life"})",
               R"({"edit": "renameChoice", "type": 20, "field": "mood", "choice": "mad", "name": "angry"})",
               R"({"edit": "set", "keys": [2], "field": "properties", "entry": "life", "value": 7})"});
    CHECK(valuesOfOrc(ada) == R"({"guards":{"node":1},"life":7,"mood":"angry"})");

    applyEach(ada, {R"({"edit": "deleteType", "type": 20})"});
    CHECK_FALSE(ada.node(2).contains("type"));
    CHECK(valuesOfOrc(ada) == R"({"guards":{"node":1},"life":7,"mood":"angry"})");
}

TEST_CASE("a script that sets a field by present names keeps what was renamed, and its values") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addOrc(ada);
    applyEach(
        ada,
        {R"({"edit": "renameField", "type": 20, "field": "health", "name": "life"})",
         R"({"edit": "renameChoice", "type": 20, "field": "mood", "choice": "mad", "name": "angry"})",
         R"({"edit": "set", "keys": [20], "field": "fields", "entry": "health", "value": {"type": "text"}})",
         (R"({"edit": "set", "keys": [20], "field": "fields", "entry": "mood",)"
          R"("value": {"type": "choice", "choices": ["mad", "calm", "angry"], "default": "angry"}})"),
         R"({"edit": "set", "keys": [2], "field": "properties", "entry": "health", "value": "fine"})"});
    CHECK(valuesOfOrc(ada) == R"({"guards":{"node":1},"health":"fine","life":30,"mood":"angry"})");
    CHECK(ada.ask("problems")["problems"].toArray().isEmpty());

    applyEach(ada,
              {R"({"edit": "set", "keys": [2], "field": "properties", "entry": "mood", "value": "mad"})"});
    CHECK(ada.node(2)["properties"].toObject()["mood"] == "mad");
}

TEST_CASE("a type goes to another scene in a library file") {
    const QTemporaryDir folder;
    const QByteArray path = folder.filePath("Enemy.diorama").toUtf8();
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addOrc(ada);
    applyEach(ada, {R"({"edit": "saveToLibrary", "key": 20, "path": ")" + path + "\"}"});

    Room other;
    ScriptedPeer& ben = other.join("Ben");
    applyEach(ben, {R"({"edit": "add", "kind": "box", "key": 20})",
                    R"({"edit": "import", "path": ")" + path + "\"}"});
    const QJsonObject scene = ben.ask("scene");
    const QJsonObject type = scene["resources"][0].toObject();
    CHECK(type["fields"]["health"]["default"] == 100);
    const QJsonArray nodes = scene["nodes"].toArray();
    CHECK(std::count_if(nodes.begin(), nodes.end(), [&](const QJsonValue& node) {
              return node["kind"] == "marker" && node["type"] == type["key"];
          }) == 1);
}

} // namespace diorama::test
