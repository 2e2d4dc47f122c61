#include "core/scene/Conversation.h"
#include "core/store/SceneFile.h"
#include "tests/git/Repository.h"
#include "tests/git/Town.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

QString diffOf(const Scene& before, const Scene& after) {
    const Machine machine;
    REQUIRE(writeSceneFile(machine.path("a.diorama"), before));
    REQUIRE(writeSceneFile(machine.path("b.diorama"), after));
    const Ran diff = runIn(machine, "diorama-cli", {"diff", "a.diorama", "b.diorama"});
    CHECK(diff.code == (diff.said.isEmpty() ? 0 : 1));
    return diff.said;
}

} // namespace

TEST_CASE("a diff says each change in a person's words") {
    const auto changing = [](Key key, Field field, const Value& value) {
        return diffOf(town(), with(town(), key, field, value));
    };
    CHECK(diffOf(town(), town()) == "");
    CHECK(changing(crate, Field::Position, glm::vec3(2, 1, 0)) == "Crate: position 0, 1, 0 → 2, 1, 0\n");
    CHECK(changing(crate, Field::Color, Color::fromRgb(0xcc8844)) == "Crate: colour #cccccc → #cc8844\n");
    CHECK(changing(crate, Field::Name, QString("Chest")) == "Chest: name \"Crate\" → \"Chest\"\n");
    CHECK(changing(door, Field::Parent, noKey) == "Door: parent House → top level\n");
    CHECK(changing(crate, Field::Order, 0.5) == "Crate: order 2 → 1\n");
    CHECK(changing(environmentKey, Field::Shadows, false) == "Environment: shadows on → off\n");
    CHECK(diffOf(town(), without(town(), house)) == "House: deleted (box)\nDoor: deleted (box)\n");
    CHECK(diffOf(town(), with(town(), noteSaying(4, "Too\nlow"))) == "Note: added (note \"Too\\nlow\")\n");

    Node ball = *town().find(crate);
    ball.kind = Kind::Sphere;
    CHECK(diffOf(town(), with(town(), ball)) == "Crate: kind box → sphere\n");
}

TEST_CASE("a diff quotes replies, and says whose they are") {
    const auto replied = [](const QString& text) {
        return with(town(), noteSaying(9, "Low").with(Field::Replies,
                                                      entryOf({.id = "a", .by = "Ben", .text = text})));
    };
    const Scene silent = with(town(), noteSaying(9, "Low"));
    CHECK(diffOf(silent, replied("No\nway")) == "Note: new reply “No way” by Ben\n");
    CHECK(diffOf(replied("No"), silent) == "Note: deleted reply “No” by Ben\n");
    CHECK(diffOf(replied("No"), replied("Yes")) == "Note: reply “No” by Ben → “Yes” by Ben\n");
    CHECK(diffOf(town(), replied("No")) == "Note: added (note \"Low\")\nNote: new reply “No” by Ben\n");
}

TEST_CASE("a diff tells close numbers and namesakes apart, and keeps a name to its line") {
    CHECK(diffOf(town(), with(town(), crate, Field::Position, glm::vec3(0, 1.0000001F, 0))) ==
          "Crate: position [0,1,0] → [0,1.0000001,0]\n");
    CHECK(diffOf(town(), with(town(), box(4, "Door", crate))) == "Door (in Crate): added (box)\n");
    CHECK(diffOf(town(), with(town(), box(4, "A\nB\x1b[2J"))) == "A B [2J: added (box)\n");
}

TEST_CASE("git difftool shows a scene's changes, from its first commit on") {
    const Repository repository;
    const QString command = "git difftool -y -x 'diorama-cli diff' HEAD~ HEAD -- '*.diorama'";
    repository.commit(sceneOf({box(3, "Crate")}));
    CHECK(repository.shell(command).said == "Crate: added (box)\n");
    repository.commit(with(repository.scene(), crate, Field::Visible, false));
    CHECK(repository.shell(command).said == "Crate: visible on → off\n");
}

TEST_CASE("diff and merge exit 2 on bad usage and missing files") {
    const QString arguments =
        GENERATE(as<QString>(), "diff", "diff a", "diff a b", "merge a b", "merge a b c");
    const Ran ran = runIn(Machine(), "diorama-cli", arguments.split(u' '));
    CHECK(ran.code == 2);
    CHECK(ran.said.startsWith("diorama-cli: "));
}

} // namespace diorama::test
