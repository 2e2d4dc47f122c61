// Prefabs and materials, as scripts in two processes see them.
#include "tests/e2e/Room.h"

namespace diorama::test {
namespace {

QJsonObject partOf(ScriptedPeer& peer, qint64 instance, const QString& name) {
    for (const auto& value : peer.ask("scene")["nodes"].toArray()) {
        if (const QJsonObject node = value.toObject(); node["parent"] == instance && node["name"] == name) {
            return node;
        }
    }
    return {};
}

QByteArray setting(const QJsonValue& key, const QByteArray& rest) {
    return R"({"edit": "set", "keys": [)" + QByteArray::number(key.toInteger()) + "], " + rest + '}';
}

/// The prefab 77, with the instances 3 and 4.
void addLamps(ScriptedPeer& peer) {
    peer.edit(R"({"edit": "add", "kind": "group", "key": 3, "name": "Lamp"})");
    peer.edit(R"({"edit": "add", "kind": "box", "parent": 3, "name": "Post"})");
    peer.edit(R"({"edit": "add", "kind": "pointLight", "parent": 3, "name": "Light"})");
    const QJsonObject applied =
        peer.edit(R"({"edit": "makePrefab", "keys": [3], "name": "Lamp", "key": 77})");
    REQUIRE(applied["keys"][0] == 3);
    peer.edit(R"({"edit": "add", "kind": "instance", "key": 4, "prefab": 77, "position": [5, 0, 0]})");
}

} // namespace

TEST_CASE("a script changes a prefab by a part's `part`, and one instance by its `key`") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addLamps(ada);
    ScriptedPeer& ben = room.join("Ben");
    const QJsonObject light = partOf(ben, 4, "Light");

    CHECK(ben.edit(setting(light["key"], R"("field": "intensity", "value": 5)"))["keys"] == QJsonArray{4});
    ada.edit(setting(light["part"], R"("field": "intensity", "value": 9)"));
    REQUIRE(meet({&ada, &ben}));
    CHECK(partOf(ada, 3, "Light")["intensity"] == 9);
    CHECK(partOf(ada, 4, "Light")["intensity"] == 5);
    CHECK(partOf(ada, 4, "Light")["key"] == light["key"]);
    CHECK(ada.ask("scene")["nodes"].toArray().size() == 6);
    CHECK(ada.ask("scene")["resources"].toArray().size() == 3);

    ada.edit(R"({"edit": "applyOverrides", "keys": [4]})");
    CHECK(partOf(ada, 3, "Light")["intensity"] == 5);
    ada.edit(R"({"edit": "unpack", "keys": [4]})");
    CHECK(ada.node(4)["kind"] == "group");
    CHECK(!partOf(ada, 4, "Light").contains("part"));
}

TEST_CASE("a script is refused a cycle, and hears of a prefab that is gone") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    addLamps(ada);
    const QJsonObject cycle = ada.edit(R"({"edit": "add", "kind": "instance", "parent": 77, "prefab": 77})");
    CHECK(cycle["reason"].toString().contains("cycle"));

    ada.send(R"({"edit": "delete", "keys": [77]})");
    const QJsonObject notice = ada.take("notice");
    CHECK(notice["topic"] == "problem");
    CHECK(notice["keys"] == QJsonArray{3, 4});
}

} // namespace diorama::test
