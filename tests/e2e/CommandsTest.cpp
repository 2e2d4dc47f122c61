// The commands of the Object menu, as a script gives them.
#include "tests/e2e/Room.h"

#include <QDir>

namespace diorama::test {
namespace {

/// Keys 1, 2 and 3, at 0, 2 and 10 along X.
void addThreeBoxes(ScriptedPeer& peer) {
    peer.edit(R"({"edit": "add", "kind": "box", "key": 1, "name": "A"})");
    peer.edit(R"({"edit": "add", "kind": "box", "key": 2, "name": "B", "position": [2, 5, 0]})");
    peer.edit(R"({"edit": "add", "kind": "box", "key": 3, "name": "C", "position": [10, 1, 0]})");
}

QJsonValue positionOf(ScriptedPeer& peer, qint64 key) {
    return peer.node(key)["position"];
}

qint64 firstKeyOf(const QJsonObject& applied) {
    CAPTURE(applied);
    REQUIRE(applied["event"] == "applied");
    return applied["keys"][0].toInteger();
}

/// An OBJ file with a triangle of each name.
QByteArray trianglesNamed(const QByteArrayList& names) {
    QByteArray text;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QByteArray z = QByteArray::number(index);
        text += "o " + names[index] + "\nv 0 0 " + z + "\nv 1 0 " + z + "\nv 0 1 " + z + "\nf -3 -2 -1\n";
    }
    return text;
}

} // namespace

TEST_CASE("a script groups and ungroups, and everyone hears it by that name") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addThreeBoxes(ada);
    ScriptedPeer& ben = room.join("Ben");

    const QJsonObject applied = ada.edit(R"({"edit": "group", "keys": [1, 2]})");
    const qint64 group = firstKeyOf(applied);
    CHECK(applied["edit"] == "group");
    CHECK(ada.node(group)["kind"] == "group");
    CHECK(positionOf(ada, group) == QJsonArray{1, -0.5, 0});
    CHECK(ada.node(2)["parent"] == group);
    const QJsonObject heard = ben.take("applied");
    CHECK(heard["edit"] == "group");
    CHECK(firstKeyOf(heard) == group);

    ada.edit(lineOf({{"edit", "ungroup"}, {"keys", QJsonArray{group}}}));
    CHECK(ada.names() == QStringList{"A", "B", "C"});
    CHECK(positionOf(ada, 2) == QJsonArray{2, 5, 0});
    CHECK(ada.events("notice").isEmpty());
}

TEST_CASE("a script moves one face of a shape, however often it names the shape") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addThreeBoxes(ada);
    ada.edit(R"({"edit": "moveFace", "keys": [2, 2], "face": "back", "distance": 3})");
    CHECK(ada.node(2)["size"] == QJsonArray{1, 1, 4});
    CHECK(ada.node(2)["centre"] == QJsonArray{0, 0, -1.5});
    CHECK(positionOf(ada, 2) == QJsonArray{2, 5, 0});
}

TEST_CASE("each command that moves nodes is one line and one step") {
    const QList<std::pair<QByteArray, QJsonArray>> linesAndPlacesOfB{
        {R"({"edit": "align", "keys": [1, 2], "axis": "y", "side": "min"})", {2, 0, 0}},
        {R"({"edit": "align", "keys": [2, 3], "axis": "x", "side": "centre"})", {6, 5, 0}},
        {R"({"edit": "align", "keys": [2, 3], "axis": "x", "side": "max"})", {10, 5, 0}},
        {R"({"edit": "distribute", "keys": [1, 2, 3], "axis": "x"})", {5, 5, 0}},
        {R"({"edit": "mirror", "keys": [1, 2, 3], "axis": "x"})", {8, 5, 0}},
        {R"({"edit": "drop", "keys": [2]})", {2, 0.5, 0}},
        {R"({"edit": "nudge", "keys": [2, 77], "offset": [0.1, 0, -1]})", {2.1, 5, -1}},
        {R"({"edit": "turn", "keys": [2, 3], "degrees": -90})", {6, 5, -4}},
        {R"({"edit": "turn", "keys": [2, 3], "degrees": 90, "axis": "z"})", {4, -1, 0}},
        {R"({"edit": "turn", "keys": [2, 3], "degrees": 90, "ownOrigins": true})", {2, 5, 0}},
    };
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addThreeBoxes(ada);
    const QJsonValue before = ada.ask("scene")["nodes"];
    for (const auto& [line, place] : linesAndPlacesOfB) {
        CAPTURE(line);
        CHECK(line.contains(ada.edit(line)["edit"].toString("none").toUtf8()));
        CHECK(positionOf(ada, 2) == place);
        ada.edit(R"({"edit": "undo"})");
        CHECK(ada.ask("scene")["nodes"] == before);
    }
}

TEST_CASE("a script settles objects on each other in one step") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ada.edit(R"({"edit": "add", "kind": "box", "key": 1, "position": [0, 2, 0]})");
    ada.edit(R"({"edit": "add", "kind": "box", "key": 2, "position": [0, 5, 0]})");
    CHECK(ada.edit(R"({"edit": "settle", "keys": [1, 2]})")["edit"] == "settle");
    CHECK(positionOf(ada, 2)[1].toDouble() == Approx(1.5).margin(0.002));
    CHECK(ada.ask("history")["steps"].toArray().size() == 3);
}

TEST_CASE("commands in a batch see the parts before them") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    const QJsonObject applied =
        ada.edit(R"({"edit": "batch", "edits": [)"
                 R"({"edit": "add", "kind": "box", "key": 1, "name": "Post", "position": [0, 7, 0]},)"
                 R"({"edit": "drop", "keys": [1]},)"
                 R"({"edit": "group", "keys": [1], "key": 5, "name": "Fence"},)"
                 R"({"edit": "array", "keys": [1], "counts": [3, 1, 1], "spacing": [2, 0, 0]},)"
                 R"({"edit": "lock", "keys": [5]}, {"edit": "hide", "keys": [5]}]})");
    REQUIRE(applied["edit"] == "batch");
    CHECK(ada.names() == QStringList{"Fence", "Post", "Post 2", "Post 3"});
    CHECK(positionOf(ada, applied["keys"][3].toInteger()) == QJsonArray{4, 0.5, 0});
    CHECK(ada.ask("history")["steps"].toArray().size() == 1);
    CHECK(ada.node(5)["locked"] == true);
    CHECK(ada.node(5)["visible"] == false);

    CHECK(firstKeyOf(ada.edit(R"({"edit": "showAll"})")) == 5);
    CHECK(firstKeyOf(ada.edit(R"({"edit": "unlockAll"})")) == 5);
    CHECK(ada.node(5)["locked"] == false);
    CHECK(ada.node(5)["visible"] == true);
    CHECK(ada.edit(R"({"edit": "showAll"})")["keys"] == QJsonArray());
}

TEST_CASE("a script is told when a node cannot keep its shape") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ada.edit(R"({"edit": "add", "kind": "group", "key": 1, "scale": [3, 1, 1], "rotation": [0, 1, 0, 4]})");
    ada.edit(R"({"edit": "add", "kind": "box", "key": 2, "parent": 1, "rotation": [0, 1, 0, 2]})");
    ada.edit(R"({"edit": "add", "kind": "box", "key": 3})");
    qsizetype told = 0;
    for (const QByteArray line :
         {R"({"edit": "reparent", "keys": [2], "parent": null})", R"({"edit": "group", "keys": [2, 3]})",
          R"({"edit": "ungroup", "keys": [1]})", R"({"edit": "mirror", "keys": [2], "axis": "x"})",
          R"({"edit": "batch", "edits": [{"edit": "ungroup", "keys": [1]}]})"}) {
        CAPTURE(line);
        REQUIRE(ada.edit(line)["event"] == "applied");
        REQUIRE(ada.events("notice").size() == ++told);
        const QJsonObject notice = ada.take("notice");
        CHECK(notice["topic"] == "shape");
        CHECK(notice["keys"] == QJsonArray{2});
        ada.edit(R"({"edit": "undo"})");
    }
    CHECK(ada.edit(R"({"edit": "reparent", "keys": [1], "parent": 2})")["event"] == "rejected");
    CHECK(ada.events("notice").size() == told);
}

TEST_CASE("a script drops onto a model's triangles, replaces a shape and textures it") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    writeFile(room.machineOf("Ada").path("ramp.obj"), "v 0 0 -2\nv 0 0 2\nv 4 4 2\nv 4 4 -2\nf 1 2 3 4\n");
    writeFile(
        room.machineOf("Ada").path("sail.png"),
        contentsOf(DIORAMA_SAMPLES "/sail.assets/062c42154780d826c8a19b2a77374837ca618a9e049c4bab.png"));
    addThreeBoxes(ada);
    CHECK(ada.edit(R"({"edit": "replace", "keys": [1], "path": "ramp.obj"})")["edit"] == "replace");
    CHECK(ada.node(1)["kind"] == "mesh");
    CHECK(ada.node(1)["name"] == "A");

    // The ramp is 2.45 high under the box's highest ray.
    ada.edit(R"({"edit": "drop", "keys": [2]})");
    CHECK(positionOf(ada, 2) == QJsonArray{2, 2.95, 0});

    CHECK(firstKeyOf(ada.edit(R"({"edit": "texture", "keys": [3], "path": "sail.png"})")) == 3);
    CHECK(ada.node(3)["color"] == "#ffffff");
    CHECK(!ada.node(3)["texture"].toString().isEmpty());
}

TEST_CASE("a script reloads a model, and hears of a conflict") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    const Machine& machine = room.machineOf("Ada");
    writeFile(machine.path("ship.obj"), trianglesNamed({"Jib", "Main", "Mizzen"}));
    const qint64 mizzen = ada.edit(R"({"edit": "import", "path": "ship.obj"})")["keys"][3].toInteger();
    REQUIRE(ada.node(mizzen)["name"] == "Mizzen");
    CHECK(ada.edit(R"({"edit": "reload"})")["keys"] == QJsonArray());
    ada.edit(
        lineOf({{"edit", "set"}, {"keys", QJsonArray{mizzen}}, {"field", "color"}, {"value", "#ff0000"}}));

    REQUIRE(QFile::remove(machine.path("ship.obj")));
    CHECK(ada.edit(R"({"edit": "reload"})")["reason"].toString().contains("ship.obj"));
    REQUIRE(QDir().mkpath(machine.path("new")));
    writeFile(machine.path("new/ship.obj"), trianglesNamed({"Jib", "Main"}));
    CHECK(ada.edit(R"({"edit": "reload", "folder": "new"})")["edit"] == "reload");
    const QJsonObject notice =
        ada.takeFirst("a conflict", [](const QJsonObject& event) { return event["topic"] == "conflict"; });
    CHECK(notice["keys"] == QJsonArray{mizzen});
    CHECK(notice["text"].toString().contains("no longer in the file"));
}

TEST_CASE("a batch with several duplicates still sees what its earlier parts imported") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    writeFile(room.machineOf("Ada").path("ship.obj"), trianglesNamed({"Jib"}));
    firstKeyOf(ada.edit(
        R"({"edit": "batch", "edits": [{"edit": "add", "kind": "group", "key": 1}, )"
        R"({"edit": "import", "path": "ship.obj", "parent": 1}, {"edit": "duplicate", "keys": [1]}, )"
        R"({"edit": "duplicate", "keys": [1]}, {"edit": "reload"}]})"));
    CHECK(ada.names().size() == 6);
}

TEST_CASE("a bad command is rejected with its cause, and changes nothing") {
    const QList<std::pair<QByteArray, QString>> lines{
        {R"({"edit": "group"})", "keys"},
        {R"({"edit": "group", "keys": []})", "at least 1"},
        {R"({"edit": "group", "keys": [77]})", "not in the scene"},
        {R"({"edit": "group", "keys": [9007199254740991]})", "at least 1"},
        {R"({"edit": "group", "keys": [1], "key": 1})", "key 1"},
        {R"({"edit": "group", "keys": [1], "name": 5})", "name"},
        {R"({"edit": "group", "keys": [1], "nmae": "Pair"})", "nmae"},
        {R"({"edit": "ungroup", "keys": [1]})", "a group"},
        {R"({"edit": "align", "keys": [1], "axis": "x", "side": "min"})", "at least 2"},
        {R"({"edit": "align", "keys": [1, 2], "axis": "x", "side": "left"})", "min, centre, max"},
        {R"({"edit": "distribute", "keys": [1, 2], "axis": "x"})", "at least 3"},
        {R"({"edit": "mirror", "keys": [1], "axis": 0})", "x, y, z"},
        {R"({"edit": "turn", "keys": [1]})", "degrees"},
        {R"({"edit": "moveFace", "keys": [4], "face": "top", "distance": 1})", "a shape"},
        {R"({"edit": "moveFace", "keys": [1], "face": "top", "distance": 1e300})", "distance"},
        {R"({"edit": "nudge", "keys": [1], "offset": [1, 2]})", "three numbers"},
        {R"({"edit": "nudge", "keys": [1], "offset": [1e300, 0, 0]})", "three numbers"},
        {R"({"edit": "nudge", "keys": [5], "offset": [1e9, 0, 0]})", "finite"},
        {R"({"edit": "array", "keys": [1], "counts": [0, 1, 1], "spacing": [1, 1, 1]})", "1 or more"},
        {R"({"edit": "array", "keys": [1], "counts": [1e30, 1, 1], "spacing": [1, 1, 1]})", "at most"},
        {R"({"edit": "replace", "keys": [4], "path": "missing.glb"})", "a shape or a model"},
        {R"({"edit": "replace", "keys": [1], "path": "missing.glb"})", "missing.glb"},
        {R"({"edit": "texture", "keys": [1], "path": "words.png"})", "not a PNG, JPEG"},
        {R"({"edit": "reload"})", "imported"},
        {R"({"edit": "showAll", "keys": [1]})", "keys"},
        {R"({"edit": "batch", "edits": [{"edit": "reparent", "keys": [4], "parent": 5}, {"edit": "drop", "keys": [5]}]})",
         "cycle"},
    };
    Room room;
    writeFile(room.machineOf("Ada").path("words.png"), "no picture");
    ScriptedPeer& ada = room.join("Ada");
    addThreeBoxes(ada);
    ada.edit(R"({"edit": "add", "kind": "group", "key": 4, "scale": [1e-35, 1, 1]})");
    ada.edit(R"({"edit": "add", "kind": "box", "key": 5, "parent": 4})");
    ada.edit(R"({"edit": "set", "keys": [9007199254740991], "field": "sunIntensity", "value": 2})");
    const QJsonValue before = ada.ask("scene")["nodes"];
    for (const auto& [line, cause] : lines) {
        const QString reason = ada.edit(line)["reason"].toString();
        CAPTURE(line, reason);
        CHECK(reason.contains(cause));
    }
    CHECK(ada.ask("scene")["nodes"] == before);
}

TEST_CASE("a script turns on the grid, clears, renames and hides the others") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addThreeBoxes(ada);
    ada.edit(R"({"edit": "turn", "keys": [1, 2], "degrees": -90, "step": 2})");
    CHECK(positionOf(ada, 1) == QJsonArray{0, 0, 0});
    CHECK(positionOf(ada, 2) == QJsonArray{0, 5, 2});
    CHECK(ada.edit(R"({"edit": "turn", "keys": [1], "degrees": 90, "step": 0})")["event"] == "rejected");

    ada.edit(R"({"edit": "set", "keys": [2], "field": "scale", "value": [2, 2, 2]})");
    for (const QByteArray part : {"Position", "Rotation", "Scale"}) {
        ada.edit(R"({"keys": [2], "edit": "clear)" + part + R"("})");
    }
    CHECK(positionOf(ada, 2) == QJsonArray{0, 0, 0});
    CHECK(ada.node(2)["rotation"] == QJsonArray{0, 0, 0, 1});
    CHECK(ada.node(2)["scale"] == QJsonArray{1, 1, 1});

    ada.edit(R"({"edit": "rename", "keys": [3, 1], "name": "Post"})");
    CHECK(ada.node(3)["name"] == "Post 2");
    CHECK(ada.edit(R"({"edit": "hideOthers", "keys": [2]})")["keys"] == QJsonArray{1, 3});
    CHECK(ada.node(3)["visible"] == false);
}

} // namespace diorama::test
