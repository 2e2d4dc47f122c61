// Terrain, paths and scatter, as a script makes them.
#include "tests/e2e/Room.h"

namespace diorama::test {
namespace {

QList<QJsonObject> nodesWhere(ScriptedPeer& peer, const QString& member, const QJsonValue& value) {
    QList<QJsonObject> found;
    const QJsonArray nodes = peer.ask("scene")["nodes"].toArray();
    for (const QJsonValue node : nodes) {
        if (node[member] == value) {
            found.append(node.toObject());
        }
    }
    return found;
}

} // namespace

TEST_CASE("two scripts shape one hill, and what a third line scatters rides on both strokes") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ScriptedPeer& ben = room.join("Ben");
    ada.edit(R"({"edit": "add", "kind": "terrain", "key": 1, "extent": [100, 100], "samples": 101})");
    ada.edit(
        R"({"edit": "add", "kind": "cone", "key": 7, "name": "Fir", "position": [0, 9, 0], "onGround": true})");
    const QJsonObject scattered = ada.edit(
        R"({"edit": "scatter", "of": [7], "radius": 10, "density": 10, "points": [[-30, 30], [30, 30]]})");
    REQUIRE(scattered["event"] == "applied");
    REQUIRE(meet({&ada, &ben}));
    const QByteArray stroke =
        R"({"edit": "add", "kind": "stroke", "parent": 1, "radius": 20, "strength": 1, "points": [[0, 0]]})";
    ada.edit(stroke);
    ben.edit(stroke);
    REQUIRE(meet({&ada, &ben}));
    CHECK(ben.node(7)["position"] == QJsonArray{0, 2, 0});

    const QJsonValue group = nodesWhere(ben, "scattered", true).value(0)["key"];
    CHECK(nodesWhere(ben, "parent", group).size() > 80);
    ben.edit(R"({"edit": "unscatter", "radius": 15, "points": [[-40, 30], [40, 30]]})");
    CHECK(nodesWhere(ben, "parent", group).isEmpty());
    CHECK(nodesWhere(ben, "kind", "terrain").size() == 1);
}

TEST_CASE("a script sees the copies along a path, and is told what is wrong with a line") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ada.edit(
        QByteArray(R"({"edit": "batch", "edits": [{"edit": "add", "kind": "box", "key": 1, "name": "Post"},
        {"edit": "add", "kind": "path", "key": 5}, {"edit": "add", "kind": "point", "key": 6, "parent": 5},
        {"edit": "add", "kind": "point", "parent": 5, "position": [10, 0, 0]},
        {"edit": "insertPoint", "after": 6, "key": 7}, {"edit": "repeat", "keys": [5], "of": 1}]})")
            .simplified());
    CHECK(ada.node(7)["position"] == QJsonArray{5, 0, 0});
    CHECK(nodesWhere(ada, "kind", "box").size() == 1 + 6);

    const auto reasonFor = [&](const QByteArray& line) { return ada.edit(line)["reason"].toString(); };
    CHECK(reasonFor(R"({"edit": "add", "kind": "point", "parent": 5, "position": [1e9, 0, 0]})")
              .contains("copies"));
    CHECK(reasonFor(R"({"edit": "add", "kind": "stroke", "parent": 1, "points": [[0, 0]]})")
              .contains("terrain"));
    CHECK(reasonFor(R"({"edit": "add", "kind": "stroke", "points": [[0, 0, 0]]})").contains("two numbers"));
    CHECK(reasonFor(R"({"edit": "scatter", "of": [99], "radius": 1, "points": []})")
              .contains("prefabs or objects"));
    CHECK(ada.ask("history")["steps"].toArray().size() == 1);
}

} // namespace diorama::test
