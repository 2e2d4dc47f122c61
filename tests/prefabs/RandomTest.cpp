// Evaluation and the commands for prefabs, against simpler models, on seeded random scenes.
#include "core/authoring/prefabs/NestingLimits.h"
#include "core/edit/Changes.h"
#include "core/edit/json/EditJson.h"
#include "core/evaluate/ResourceProblems.h"
#include "core/store/SceneFile.h"
#include "tests/prefabs/Looks.h"
#include "tests/support/Catch.h"
#include "tests/support/RandomPrefabEdits.h"
#include "tests/support/Seeds.h"

namespace diorama::test {
namespace {

bool applyTo(Scene& scene, const Edit& edit) {
    Transaction transaction(scene);
    const bool fits = !change(transaction, {}, edit);
    if (fits) {
        transaction.keep();
    }
    return fits;
}

QByteArray textOf(const Edit& edit) {
    JsonWriter out;
    writeEdit(out.beginObject(), edit);
    return out.endObject().bytes();
}

Scene randomScene(RandomPrefabEdits& random, int edits) {
    Scene scene;
    for (int step = 0; step < edits; ++step) {
        applyTo(scene, random.next(scene));
    }
    return scene;
}

std::string storedOutline(const Scene& scene) {
    JsonWriter out;
    out.list(scene.nodes(), [&](const NodeRef& node) { writeNode(out, *node, Defaults::Omit); });
    return out.bytes().toStdString();
}

bool hasPathsOfTheirOwn(const Scene& shown) {
    QSet<std::pair<Key, QString>> paths;
    qsizetype parts = 0;
    for (const NodeRef& node : shown.nodes()) {
        if (isPart(*node)) {
            paths.insert({instanceAround(shown, *node).key, node->get<QString>(Field::PartPath)});
            ++parts;
        }
    }
    return paths.size() == parts;
}

bool hasCycle(const Evaluator& evaluator) {
    return !evaluator.prefabs().nesting().cutInstances().isEmpty();
}

} // namespace

TEST_CASE("the shown scene is what copying everything gives, however it was reached") {
    const quint32 seed = anySeed();
    RandomPrefabEdits random(seed);
    QList<Scene> past{Scene()};
    Evaluator following;
    Evaluator opening;
    for (int step = 0; step < 120; ++step) {
        // One that was worked out on an earlier scene has crossed the Edits since.
        const Scene earlier = past[std::max<qsizetype>(0, past.size() - 1 - random.below(4))];
        const Edit edit = random.next(random.oneIn(4) ? earlier : past.last());
        Scene scene = past.last();
        random.oneIn(12) ? void(scene = earlier) : void(applyTo(scene, edit));
        past.append(scene);
        CAPTURE(seed, step, textOf(edit));

        following.follow(scene);
        const Scene& shown = following.shown();
        // Copying knows no limits.
        if (shown.size() > 500 ||
            std::ranges::any_of(
                resourceProblemsOf(scene, following.prefabs().nesting()),
                [](const ResourceProblem& each) { return each.cause == ResourceProblem::Cause::TooDeep; })) {
            past.removeLast();
            continue;
        }
        if (const std::optional<QString> copied = treeByCopying(scene)) {
            REQUIRE(treeOf(shown) == *copied);
        }
        REQUIRE(hasPathsOfTheirOwn(shown));
        REQUIRE(shown.digest() == shownScene(scene).digest());
        REQUIRE(check(shown));

        opening.follow(scene);
        if (random.oneIn(5)) {
            opening.open(instancesToOpen(opening, random.anyOf(opening.shown(), Kind::Instance)));
        }
        Evaluator fresh(scene);
        fresh.open(opening.opened());
        REQUIRE(opening.shown().digest() == fresh.shown().digest());
        REQUIRE(check(opening.shown()));
    }
    REQUIRE(sceneFromJson(sceneToJson(past.last()), {})->digest() == past.last().digest());
}

TEST_CASE("an Edit of parts does what it would do to copies") {
    const quint32 seed = anySeed();
    RandomPrefabEdits random(seed);
    Scene scene = randomScene(random, 70);
    for (int step = 0; step < 40; ++step) {
        const Evaluator draft(scene);
        const Edit edit = random.plain(draft.shown());
        const Result<Edit> stored = storedEdit(draft, edit, random.freshKeys());
        CAPTURE(seed, step, textOf(edit));
        if (!stored) {
            // Only a part's new parent, or a field that it lacks, is refused.
            REQUIRE((edit.name() == Reparent::name || edit.name() == Set::name));
            continue;
        }
        Scene copies = flattened(draft.shown());
        const auto* duplicate = std::get_if<Duplicate>(&edit.variant());
        applyTo(scene, *stored);
        if (duplicate) {
            // The copy comes right after its original.
            const Scene shown = shownScene(scene);
            const Node& copy = *shown.find(duplicate->copies.first()->key);
            const auto isAlike = [&](Key sibling) {
                return sibling != copy.key && looksOf(shown, sibling) == looksOf(shown, copy.key);
            };
            // The copy of an instance at which a cycle is cut has parts.
            REQUIRE((hasCycle(draft) || std::ranges::any_of(shown.children(copy.parent), isAlike)));
        } else {
            applyTo(copies, edit);
            REQUIRE(looksOf(shownScene(scene)) == looksOf(copies));
        }
    }
}

TEST_CASE("making, unpacking, linking and making unique change nothing that is seen, at any level") {
    const quint32 seed = anySeed();
    RandomPrefabEdits random(seed);
    Scene scene = randomScene(random, 40);
    for (int step = 0; step < 40; ++step) {
        applyTo(scene, random.next(scene));
        Evaluator draft(scene);
        const QStringList before = looksOf(draft.shown());
        if (random.oneIn(2)) {
            draft.open(instancesToOpen(draft, random.anyOf(draft.shown(), Kind::Instance)));
        }
        const Result<Edit> edit = random.restructuring(draft);
        CAPTURE(seed, step, textOf(edit.value_or(Batch())));
        INFO(storedOutline(scene));
        Scene after = scene;
        if (edit && !hasCycle(draft) && checkNesting(draft, *edit) && applyTo(after, *edit)) {
            REQUIRE(looksOf(shownScene(after)) == before);
            scene = after;
        }
    }
}

TEST_CASE("applying an instance's overrides and children leaves it as it looked, with none left") {
    const quint32 seed = anySeed();
    RandomPrefabEdits random(seed);
    Scene scene = randomScene(random, 60);
    for (int step = 0; step < 20; ++step) {
        applyTo(scene, random.plain(Evaluator(scene).shown()));
        applyTo(scene, random.next(scene));
        const Evaluator draft(scene);
        const Key instance = random.anyOf(draft.shown(), Kind::Instance);
        const QList<Key> children = childrenAddedTo(draft, instance);
        const auto isInstance = [&](Key key) { return draft.shown().find(key)->kind == Kind::Instance; };
        // Another instance of the prefab among the children would change too.
        if (!scene.contains(instance) || hasCycle(draft) ||
            std::ranges::any_of(withDescendants(draft.shown(), children), isInstance)) {
            continue;
        }
        const Edit edit = Batch{{applyingChildren(draft, children, random.freshKeys()),
                                 applying(draft, overridesAt(draft, instance))}};
        CAPTURE(seed, step, textOf(edit));
        REQUIRE(applyTo(scene, edit));
        const Evaluator after(scene);
        REQUIRE(treeOf(after.shown(), instance) == treeOf(draft.shown(), instance));
        REQUIRE(std::ranges::none_of(overridesAt(after, instance),
                                     [](const auto& each) { return each.original.has_value(); }));
    }
}

TEST_CASE("an Edit for prefabs is the same after it has travelled") {
    const quint32 seed = anySeed();
    RandomPrefabEdits random(seed);
    Scene own;
    Scene others;
    for (int step = 0; step < 80; ++step) {
        const Edit edit = random.next(own);
        CAPTURE(seed, step, textOf(edit));
        const bool fits = applyTo(own, edit);
        const auto error = readJson(textOf(edit), [&](const Json& root) { applyTo(others, readEdit(root)); });
        REQUIRE((!error || !fits));
        REQUIRE(own.digest() == others.digest());
    }
}

} // namespace diorama::test
