// What the Materials panel does, as a script does it.
#include "tests/e2e/Room.h"
#include "tests/support/SampleModels.h"

namespace diorama::test {
namespace {

/// By name.
QMap<QString, qint64> materialsOf(ScriptedPeer& peer) {
    QMap<QString, qint64> materials;
    const QJsonArray resources = peer.ask("scene")["resources"].toArray();
    for (const QJsonValue resource : resources) {
        materials.insert(resource["name"].toString(), resource["key"].toInteger());
    }
    return materials;
}

void mustApply(ScriptedPeer& peer, const QByteArray& line) {
    const QJsonObject answer = peer.edit(line);
    CAPTURE(line, answer);
    REQUIRE(answer["event"] == "applied");
}

} // namespace

TEST_CASE("a script makes, assigns, replaces and deletes materials") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    mustApply(ada, R"({"edit": "add", "kind": "box", "key": 1, "color": "#aa4433"})");
    mustApply(ada, R"({"edit": "add", "kind": "box", "key": 2, "color": "#0000ff"})");

    mustApply(ada, R"({"edit": "makeMaterial", "keys": [1], "name": "Brick"})");
    mustApply(ada, R"({"edit": "duplicateMaterial", "material": "Brick", "key": 9})");
    mustApply(ada, R"({"edit": "assignMaterial", "keys": [2], "material": 9})");
    CHECK(ada.node(1)["material"] == materialsOf(ada)["Brick"]);
    CHECK(ada.node(2)["color"] == "#cccccc");

    mustApply(ada, R"({"edit": "replaceMaterial", "material": "Brick 2", "with": "Grid Blue"})");
    CHECK(ada.node(2)["material"] == materialsOf(ada)["Grid Blue"]);

    mustApply(ada, R"({"edit": "deleteMaterial", "material": "Brick"})");
    CHECK_FALSE(ada.node(1).contains("material"));
    CHECK(materialsOf(ada).keys() == QStringList{"Brick 2", "Grid Blue"});

    for (const char* line : {R"({"edit": "assignMaterial", "keys": [1], "material": "Brick"})",
                             R"({"edit": "assignMaterial", "keys": [1], "material": 2})",
                             R"({"edit": "assignMaterial", "keys": [1], "material": 9, "part": "Roof"})",
                             R"({"edit": "shareMaterial", "keys": [1], "part": "Roof"})",
                             R"({"edit": "importMaterials", "path": []})"}) {
        CAPTURE(line);
        CHECK(ada.edit(line)["event"] == "rejected");
    }
}

TEST_CASE("a script makes a material of a folder, once however often it asks") {
    const Folder folder;
    folder.write("Oak/Oak_Color.png", redPng());
    folder.write("Oak/Oak_Height.png", redPng());
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    const qint64 floor = ada.add("Floor");
    const qint64 table = ada.add("Table");

    for (qint64 key : {floor, table}) {
        mustApply(
            ada,
            lineOf({{"edit", "importMaterials"}, {"path", folder.path("Oak")}, {"keys", QJsonArray{key}}}));
        CHECK(ada.node(key)["material"] == materialsOf(ada)["Oak"]);
    }
    CHECK(materialsOf(ada).size() == 1);
    CHECK(ada.take("notice")["text"].toString().contains("Oak_Height.png"));
}

} // namespace diorama::test
