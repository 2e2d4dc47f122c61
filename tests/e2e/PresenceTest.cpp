// Watching, and what scripts say and hear beside the turns.
#include "tests/e2e/Room.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace diorama::test {
namespace {

Program startExample(const QString& name, const QStringList& arguments, Machine& machine) {
    const QString programs = qEnvironmentVariable("DIORAMA_PROGRAMS", QCoreApplication::applicationDirPath());
    machine.environment.insert("PATH", QDir(programs).absolutePath() + ':' + qEnvironmentVariable("PATH"));
    return {QDir(DIORAMA_EXAMPLES).filePath(name), arguments, &machine};
}

int meshNodesIn(const QString& path) {
    Program info("diorama-cli", {"info", path, "--json"});
    info.result();
    return QJsonDocument::fromJson(info.readAll())["meshNodes"].toInt(-1);
}

} // namespace

TEST_CASE("a scripted watcher hears every Edit, is not waited for, and edits once it is a member") {
    Room room(GENERATE(Over::LocalSockets, Over::SealedRelay));
    ScriptedPeer& ada = room.join("Ada");
    ada.add("Before");
    ScriptedPeer& pupil = room.start("Pupil", {"--watch"});
    CHECK(pupil.take("ready")["nodes"] == 1);
    CHECK(ada.take("presence")["watching"] == true);
    CHECK(pupil.edit(R"({"edit": "add", "kind": "box"})")["reason"] == "you are only watching");

    pupil.freeze();
    ada.add("Meanwhile");
    const QJsonObject status = ada.ask("status");
    CHECK((status["members"] == 1 && status["watchers"] == 1));
    pupil.thaw();
    CHECK(pupil.take("applied")["by"] == "Ada");
    CHECK(pupil.ask("status")["digest"] == status["digest"]);

    CHECK(pupil.edit(R"({"send": "role", "watching": false})")["event"] == "sent");
    pupil.add("Mine");
    CHECK(meet({&ada, &pupil}));
    CHECK(ada.names() == QStringList{"Before", "Meanwhile", "Mine"});
}

TEST_CASE("scripts share a board, and send each other presence, nav and cmd") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    ScriptedPeer& ada = room.join("Ada");
    ada.send(R"({"send": "board", "key": "ti\"tle", "value": {"text": "Hafen"}})");
    const QJsonObject entry{{"key", "ti\"tle"}, {"value", QJsonObject{{"text", "Hafen"}}}};
    CHECK(ada.ask("board")["entries"] == QJsonArray{entry});

    ScriptedPeer& ben = room.join("Ben");
    CHECK(ben.take("boardChanged")["value"] == entry["value"]);
    REQUIRE(meet({&ada, &ben}));
    const QJsonValue digest = ben.ask("status").value("digest");

    ada.send(R"({"send": "presence", "selection": [7], "dragging": [7], "motion": {"offset": [1, 0, 0]}})");
    QJsonObject presence;
    while (!presence.contains("dragging")) {
        presence = ben.take("presence");
    }
    CHECK((presence["name"] == "Ada" && presence["selection"] == QJsonArray{7}));
    CHECK(presence["motion"] == QJsonObject{{"offset", QJsonArray{1, 0, 0}}});
    CHECK(ben.ask("people")["people"].toArray().first()["peer"] == presence["peer"]);

    ada.send(R"({"send": "nav", "target": [1, 2, 3], "distance": 4})");
    const QJsonObject nav = ben.take("nav");
    CHECK((nav["by"] == "Ada" && nav["target"] == QJsonArray{1, 2, 3} && nav["distance"] == 4));
    ben.send(R"({"send": "cmd", "name": "ring", "arguments": [2], "to": ")" +
             nav["peer"].toString().toUtf8() + "\"}");
    const QJsonObject command = ada.take("cmd");
    CHECK((command["by"] == "Ben" && command["name"] == "ring" && command["arguments"] == QJsonArray{2}));
    CHECK(ben.ask("status")["digest"] == digest);

    ada.crash();
    CHECK(ben.take("gone")["by"] == "Ada");
}

TEST_CASE("a malformed message is rejected, and the peer goes on") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    for (const QByteArray& line : QByteArrayList{
             R"({"send": "postcard"})",
             R"({"send": "board", "key": "", "value": 1})",
             R"({"send": "board", "key": "a"})",
             R"({"send": "board", "key": "a", "value": ")" + QByteArray(5000, 'a') + "\"}",
             R"({"send": "nav", "target": [1, 2]})",
             R"({"send": "nav", "target": [0, 0, 0], "rotation": [0, 0, 0, 0]})",
             R"({"send": "cmd", "name": "ring", "to": "00000000000000aa"})",
             R"({"send": "presence", "selection": "all"})",
             R"({"send": "role"})",
         }) {
        CAPTURE(line);
        CHECK(ada.edit(line)["event"] == "rejected");
    }
    CHECK(ada.ask("board")["entries"] == QJsonArray());
}

TEST_CASE("the examples build a staircase in a live room, and export each change", "[posix]") {
    Room room(Over::Relay);
    ScriptedPeer& ada = room.join("Ada");
    writeFile(room.machineOf("Ada").path("sail.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    REQUIRE(ada.edit(R"({"edit": "import", "path": "sail.obj"})")["event"] == "applied");

    Machine& server = room.machineOf("Server");
    const Program exporter = startExample("export_on_change.py", {room.address(), "out.glb"}, server);
    CHECK(eventually([&] { return meshNodesIn(server.path("out.glb")) == 1; }));

    CHECK(startExample("staircase.py", {room.address()}, room.machineOf("Carpenter")).result() == 0);
    CHECK(ada.names().filter("Step").size() == 16);
    CHECK(eventually([&] { return meshNodesIn(server.path("out.glb")) == 18; }));

    ada.edit(R"({"edit": "undo"})");
    CHECK(eventually([&] { return meshNodesIn(server.path("out.glb")) == 1; }));
}

} // namespace diorama::test
