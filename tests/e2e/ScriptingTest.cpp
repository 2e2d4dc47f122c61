// Every line that a script may send to `diorama-cli peer`, and every event that comes back.
#include "tests/e2e/Room.h"

#include <QDateTime>

namespace diorama::test {

TEST_CASE("each kind of Edit reaches another member, and both save the same bytes") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay, Over::SealedRelay));
    ScriptedPeer& ada = room.start("Ada");
    CHECK(ada.take("ready")["nodes"] == 0);
    ScriptedPeer& ben = room.join("Ben");
    const auto keysOf = [&](const QByteArray& line) {
        QJsonObject mine = ada.edit(line);
        CAPTURE(line, mine);
        REQUIRE(mine["mine"] == true);
        QJsonObject theirs = ben.take("applied");
        CHECK(line.contains('"' + theirs["edit"].toString().toUtf8() + '"'));
        CHECK((theirs["by"] == "Ada" && theirs["mine"] == false && !theirs.contains("id")));
        CHECK(theirs["keys"] == mine["keys"]);
        return mine.value("keys");
    };

    CHECK(
        keysOf(
            R"({"edit": "add", "key": 1, "kind": "box", "name": "Crate", "parent": null, "position": [0, 1, 0]})") ==
        QJsonArray{1});
    keysOf(R"({"edit": "add", "key": 2, "kind": "spotLight", "coneAngle": 30, "position": [6, 1, 0]})");
    keysOf(
        R"({"edit": "place", "placements": [{"key": 1, "position": [2, 1, 0], "rotation": [0, 0, 0, 5]}]})");
    keysOf(R"({"edit": "place", "placements": [{"key": 1, "scale": [2, 2, 2]}]})");
    keysOf(R"({"edit": "set", "keys": [1], "field": "name", "value": "Große Kiste"})");
    CHECK(keysOf(R"({"edit": "set", "keys": [2, 1], "field": "color", "value": "#CC8844"})") ==
          QJsonArray{2, 1});
    keysOf(R"({"edit": "reparent", "keys": [2], "parent": 1})");
    const QJsonArray copies = keysOf(R"({"edit": "duplicate", "keys": [1]})").toArray();

    QJsonObject crate = ben.node(1);
    CHECK((crate["kind"] == "box" && crate["name"] == "Große Kiste" && crate["parent"].isNull()));
    CHECK(crate["position"] == QJsonArray{2, 1, 0});
    CHECK(crate["rotation"] == QJsonArray{0, 0, 0, 1});
    CHECK(crate["color"] == "#cc8844");
    QJsonObject lamp = ben.node(2);
    CHECK((lamp["parent"] == 1 && lamp["coneAngle"] == 30));
    CHECK(lamp["position"] == QJsonArray{2, 0, 0});
    REQUIRE(copies.size() == 2);
    CHECK(ben.node(copies[1].toInteger())["parent"] == copies[0]);

    keysOf(R"({"edit": "delete", "keys": [1]})");
    CHECK(ben.ask("status")["nodes"] == 2);
    keysOf(R"({"edit": "undo"})");
    CHECK(ben.ask("status")["nodes"] == 4);
    keysOf(R"({"edit": "redo"})");
    keysOf(R"({"edit": "batch", "edits": []})");

    CHECK(ada.ask("save", {{"path", "a.diorama"}})["ok"] == true);
    CHECK(ben.ask("save", {{"path", "b.diorama"}})["ok"] == true);
    const QByteArray saved = contentsOf(room.machineOf("Ada").path("a.diorama"));
    CHECK(saved.contains("Große Kiste 2"));
    CHECK(saved == contentsOf(room.machineOf("Ben").path("b.diorama")));
}

TEST_CASE("an add takes every kind, and gets a fresh key") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    for (const char* kind : {"group", "box", "sphere", "cylinder", "cone", "torus", "plane", "pointLight",
                             "spotLight", "directionalLight", "camera"}) {
        const QJsonObject applied = ada.edit(R"({"edit": "add", "kind": ")" + QByteArray(kind) + "\"}");
        CHECK(ada.node(applied["keys"][0].toInteger())["kind"] == kind);
    }
    CHECK(ada.ask("status")["nodes"] == 11);
}

TEST_CASE("a batch is one step and one event, and its parts build on each other") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ada.edit(
        R"({"edit": "batch", "edits": [{"edit": "add", "key": 1, "kind": "group", "position": [5, 0, 0]},)"
        R"({"edit": "add", "key": 2, "kind": "box"}, {"edit": "reparent", "keys": [2], "parent": 1},)"
        R"({"edit": "duplicate", "keys": [2]}]})");
    CHECK(ada.node(2)["position"] == QJsonArray{-5, 0, 0});
    CHECK(ada.ask("status")["nodes"] == 3);
    CHECK(ada.ask("history")["steps"].toArray().size() == 1);
    CHECK(ada.events("applied").size() == 1);
}

TEST_CASE("a latecomer has the history, and can undo, branch, jump, name and revert in it") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    ScriptedPeer& ada = room.join("Ada");
    ada.add("Crate");
    ada.add("Tree");
    ScriptedPeer& ben = room.start("Ben");
    CHECK(ben.take("ready")["nodes"] == 2);
    ben.edit(R"({"edit": "undo"})");
    ben.add("Well");
    REQUIRE(meet({&ada, &ben}));

    const QJsonObject history = ada.ask("history");
    const QJsonValue steps = history["steps"];
    CHECK(history == ben.ask("history"));
    CHECK(steps[0]["parent"].isNull());
    CHECK((steps[1]["by"] == "Ada" && steps[1]["label"] == "Add Tree" &&
           steps[1]["parent"] == steps[0]["step"]));
    CHECK((steps[2]["by"] == "Ben" && steps[2]["parent"] == steps[0]["step"]));
    CHECK(history["current"] == steps[2]["step"]);

    ben.edit(R"({"edit": "jump", "step": ")" + steps[1]["step"].toString().toUtf8() + "\"}");
    REQUIRE(meet({&ada, &ben}));
    CHECK(ada.names() == QStringList{"Crate", "Tree"});

    const QByteArray first = steps[0]["step"].toString().toUtf8();
    ada.edit(R"({"edit": "checkpoint", "title": "Before lunch", "step": ")" + first + "\"}");
    ada.edit(R"({"edit": "revert", "step": ")" + first + "\"}");
    REQUIRE(meet({&ada, &ben}));
    CHECK(ben.names() == QStringList{"Tree"});
    CHECK(ben.ask("history").value("steps")[0]["checkpoint"] == "Before lunch");
}

TEST_CASE("a script's steps, notes and replies are signed and dated") {
    Room room(Over::LocalSockets);
    ScriptedPeer& ada = room.join("Ada");
    const QDateTime before = QDateTime::currentDateTimeUtc().addSecs(-1);
    const auto isRecent = [&](const QJsonValue& time) {
        const QDateTime read = QDateTime::fromString(time.toString(), Qt::ISODate);
        return time.toString().endsWith(u'Z') && read >= before && read <= QDateTime::currentDateTimeUtc();
    };
    ada.edit(R"({"edit": "add", "kind": "note", "key": 7, "text": "Too low"})");
    ada.edit(R"({"edit": "add", "kind": "note", "key": 8, "text": "Gap", "author": "Linter"})");
    ada.edit(R"({"edit": "reply", "key": 7, "text": "Raised"})");
    CHECK(ada.edit(R"({"edit": "reply", "key": 7, "text": " "})")["event"] == "rejected");
    CHECK(ada.edit(R"({"edit": "reply", "key": 9, "text": "Where?"})")["event"] == "rejected");

    const QJsonObject note = ada.node(7);
    const QJsonObject replies = note["replies"].toObject();
    REQUIRE(replies.size() == 1);
    const QJsonObject reply = replies.begin()->toObject();
    CHECK((note["author"] == "Ada" && note["person"].toString().size() == 16 && isRecent(note["time"])));
    CHECK((reply["by"] == "Ada" && reply["person"] == note["person"] && reply["text"] == "Raised"));
    CHECK(isRecent(reply["time"]));
    CHECK(ada.node(8)["author"] == "Linter");
    const QJsonValue steps = ada.ask("history").value("steps");
    CHECK(steps[2]["label"] == "Reply to Note");
    CHECK(isRecent(steps[2]["time"]));
}

TEST_CASE("five quick undos take back five steps, and a question waits for the lines before it") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    room.join("Ben");
    ScriptedPeer& ada = room.start("Ada");
    ada.write(QByteArray("{\"edit\": \"add\", \"kind\": \"box\"}\n").repeated(8));
    ada.write(QByteArray("{\"edit\": \"undo\"}\n").repeated(5));
    CHECK(ada.ask("status")["nodes"] == 3);
    CHECK(ada.events("applied").size() == 13);
}

TEST_CASE("a file seeds an empty room, never replaces a scene, and can be opened for everyone") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    for (const auto& [person, node] : {std::pair("Ada", "Town"), {"Ben", "Field"}}) {
        writeFile(room.machineOf(person).path(QString(node) + ".diorama"),
                  R"({"format": "diorama", "version": 1, "nodes": [{"key": 1, "kind": "box", "name": ")" +
                      QByteArray(node) + "\"}]}");
    }
    ScriptedPeer& ada = room.start("Ada", {"--open", "Town.diorama"});
    CHECK(ada.take("ready")["nodes"] == 1);
    ScriptedPeer& ben = room.join("Ben", {"--open", "Field.diorama"});
    CHECK(ben.names() == QStringList{"Town"});

    ben.edit(R"({"edit": "open", "path": "Field.diorama"})");
    CHECK(ada.take("applied")["edit"] == "open");
    CHECK(ada.names() == QStringList{"Field"});
    ada.edit(R"({"edit": "undo"})");
    REQUIRE(meet({&ada, &ben}));
    CHECK(ben.names() == QStringList{"Town"});
}

TEST_CASE("members are announced as they come and go") {
    const Over channel = GENERATE(Over::LocalSockets, Over::Relay);
    Room room(channel);
    ScriptedPeer& ada = room.join("Ada");
    ScriptedPeer& ben = room.join("Bén <b>");
    const auto announces = [&](const QJsonArray& names) {
        return eventually([&] {
            const QList<QJsonObject> events = ada.events("members");
            return !events.isEmpty() && events.last()["names"] == names &&
                   events.last()["members"].toInteger() == names.size();
        });
    };
    CHECK(announces({"Ada", "Bén <b>"}));
    CHECK(ben.ask("status")["link"] == (channel == Over::Relay ? "connected" : "local"));
    CHECK(ben.stop() == 0);
    CHECK(announces({"Ada"}));
    CHECK(ada.events("ready").size() == 1);
    CHECK(ada.errors() + ben.errors() == "");
}

TEST_CASE("at the end of its input a peer finishes its Edits and exits, unless it stays") {
    Room room(GENERATE(Over::LocalSockets, Over::Relay));
    ScriptedPeer& home = room.join("Home", {"--stay"});
    home.closeWriteChannel();
    ScriptedPeer& ada = room.start("Ada");
    // As Windows saves a script: a byte-order mark, its own line ends, and none after the last line.
    ada.write("\xEF\xBB\xBF" +
              QByteArray("{\"edit\": \"add\", \"kind\": \"box\"}\r\n").repeated(200).trimmed());
    ada.closeWriteChannel();
    CHECK(ada.result() == 0);
    CHECK(ada.events("applied").size() == 200);

    CHECK(room.start("Ben").take("ready")["nodes"] == 200);
    CHECK(home.stop() == 0);
    CHECK(home.events("applied").size() == 200);
}

} // namespace diorama::test
