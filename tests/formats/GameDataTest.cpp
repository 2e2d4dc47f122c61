#include "core/evaluate/Evaluator.h"
#include "core/import/land/LandAround.h"
#include "tests/formats/Keep.h"

namespace diorama::test {
namespace {

struct GameExport {
    explicit GameExport(const Scene& scene) {
        package.scene = scene;
        REQUIRE(writePackage(folder.path("a.gltf"), package));
        root = QJsonDocument::fromJson(folder.read("a.gltf")).object();
    }

    QList<QJsonValue> nodes(const QString& name) const {
        QList<QJsonValue> found;
        for (const auto& node : root["nodes"].toArray()) {
            if (name.isEmpty() || node.toObject()["name"] == name) {
                found.append(QJsonValue(node));
            }
        }
        return found;
    }

    QJsonValue extras(const QString& name) const {
        const QList<QJsonValue> found = nodes(name);
        REQUIRE(found.size() == 1);
        return found.first()["extras"];
    }

    Folder folder;
    Package package;
    QJsonValue root;
};

/// With its members sorted.
std::string spelled(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).toStdString();
}

std::string spelled(const char* json) {
    const QJsonDocument list = QJsonDocument::fromJson('[' + QByteArray(json) + ']');
    REQUIRE(list.isArray());
    return spelled(list.array().first());
}

} // namespace

TEST_CASE("game data: a glTF has values, references, volumes, routes and collision") {
    const GameExport file(keep());
    CHECK(spelled(file.extras("Orc")) ==
          spelled(R"({"health": 100, "speed": 2, "mood": "calm", "tint": "#ffffff",
        "guards": [{"node": "4"}, {"node": "8"}], "loot": [1],
        "diorama": {"id": "7", "type": "Enemy", "kind": "marker", "color": "#ff0000"}})"));
    CHECK(spelled(file.extras("Trigger")["opens"]) == spelled(R"({"node": "4"})"));
    CHECK(spelled(file.extras("Trigger")["diorama"]["volume"]) ==
          spelled(R"({"form": "box", "size": [2, 3, 4], "centre": [0, 1, 0]})"));
    CHECK(spelled(file.extras("Patrol")) == spelled(R"({"diorama": {"id": "8", "kind": "route",
        "route": {"points": [[0, 0, 0], [4, 0, 0], [4, 0, 3]], "closed": true}}})"));
    CHECK(spelled(file.extras("A")) == spelled(R"({"diorama": {"id": "9", "kind": "point"}})"));
    CHECK(spelled(file.extras("Door")) == spelled(R"({"diorama": {"id": "4", "collision": "box"}})"));
    CHECK(spelled(file.extras("Banner")) == spelled(R"({"diorama": {"id": "5"}})"));
    CHECK(spelled(file.extras("Keep")) == spelled(R"({"diorama": {"id": "1"}})"));
    CHECK(file.extras("Wall")["diorama"]["collision"] == "convex");
    CHECK(file.extras("Wall")["diorama"]["hulls"].toArray().size() == 3);
    CHECK(file.nodes("Orc").first()["mesh"].isUndefined());
    CHECK(file.nodes("Trigger").first()["mesh"].isUndefined());
    CHECK(noticesOf(file.package).empty());

    const QJsonValue types = file.root["scenes"][0]["extras"]["diorama"]["types"];
    CHECK(types.toArray().size() == 2);
    CHECK(types[0]["color"] == "#ff0000");
    CHECK(spelled(types[0]["fields"][0]) ==
          spelled(R"({"name": "health", "type": "integer", "list": false, "default": 100, "min": 0})"));
    CHECK(spelled(types[0]["fields"][2]["choices"]) == spelled(R"(["calm", "angry"])"));
}

TEST_CASE("game data: a sphere has its diameter for each of its sizes") {
    const GameExport file(changed(keep(), 6, Field::Form, QString("sphere")));
    CHECK(spelled(file.extras("Trigger")["diorama"]["volume"]["size"]) == spelled("[4, 4, 4]"));
}

TEST_CASE("game data: a reference to what is hidden is null, and a value that does not fit is told of") {
    const Scene scene = changed(keep(), 7, Field::Properties, valuesFrom(R"({"hp": -5, "diorama": 1})"));
    const GameExport file(changed(scene, 1, Field::Visible, false));
    CHECK(file.extras("Trigger")["opens"].isNull());
    CHECK(file.extras("Orc")["health"] == -5);
    CHECK(file.extras("Orc")["diorama_2"] == 1);
    CHECK(mentions(noticesOf(file.package),
                   R"("opens" of "Trigger" points at an object that is not exported)"));
    CHECK(mentions(noticesOf(file.package), R"("health" of "Orc" does not fit)"));
    CHECK(mentions(noticesOf(file.package), R"(goes out as "diorama_2")"));
}

TEST_CASE("game data: a scene with none has just its properties as extras") {
    const GameExport file(
        sceneOf({box(1, "Crate").with(Field::Properties, valuesFrom(R"({"diorama": 1})")), box(2, "Bare")}));
    CHECK(spelled(file.extras("Crate")) == spelled(R"({"diorama": 1})"));
    CHECK(file.extras("Bare").isUndefined());
    CHECK(file.root["scenes"][0]["extras"].isUndefined());
}

TEST_CASE("game data: a selection keeps its ids and the collision that it inherits") {
    const GameExport file(selectionToExport(shownScene(keep()), keep(), {Key{2}, Key{7}, Key{8}}));
    CHECK(file.extras("Wall")["diorama"]["id"] == "2");
    CHECK(file.extras("Wall")["diorama"]["collision"] == "convex");
    CHECK(spelled(file.extras("Orc")["guards"]) == spelled(R"([null, {"node": "8"}])"));
}

TEST_CASE("game data: parts, copies along a path and chunks have ids of their own, which last") {
    Scene scene = changed(keep(), 8, Field::Repeat, Key{30});
    for (const Node& node :
         {Node{Key{30}, Kind::Prefab, "Gate"}, box(31, "Leaf", Key{30}),
          ofType(box(32, "Lever", Key{30}).as(Kind::Marker), 21, R"({"opens": {"node": 31}})"),
          box(40, "Gate", Key{1}).as(Kind::Instance).with(Field::Prefab, Key{30}),
          box(41, "Gate", Key{1}).as(Kind::Instance).with(Field::Prefab, Key{30}),
          box(42, "Field", Key{1}).as(Kind::Terrain).with(Field::Samples, 17)}) {
        scene.put(share(node));
    }
    const auto idsIn = [](const GameExport& file) {
        QSet<QString> ids;
        for (const QJsonValue& node : file.nodes({})) {
            ids.insert(node["extras"]["diorama"]["id"].toString());
        }
        return ids;
    };
    const GameExport file(scene);
    CHECK(idsIn(file).size() == file.nodes({}).size());
    scene.put(share(box(50, "New").with(Field::Order, -1.0)));
    CHECK(idsIn(GameExport(changed(scene, 40, Field::Name, QString("Other")))) == (idsIn(file) |= "50"));

    const QList<QJsonValue> levers = file.nodes("Lever");
    const QList<QJsonValue> leaves = file.nodes("Leaf");
    for (qsizetype index = 0; index < 2; ++index) {
        CHECK(levers.at(index)["extras"]["opens"]["node"] == leaves.at(index)["extras"]["diorama"]["id"]);
    }
    const QJsonValue chunk = file.root["nodes"][file.nodes("Field").first()["children"][0].toInt()];
    CHECK(chunk["extras"]["diorama"]["collision"] == "mesh");
}

TEST_CASE("game data: an export comes back with its collision and values, and no junk") {
    const GameExport first(keep());
    const Package back = readWell(first.folder.path("a.gltf"));
    const auto nodeOf = [&](const char* name) { return nodeNamed(back.scene, name); };
    CHECK(nodeOf("Door").get<QString>(Field::Collision) == "box");
    CHECK(nodeOf("Wall").get<QString>(Field::Collision) == "mesh");
    CHECK_FALSE(nodeOf("Door").has(Field::Properties));
    CHECK(nodeOf("Trigger").get<Properties>(Field::Properties).toJson() == R"({"opens":"Door"})");
    CHECK(mentions(noticesOf(back), "only a scene file keeps them"));

    const GameExport second(back.scene);
    CHECK(second.extras("Door").toObject().keys() == QStringList{"diorama"});
    CHECK(spelled(second.root["scenes"][0]["extras"]) == spelled(R"({"diorama": {"types": []}})"));
}

} // namespace diorama::test
