#include "tests/e2e/Room.h"
#include "tests/support/SystemErrors.h"

namespace diorama::test {

TEST_CASE("a bad line gets one rejection that names the cause, and the room goes on") {
    const QList<std::pair<QByteArray, QString>> lines{
        {"add a box", "JSON"},
        {R"({"edit": "add")", "JSON"},
        {"[]", "object"},
        {"{}", "\"edit\""},
        {"{\"edit\": \"add\", \"kind\": \"box\", \"name\": \"T\xFCr\"}", "UTF-8"},
        {QByteArray(100'000, '['), "nested"},
        {R"({"edit": "explode"})", "explode"},
        {R"({"ask": "why"})", "why"},
        {R"({"edit": "add"})", "kind"},
        {R"({"edit": "add", "kind": "teapot"})", "teapot"},
        {R"({"edit": "add", "kind": "box", "key": 1})", "key 1"},
        {R"({"edit": "add", "kind": "box", "key": -1})", "key"},
        {R"({"edit": "add", "kind": "box", "parent": 77})", "77"},
        {R"({"edit": "add", "kind": "box", "colour": "#c84"})", "colour"},
        {R"({"edit": "add", "kind": "box", "position": [1e39, 0, 0]})", "32-bit"},
        {R"({"edit": "add", "kind": "box", "position": [NaN, 0, 0]})", "finite"},
        {R"({"edit": "add", "kind": "box", "name": ")" + QByteArray(1'000'000, 'x') + "\"}", "1000"},
        {R"({"edit": "place", "placements": [{"key": 1, "rotation": [0, 0, 0, 0]}]})", "zero length"},
        {R"({"edit": "place", "placements": [{"key": 1, "postion": [0, 0, 0]}]})", "postion"},
        {R"({"edit": "place", "placements": [{"key": 77, "scale": [1, 1, 1]}]})", "not in the scene"},
        {R"({"edit": "set", "keys": [1], "field": "roughness", "value": 7})", "0 to 1"},
        {R"({"edit": "set", "keys": [1], "field": "range", "value": 7})", "range"},
        {R"({"edit": "set", "keys": 1, "field": "name", "value": ""})", "list"},
        {R"({"edit": "delete", "keys": [77]})", "not in the scene"},
        {R"({"edit": "duplicate", "keys": [77]})", "not in the scene"},
        {R"({"edit": "reparent", "keys": [77], "parent": 1})", "not in the scene"},
        {R"({"edit": "reparent", "keys": [1], "parent": 77})", "77"},
        {R"({"edit": "reparent", "keys": [1], "parent": 2})", "cycle"},
        {R"({"edit": "batch", "edits": [{"edit": "delete", "keys": [1]}, {"edit": "undo"}]})", "undo"},
        {R"({"edit": "redo"})", "nothing to redo"},
        {R"({"edit": "jump", "step": "yesterday"})", "step"},
        {R"({"edit": "open", "path": "missing.diorama"})", "missing.diorama"},
        {R"({"edit": "open", "path": "torn.diorama"})", "torn.diorama, line 2"},
        {R"({"edit": "import", "path": "missing.glb"})", "missing.glb"},
    };
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    writeFile(room.machineOf("Ada").path("torn.diorama"), "{\n\"format\"");
    ScriptedPeer& ada = room.join("Ada");
    ScriptedPeer& ben = room.join("Ben");
    ada.edit(R"({"edit": "add", "key": 1, "kind": "group"})");
    ada.edit(R"({"edit": "add", "key": 2, "kind": "box", "parent": 1})");
    const QJsonObject before = ada.ask("scene");

    for (const auto& [line, cause] : lines) {
        ada.send(line);
        ada.ask("status");
        CAPTURE(line.left(200));
        REQUIRE(ada.events("applied").size() == 2);
        const QString reason = ada.take("rejected")["reason"].toString();
        CAPTURE(reason);
        CHECK(reason.contains(cause));
    }
    CHECK(ada.events("rejected").size() == lines.size());
    CHECK(ada.ask("scene") == before);
    CHECK(meet({&ada, &ben}));
    CHECK(ben.events("rejected").isEmpty());
}

TEST_CASE("an answer repeats its line's id, of any type, and answers come in the order of the lines") {
    Room room;
    room.join("Ben");
    ScriptedPeer& ada = room.join("Ada");
    ada.send(R"({"id": 7, "edit": "add", "key": 1, "kind": "box"})"
             "\n"
             R"({"id": "again", "edit": "add", "key": 1, "kind": "box"})"
             "\n"
             R"({"id": [1.5, null], "edit": "explode"})");
    CHECK(ada.take("applied")["id"] == 7);
    CHECK(ada.take("rejected")["id"] == "again");
    CHECK(ada.take("rejected")["id"] == QJsonArray{1.5, QJsonValue::Null});
}

TEST_CASE("batches nested to any depth are applied or rejected, and throw nobody out") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ScriptedPeer& ben = room.join("Ben");
    QByteArray line = R"({"edit": "add", "kind": "box", "position": [1, 2, 3]})";
    for (int depth = 1; depth <= 40; ++depth) {
        line = R"({"edit": "batch", "edits": [)" + line + "]}";
        ada.send(line);
    }
    REQUIRE(meet({&ada, &ben}));
    CHECK(ada.events("applied").size() >= 20);
    CHECK(ada.events("applied").size() + ada.events("rejected").size() == 40);
    CHECK(ben.events("applied").size() == ada.events("applied").size());
}

TEST_CASE("a save that fails says why") {
    Room room;
    const QJsonObject answer = room.join("Ada").ask("save", {{"path", "nowhere/town.diorama"}});
    CHECK(answer["ok"] == false);
    CHECK(answer["reason"].toString().contains(noSuchFolder()));
}

TEST_CASE("a peer refuses bad usage by name, with exit code 2") {
    const auto [words, cause] = GENERATE(table<QString, QByteArray>({
        {"peer", "one room"},
        {"peer studio --colour", "colour"},
        {"peer studio attic", "one room"},
        {"peer ws://", "link"},
        {"peer studio --open missing.diorama", "missing.diorama"},
    }));
    const Machine machine;
    Program peer("diorama-cli", QProcess::splitCommand(words), &machine);
    CHECK(peer.result() == 2);
    CAPTURE(words, peer.errors());
    CHECK(peer.errors().contains(cause));
    CHECK(peer.readAllStandardOutput().isEmpty());
}

} // namespace diorama::test
