#include "core/authoring/Grouping.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/LinkCopies.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/evaluate/Collision.h"
#include "core/scene/Hierarchy.h"
#include "tests/types/Dungeon.h"

#include <random>

namespace diorama::test {

TEST_CASE_METHOD(Dungeon, "a reference outlasts renaming, reparenting and an undone deletion") {
    ada(Set{{door}, Field::Name, QString("Portal")});
    ada(reparenting(ada.shown(), {door}, noKey).edit);
    CHECK(targetOf("Gate/Trigger") == "Portal");
    ada(Delete{{door}});
    CHECK(targetOf("Gate/Trigger") == "gone");
    ada(undoing(ada.model.history));
    CHECK(targetOf("Gate/Trigger") == "Portal");
    CHECK(referencesTo(ada.shown(), door).size() == 2);
}

TEST_CASE_METHOD(Dungeon, "a copy points at the copy of its target, or else at the same target") {
    duplicate("Gate");
    duplicate("Orc");
    CHECK(targetOf("Gate 2/Trigger") == "Gate 2/Door");
    CHECK(targetOf("Gate/Trigger") == "Gate/Door");
    CHECK(targetOf("Orc 2") == "Gate/Door");
}

TEST_CASE_METHOD(Dungeon, "a loose property is no reference, whatever it looks like") {
    ada(Set{{trigger}, Field::Properties, mapOf(R"({"graph": {"node": 2}})"), "graph"});
    duplicate("Gate");
    ada.makePrefab({gate}, "Gate");
    CHECK(ada.at("Gate 2/Trigger").get<Properties>(Field::Properties).jsonOf("graph") == R"({"node":2})");
    CHECK(ada.at("Gate/Trigger").get<Properties>(Field::Properties).jsonOf("graph") == R"({"node":2})");

    ada(addingField(*ada.model.scene.find(triggerType), {.name = "graph", .type = ValueType::Node}).value());
    CHECK(referencesTo(ada.shown(), ada.at("Gate/Door").key).size() == 3);
}

TEST_CASE_METHOD(Dungeon,
                 "a pasted reference finds its target in its own scene, and nothing else in another") {
    const Scene copied = copy({orc});
    ada(Delete{{orc}});
    paste(copied);
    CHECK(targetOf("Orc") == "Gate/Door");
    CHECK(valuesOf("Orc").startsWith(R"({"guards":[{"node":2}])"));

    ada.model = Model::startingFrom(sceneOf({box(2, "Teapot")}));
    paste(copied);
    CHECK(targetOf("Orc") == "gone");
}

TEST_CASE_METHOD(Dungeon, "an applied override and an applied child point within each instance") {
    const Key prefab = ada.makePrefab({gate}, "Gate");
    ada(Add{{share(instanceAt(Key{5}, "Other", prefab, 10)), share(box(6, "Hatch", gate))}});
    ada(Add{{share(typed({Key{7}, Kind::Marker, "Guard", gate}, enemyType, "{}"))}});
    const auto keyOf = [&](const QString& names) { return QByteArray::number(quint64(ada.at(names).key)); };
    ada(setting(ada, "Gate/Guard", "guards", R"([{"node":)" + keyOf("Gate/Door") + "}]"));
    ada(setting(ada, "Gate/Trigger", "opens", R"({"node":6})"));
    CHECK(targetOf("Other/Trigger") == "Other/Door");

    ada(applyingChildren(ada.draft(), {Key{6}, Key{7}}, ada.keys));
    CHECK(targetOf("Gate/Trigger") == "Gate/Hatch");
    CHECK(targetOf("Other/Guard") == "Other/Door");
    ada(applying(ada.draft(), overridesAt(ada.draft(), gate)));
    CHECK(targetOf("Gate/Trigger") == "Gate/Hatch");
    CHECK(targetOf("Other/Trigger") == "Other/Hatch");
}

TEST_CASE_METHOD(Dungeon, "a prefab points within each instance, also if a script made it") {
    Evaluator draft(GENERATE(Definitions::LeftOut, Definitions::Kept));
    draft.follow(ada.model.scene);
    const MadePrefab made = makingPrefab(draft, {gate}, {"Gate"}, {}, ada.keys).value();
    ada(made.edit);
    ada(Add{{share(instanceAt(Key{5}, "Other", made.prefab, 10))}});
    CHECK(targetOf("Gate/Trigger") == "Gate/Door");
    CHECK(targetOf("Other/Trigger") == "Other/Door");
    CHECK(targetOf("Orc") == "Gate/Door");
}

TEST_CASE_METHOD(Dungeon, "the first marker of a type has its name with no number") {
    for (const Key key : {Key{6}, Key{7}}) {
        ada(Add{{share(newTypedNode(ada.shown(), Kind::Marker, enemyOf(ada), key))}});
    }
    CHECK(ada.at("Enemy").key == Key{6});
    CHECK(ada.at("Enemy 2").key == Key{7});
}

TEST_CASE_METHOD(Dungeon, "grouping and ungrouping change no collision") {
    ada(Add{{share(box(6, "Lever", trigger)), share(box(7, "Ivy", gate)), share(box(8, "Rock"))}});
    ada(Set{{gate}, Field::Collision, QString("convex")});
    ada(Set{{Key{7}}, Field::Collision, QString("none")});
    if (GENERATE(false, true)) {
        ada(ungrouping(ada.shown(), {gate}).edit);
    } else {
        ada(grouping(ada.shown(), {door, trigger, Key{7}, Key{8}}, {Key{9}}, {}).edit);
    }
    const Scene shown = ada.shown();
    CHECK_FALSE(isWithin(shown, door, gate));
    CHECK(collisionOf(shown, *shown.find(door)) == Collision::Convex);
    CHECK(collisionOf(shown, *shown.find(Key{6})) == Collision::Convex);
    CHECK(collisionOf(shown, *shown.find(Key{7})) == Collision::None);
    CHECK_FALSE(shown.find(Key{8})->has(Field::Collision));
}

TEST_CASE_METHOD(Dungeon, "ungrouping warns of a group that has a type or is pointed at") {
    CHECK(groupsUsedByGame(ada.shown(), {gate}).isEmpty());
    ada(GENERATE(false, true) ? assigningType(ada.shown(), {gate}, enemyType)
                              : setting(ada, "Orc", "guards", R"([{"node":1}])"));
    CHECK(groupsUsedByGame(ada.shown(), {gate}) == QList{gate});
}

TEST_CASE_METHOD(Dungeon, "deleting a type leaves an instance's own values under their present names") {
    ada(setting(ada, "Orc", "health", "3"));
    ada.makePrefab({orc}, "Camp");
    ada(setting(ada, "Camp/Orc", "health", "9"));
    ada(setting(ada, "Camp/Orc", "mood", R"("angry")"));
    ada(renaming(ada, "health", "life"));
    TypeField mood = fieldOf(ada, "mood");
    mood.choices[1].name = "mad";
    ada(changingField(enemyOf(ada), mood).value());
    const QByteArray before = valuesOf("Camp/Orc");
    ada(deletingType(ada.model.scene, enemyType));
    CHECK(mapOf(valuesOf("Camp/Orc")).differingEntries(mapOf(before)).isEmpty());
    CHECK(mapOf(before).jsonOf("life") == "9");
}

TEST_CASE_METHOD(Dungeon, "copies that become instances need no override to point within themselves") {
    duplicate("Gate");
    ada(setting(ada, "Orc", "guards",
                R"([{"node":)" + QByteArray::number(quint64(ada.at("Gate 2/Door").key)) + "}]"));
    ada(linkingCopies(ada.draft(), {gate, ada.at("Gate 2").key}, {}, {}, ada.keys).value().edit);
    CHECK(targetOf("Gate 2/Trigger") == "Gate 2/Door");
    CHECK(targetOf("Orc") == "Gate 2/Door");
    CHECK_FALSE(ada.at("Gate 2").has(Field::Overrides));
}

TEST_CASE_METHOD(Dungeon, "what replaces a target is pointed at in its place") {
    ada(Add{{share(box(6, "Portcullis"))}});
    const Key prefab = ada.makePrefab({Key{6}}, "Grille");
    ada(replacingWithPrefab(ada.draft(), {door}, prefab, ada.keys));
    CHECK(targetOf("Gate/Trigger") == "Gate/Grille 2");
}

// The model: no command here separates a trigger from its door, and none moves the first door. Every copy is
// moved away from it.
TEST_CASE_METHOD(Dungeon,
                 "every trigger opens the door beside it, whatever is done to the groups around them") {
    const int seed = GENERATE(range(1, 61));
    CAPTURE(seed);
    std::mt19937 dice(seed);
    Evaluator followed;
    for (int step = 0; step < 14 && ada.shown().size() < 150; ++step) {
        const Scene shown = ada.shown();
        QList<Key> groups = withDescendants(shown, shown.children(noKey));
        groups.removeIf([&](Key key) { return roleOf(shown.find(key)->kind) != KindRole::Group; });
        const Node& node = *shown.find(groups[qsizetype(dice() % groups.size())]);
        const auto command = dice() % 6;
        CAPTURE(step, command, node.name, outline(shown));
        if (command == 0 || command == 1) {
            paste(copy({node.key}));
            ada(Set{{ada.shown().children(noKey).last()}, Field::Position, glm::vec3(0, 0, 1 + step)});
        } else if (command == 2 && !isPart(node)) {
            ada.makePrefab({node.key}, "Prefab");
        } else if (command == 3 && node.kind == Kind::Instance) {
            ada(unpacking(ada.draft(), {node.key}, Unpacking::OneLevel, ada.keys));
        } else if (command == 4 && node.kind == Kind::Instance) {
            ada(makingUnique(ada.draft(), {node.key}, ada.keys));
        } else if (command == 5) {
            const Duplicate copies = duplicating(shown, {node.key}, ada.keys);
            ada(copies);
            ada(Set{{copies.copies.first()->key}, Field::Position, glm::vec3(0, 1 + step, 0)});
        }
        followed.follow(ada.model.scene);
        const Scene& after = followed.shown();
        REQUIRE(after.digest() == ada.shown().digest());
        for (Key key : after.usersOf(triggerType)) {
            const Node* target = after.find(referencesFrom(after, *after.find(key)).value(0).target);
            REQUIRE(target);
            REQUIRE(std::pair(target->name, target->parent) ==
                    std::pair(QString("Door"), after.find(key)->parent));
        }
        const Key guarded = referencesFrom(after, *after.find(orc)).value(0).target;
        REQUIRE(after.contains(guarded));
        REQUIRE(glm::distance(glm::dvec3(worldMatrix(after, guarded)[3]), {7, 0, 0}) < 1e-4);
    }
}

} // namespace diorama::test
