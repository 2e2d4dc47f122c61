#include "core/evaluate/Collision.h"
#include "core/evaluate/Evaluator.h"
#include "core/scene/types/TypedValues.h"
#include "core/store/SceneFile.h"
#include "tests/support/Catch.h"

#include <QMap>

namespace diorama::test {

TEST_CASE("the example level has a spawn, three enemies on a route, and a trigger that opens a door") {
    const Result<Scene> stored = readSceneAlone(DIORAMA_EXAMPLES "/dungeon.diorama");
    REQUIRE(stored);
    const Scene shown = shownScene(*stored);

    QMap<QString, QString> told;
    for (const NodeRef& node : shown.nodes()) {
        if (const Node* type = typeOf(shown, *node)) {
            QStringList words{type->name};
            for (const TypedValue& value : typedValuesOf(shown, *node)) {
                CHECK_FALSE(value.field.unmetNeed(value.json));
            }
            for (const HeldReference& reference : referencesFrom(shown, *node)) {
                REQUIRE(shown.find(reference.target));
                words.append(reference.field.name + ": " + shown.find(reference.target)->name);
            }
            told.insert(node->name, words.join(", "));
        }
        if (node->name.endsWith(u"Floor") || node->name.endsWith(u"Wall")) {
            CHECK(collisionOf(shown, *node) == Collision::Convex);
        }
    }

    CHECK(told.keys().join(", ") == "Archer, Brute, Door Trigger, Guard, Start, Vault Door");
    CHECK(told.value("Start") == "Spawn");
    CHECK(told.value("Vault Door") == "Door");
    CHECK(told.value("Door Trigger") == "Trigger, opens: Vault Door");
    CHECK(told.values().count("Enemy, route: Patrol") == 3);
}

} // namespace diorama::test
