// The list that follows each Edit, against one from scratch and against a simple model that looks at every
// node of the shown scene.
#include "tests/problems/Inspection.h"
#include "tests/support/RandomTypeEdits.h"
#include "tests/support/Seeds.h"

#include <set>

namespace diorama::test {
namespace {

using Cause = Problem::Cause;

QList<Problem> problemsIn(const ProblemList& list, std::initializer_list<Cause> causes) {
    QList<Problem> problems;
    for (qsizetype row = 0; row < list.size(); ++row) {
        if (std::ranges::count(causes, list.at(row).cause) > 0) {
            problems.append(list.at(row));
        }
    }
    return problems;
}

/// The nodes that could answer for a shown one: itself or its origin, and those of the instances above it.
std::set<Key> answeringFor(const Scene& shown, const Node& node) {
    std::set<Key> keys;
    const Node* above = &node;
    for (; isPart(*above); above = shown.find(above->parent)) {
        keys.insert(above->get<Key>(Field::Part));
    }
    keys.insert(above->key);
    return keys;
}

void compareValues(const ProblemList& list) {
    const QList<Problem> problems = problemsIn(list, {Cause::BadValue, Cause::BrokenReference});
    std::set<std::pair<Key, QString>> wrong;
    for (const NodeRef& node : list.shown.nodes()) {
        for (const TypedValue& value : typedValuesOf(list.shown, *node)) {
            const auto isGone = [&](const NodeReference& each) {
                return !list.shown.contains(each.target());
            };
            if (value.field.unmetNeed(value.json) ||
                (value.field.type == ValueType::Node &&
                 std::ranges::any_of(nodeReferencesIn(value.json), isGone))) {
                wrong.insert({node->key, value.field.id});
                const std::set<Key> answering = answeringFor(list.shown, *node);
                CAPTURE(node->key, value.json);
                REQUIRE(std::ranges::any_of(problems, [&](const Problem& each) {
                    return answering.contains(each.key) && each.detail == value.field.id;
                }));
            }
        }
    }
    for (const Problem& problem : problems) {
        CAPTURE(list.textOf(problem));
        REQUIRE((!list.shown.contains(problem.key) ||
                 wrong.contains({partKey(problem.key, problem.part), problem.detail})));
    }
}

bool lookAlike(const Scene& shown, const Node& one, const Node& other) {
    const bool isMarker = roleOf(one.kind) == KindRole::Marker;
    return one.kind == other.kind && one.value(Field::Prefab) == other.value(Field::Prefab) &&
           (!isMarker || one.value(Field::Type) == other.value(Field::Type)) && isShown(shown, one.key) &&
           isShown(shown, other.key) && areClose(worldMatrix(shown, one.key), worldMatrix(shown, other.key));
}

void compareDoubles(const ProblemList& list) {
    const Scene& shown = list.shown;
    QList<Key> named;
    for (const Problem& problem : problemsIn(list, {Cause::Double})) {
        for (Key key : shown.contains(problem.key) ? problem.objects : QList<Key>()) {
            REQUIRE(lookAlike(shown, *shown.find(problem.key), *shown.find(key)));
            named.append(key);
        }
    }
    QList<const Node*> objects;
    for (const NodeRef& node : shown.nodes()) {
        if (isDrawn(node->kind) && !isPart(*node)) {
            objects.append(node.get());
        }
    }
    const auto isCovered = [&](const Node* node) {
        return std::ranges::any_of(named, [&](Key key) { return isWithin(shown, node->key, key); });
    };
    for (const Node* one : std::as_const(objects)) {
        for (const Node* other : std::as_const(objects)) {
            if (one->key < other->key && lookAlike(shown, *one, *other)) {
                CAPTURE(one->key, other->key);
                REQUIRE((isCovered(one) && isCovered(other)));
            }
        }
    }
}

void compareOverrides(const ProblemList& list, const Evaluator& evaluator) {
    std::set<std::pair<Key, QString>> stale;
    for (const NodeRef& node : list.shown.nodes()) {
        const bool hasParts =
            !isPart(*node) && evaluator.prefabs().nesting().isShown(node->get<Key>(Field::Prefab));
        for (const ListedOverride& each :
             hasParts ? overridesAt(evaluator, node->key) : QList<ListedOverride>()) {
            if (!each.original) {
                stale.insert({node->key, each.override.path.toString()});
            }
        }
    }
    std::set<std::pair<Key, QString>> listed;
    for (const Problem& problem : problemsIn(list, {Cause::StaleOverride})) {
        if (list.shown.contains(problem.key)) {
            listed.insert({problem.key, problem.part.toString()});
        }
    }
    REQUIRE(listed == stale);
}

void compareWithScratch(const ProblemList& list, const Blobs& blobs) {
    const Evaluator evaluator(list.stored);
    ProblemFinder finder(blobs);
    const ProblemList& fresh = finder.followSettled(CheckedScene(evaluator));
    REQUIRE(textsOf(list) == textsOf(fresh));
    for (qsizetype row = 0; row < list.size(); ++row) {
        REQUIRE((list.at(row) == fresh.at(row)));
    }
    REQUIRE(problemsIn(list, {Cause::MissingResource, Cause::Nesting}).size() ==
            resourceProblemsOf(list.stored, evaluator.prefabs().nesting()).size());
    compareValues(list);
    compareDoubles(list);
    compareOverrides(list, evaluator);
}

} // namespace

TEST_CASE_METHOD(Inspection, "the list that follows each Edit is the one that is worked out from scratch") {
    const quint32 seed = anySeed("1-24");
    RandomPrefabEdits random(seed);
    RandomTypeEdits types(seed);
    QList<Scene> past{Scene()};
    Evaluator evaluator;
    for (int step = 0; step < 150; ++step) {
        // An Edit that was worked out on an earlier scene has crossed those since, and going back is an undo.
        const Scene earlier = past[std::max<qsizetype>(0, past.size() - 1 - random.below(4))];
        const Scene seen = random.oneIn(4) ? earlier : past.last();
        Scene scene = past.last();
        random.oneIn(12) ? void(scene = earlier)
                         : applyIfItFits(scene, {}, random.oneIn(2) ? types.next(seen) : random.next(seen));
        evaluator.follow(scene);
        if (evaluator.shown().size() > 200) {
            continue;
        }
        past.append(scene);
        if (random.oneIn(5)) {
            evaluator.open(instancesToOpen(evaluator, random.anyOf(evaluator.shown(), Kind::Instance)));
        }
        CAPTURE(seed, step);
        const ProblemList before = finder.followSettled(CheckedScene(evaluator));
        compareWithScratch(before, blobs);

        const Problem* problem =
            before.size() > 0 && random.oneIn(6) ? &before.at(random.below(before.size())) : nullptr;
        if (const auto offered = problem ? ProblemFixer(before, ada.model).fixFor(*problem) : std::nullopt) {
            applyIfItFits(scene, {}, offered->edit());
            past.append(scene);
            const Problem* left = finder.followSettled(CheckedScene(Evaluator(scene))).find(problem->id());
            CAPTURE(before.textOf(*problem), offered->label);
            REQUIRE((!left || *left != *problem));
        }
    }
}

} // namespace diorama::test
