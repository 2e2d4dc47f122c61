#include "tests/support/SampleModels.h"
#include "tests/support/ScriptedPeer.h"

namespace diorama::test {
namespace {

QByteArray importLine(const QString& path, const QByteArray& more = {}) {
    return R"({"edit": "import", "path": ")" + path.toUtf8() + '"' + more + '}';
}

bool savesWhole(ScriptedPeer& peer, const Folder& folder) {
    return peer.ask("save", {{"path", folder.path("town.diorama")}})["ok"].toBool() &&
           folder.list("town.assets").size() == 2;
}

} // namespace

TEST_CASE("an imported model reaches the others over either channel, and a save waits for it") {
    const Folder folder;
    const Machine adaMachine;
    Machine benMachine;
    RelayProgram relay;
    const bool isLocal = GENERATE(true, false);
    if (isLocal) {
        benMachine.environment.insert("XDG_RUNTIME_DIR", adaMachine.environment.value("XDG_RUNTIME_DIR"));
    }
    const QString room = isLocal ? "studio" : relay.link("studio") + "#secret";
    ScriptedPeer ada(adaMachine, room);
    ScriptedPeer ben(benMachine, room);
    REQUIRE(meet({&ada, &ben}));

    const QByteArray context =
        importLine(folder.write("Sail boat.GLB", sailGlb()), R"(, "position": [1, 2, 3])");
    const QJsonObject applied = ada.edit(R"({"edit": "batch", "edits": [)" + context + ',' + context + "]}");
    ben.take("applied");

    CHECK(savesWhole(ben, folder));
    CHECK(ben.names() == QStringList{"Sail boat", "Sail boat 2"});
    CHECK(ben.node(applied["keys"][0].toInteger())["position"] == QJsonArray{1, 2, 3});
    CHECK(benMachine.files("*.mesh").size() == 1);
}

TEST_CASE("a script that imports and ends leaves its model behind, for newcomers and for their undo") {
    const Folder folder;
    const std::array<Machine, 3> machines;
    RelayProgram relay;
    ScriptedPeer ada(machines[0], relay.link("studio"));
    ScriptedPeer ben(machines[1], relay.link("studio"));
    REQUIRE(meet({&ada, &ben}));
    ada.send(importLine(folder.write("sail.glb", sailGlb())));
    ada.send(R"({"edit": "undo"})");
    ada.closeWriteChannel();
    REQUIRE(ada.result() == 0);

    ScriptedPeer cara(machines[2], relay.link("studio"));
    REQUIRE(meet({&ben, &cara}));
    REQUIRE(ben.stop() == 0);
    cara.edit(R"({"edit": "redo"})");
    CHECK(savesWhole(cara, folder));
}

TEST_CASE("a save names what nobody holds, and is whole once somebody comes who does") {
    const Folder folder;
    const std::array<Machine, 2> machines;
    RelayProgram relay;
    {
        ScriptedPeer alone(machines[0], "apart");
        alone.edit(importLine(folder.write("sail.glb", sailGlb())));
        REQUIRE(savesWhole(alone, folder));
    }
    REQUIRE(QDir(folder.path("town.assets")).removeRecursively());
    ScriptedPeer ben(machines[1], relay.link("studio"), {"--open", folder.path("town.diorama")});
    const QJsonObject answer = ben.ask("save", {{"path", folder.path("town.diorama")}});
    CHECK(answer["ok"] == false);
    CHECK(answer["reason"].toString().endsWith("missing for sail"));

    ScriptedPeer ada(machines[0], relay.link("studio"));
    REQUIRE(meet({&ada, &ben}));
    CHECK(savesWhole(ben, folder));
}

TEST_CASE("a bad import is rejected by name, and the peer goes on") {
    const Folder folder;
    const Machine machine;
    ScriptedPeer ada(machine, "studio");

    CHECK(ada.edit(importLine(folder.write("torn.glb", sailGlb().chopped(9))))["reason"].toString() ==
          "torn.glb: it is cut off");
    CHECK(ada.names().isEmpty());
    CHECK(ada.edit(importLine(folder.write("bare.gltf", Gltf().textured("gone.png").text())))["edit"] ==
          "import");
    CHECK(ada.take("notice")["text"].toString() ==
          "bare.gltf: the texture \"gone.png\" is left out: the file is missing");
}

} // namespace diorama::test
