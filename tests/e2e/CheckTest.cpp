// `diorama-cli check`, and the same list for a script.
#include "core/store/SceneFile.h"
#include "tests/e2e/Room.h"
#include "tests/support/SampleModels.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

TEST_CASE("check prints a line for each problem, and goes by the assets beside the file") {
    const Machine machine;
    QStringList lines;
    const auto check = [&] {
        Program program("diorama-cli", {"check", "town.diorama"}, &machine);
        const int code = program.result();
        lines = QString::fromUtf8(program.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        return code;
    };
    CHECK(check() == 2);

    const QString path = machine.path("town.diorama");
    const Blobs store(machine.path("store"));
    Scene scene = sceneOf({box(1, "Crate").with(Field::Texture, store.put(redPng()).value())});
    REQUIRE(writeSceneFile(path, scene, store));
    CHECK(check() == 0);
    CHECK(lines.isEmpty());

    scene.put(share(box(2, "Old\ncrate")));
    REQUIRE(writeSceneFile(path, scene, store));
    // Opening it puts the picture in the machine's store.
    Program opener("diorama-cli", {"peer", "studio", "--open", "town.diorama"}, &machine);
    opener.closeWriteChannel();
    CHECK(opener.result() == 0);
    Blobs::beside(path).remove(AssetName::of(redPng()));
    CHECK(check() == 1);
    CHECK(lines ==
          QStringList{"town.diorama:1: missingAsset: A picture of “Crate” is missing.",
                      "town.diorama:1: double: “Crate” and “Old crate” lie exactly on top of each other."});
}

TEST_CASE("a script asks for the problems") {
    Room room;
    ScriptedPeer& ada = room.join("Ada");
    ada.edit(R"({"edit": "add", "kind": "box", "key": 1})");
    CHECK(ada.ask("problems")["problems"].toArray().isEmpty());
    ada.edit(R"({"edit": "add", "kind": "box", "key": 2})");
    const QJsonArray problems = ada.ask("problems")["problems"].toArray();
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].toObject()["cause"] == "double");
    CHECK(problems[0].toObject()["keys"] == QJsonArray{1, 2});
}

} // namespace diorama::test
