#include "core/base/Compression.h"
#include "core/edit/PlacementFields.h"
#include "core/edit/ShapeSides.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/json/EditJson.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/edit/merge/ThreeWay.h"
#include "core/scene/Hierarchy.h"
#include "tests/edit/Author.h"
#include "tests/support/RandomEdits.h"

namespace diorama::test {
namespace {

/// A random author with a Model of their own.
struct Worker {
    explicit Worker(quint32 seed) : author(seed, "Ada"), random(seed) {}

    void work(int edits) {
        for (; edits > 0; --edits) {
            author(model, random.next(model));
        }
    }

    Author author;
    RandomEdits random;
    Model model;
};

/// What went wrong with one node in a merge, judged by the three scenes alone.
QString lossIn(const Node* base, const Node* room, const Node* mine, const Node* merged, bool isListed) {
    if (!room || !mine) {
        const Node* kept = room ? room : mine;
        const bool isUntouched = base && (!kept || *kept == *base);
        if (!base) {
            // A new group between two deleted nodes is kept with them, in their conflict.
            return merged || (isListed && kept && kept->kind == Kind::Group) ? "" : "a new node is lost";
        }
        if (isUntouched) {
            return !merged || isListed ? "" : "a deletion is lost";
        }
        return isListed && (merged != nullptr) == (room != nullptr) ? "" : "a deletion won unasked";
    }
    if (!merged) {
        return "a node that both hold is lost";
    }
    const Node blank{.kind = room->kind};
    const auto isResized = [&](const Node& node) {
        return std::ranges::any_of(differingAddresses(base ? *base : blank, node), isOfSides);
    };
    for (Field field : fieldsOf(room->kind)) {
        const Value old = (base ? *base : blank).value(field);
        const bool isMine = mine->value(field) != old;
        const bool isTheirs = room->value(field) != old;
        const Value value = merged->value(field);
        // Maps, sizes and places are made of both sides' changes, which the merging tests check one by one.
        if ((field == Field::Properties && isMine && isTheirs) ||
            (isOfSides({field}) && isResized(*mine) && isResized(*room)) ||
            (isPlacing(field) && room->parent != mine->parent)) {
            continue;
        }
        if (value != room->value(field) && (isTheirs || value != mine->value(field))) {
            return "the room's " + labelOf(field) + " is lost";
        }
        if (isMine && value != mine->value(field) && !isListed) {
            return "the joiner's " + labelOf(field) + " is lost";
        }
    }
    return {};
}

QByteArray damaged(QByteArray bytes, RandomEdits& random) {
    const qsizetype place = random.below(bytes.size());
    if (random.oneIn(4)) {
        return bytes.remove(place, 1 + random.below(8));
    }
    bytes[place] = random.oneIn(2) ? char(bytes[place] ^ 1) : bytes[random.below(bytes.size())];
    return bytes;
}

/// `1(2 3) 4`
QString keyTree(const Scene& scene, Key parent = noKey) {
    QStringList keys;
    for (Key key : scene.children(parent)) {
        const QString inside = keyTree(scene, key);
        keys.append(QString::number(quint64(key)) + (inside.isEmpty() ? QString() : '(' + inside + ')'));
    }
    return keys.join(' ');
}

} // namespace

TEST_CASE("any Edit is safe on any scene, its patch says what it did, and undo restores the scene exactly") {
    const quint32 seed = GENERATE(range(1U, 21U));
    CAPTURE(seed);
    Worker ada(seed);
    Model& model = ada.model;
    QHash<StepId, Scene> scenes{{{}, {}}};
    for (int round = 0; round < 250; ++round) {
        const Model before = model;
        const Outcome outcome = ada.author(model, ada.random.next(model));
        REQUIRE(checkSound(model));

        Scene patched = before.scene;
        applyPatch(patched, outcome.patch);
        REQUIRE(patched.digest() == model.scene.digest());
        REQUIRE(model.history.size() == before.history.size() + (outcome.effect == Effect::NewStep ? 1 : 0));
        if (outcome.effect == Effect::NewStep) {
            scenes.insert(outcome.target, model.scene);
            Model undone = model;
            ada.author(undone, undoing(undone.history));
            REQUIRE(difference(undone.scene, before.scene).isEmpty());
        }
        REQUIRE(difference(scenes.value(model.history.current()), model.scene).isEmpty());
    }
    CHECK(model.history.size() > 100);
}

TEST_CASE("a snapshot comes back to the same bytes, and goes on as the Model that it was taken from") {
    const quint32 seed = GENERATE(range(1U, 11U));
    CAPTURE(seed);
    Worker ada(seed);
    ada.work(120);
    const QByteArray snapshot = *toSnapshot(ada.model);
    Model newcomer = fromSnapshot(snapshot).value();
    CHECK(digestOf(*toSnapshot(newcomer)) == digestOf(snapshot));

    for (int round = 0; round < 120; ++round) {
        const QByteArray json = toJson(ada.author.submit(ada.random.next(ada.model)));
        REQUIRE(update(ada.model, *submissionFromJson(json)).effect ==
                update(newcomer, *submissionFromJson(json)).effect);
        REQUIRE(ada.model.digest() == newcomer.digest());
    }
    CHECK(digestOf(*toSnapshot(newcomer)) == digestOf(*toSnapshot(ada.model)));
}

TEST_CASE("a merge keeps each side's work or lists it, and a second one changes nothing") {
    const quint32 seed = GENERATE(range(1U, 201U));
    CAPTURE(seed);
    Worker ada(seed);
    Worker ben(seed + 1000);
    ada.model = Model::startingFrom(ada.random.scene(12));
    ada.work(10);
    ada.author(ada.model, Jump{ada.model.history.head()});
    const Scene base = withEnvironment(ada.model.scene);
    ben.model = ada.model;
    for (Worker* worker : {&ada, &ben}) {
        for (int round = 0; round < 8; ++round) {
            worker->author(worker->model, worker->random.simple(worker->model.scene));
        }
    }
    const Scene room = withEnvironment(ada.model.scene);
    const Scene mine = withEnvironment(ben.model.scene);
    const Merge merge = offerMerge(ben.model, ada.model).value();
    const Outcome outcome = ben.author(ada.model, merge);
    const Scene merged = withEnvironment(ada.model.scene);
    REQUIRE(checkSound(ada.model));
    QStringList listed;
    for (const Conflict& conflict : outcome.conflicts) {
        listed.append(QString("%1: %2").arg(quint64(conflict.node().key)).arg(conflict.text()));
    }
    CAPTURE(keyTree(base), keyTree(room), keyTree(mine), keyTree(merged), listed);

    for (const Scene* scene : {&room, &mine, &merged}) {
        for (const NodeRef& node : scene->nodes()) {
            const Key key = node->key;
            // A conflict about a deletion stands for all that is under its node.
            const bool isListed = std::ranges::any_of(outcome.conflicts, [&](const Conflict& conflict) {
                return conflict.theirs && conflict.mine
                           ? conflict.node().key == key
                           : isWithin(conflict.mine ? mine : room, key, conflict.node().key);
            });
            CAPTURE(quint64(key));
            REQUIRE(lossIn(base.find(key), room.find(key), mine.find(key), merged.find(key), isListed) == "");
        }
    }
    CHECK(ben.author(ada.model, merge).effect == Effect::Nothing);
    // A parent can be impossible to have, or a node can go with one that is deleted. Its conflict then stays
    // open.
    const Effect used = ben.author(ada.model, Resolve::usingMine(outcome.conflicts)).effect;
    CHECK((used != Effect::Refused || ada.model.conflicts.size() == outcome.conflicts.size()));
    for (const OpenConflict& open : std::as_const(ada.model.conflicts)) {
        CAPTURE(quint64(open.conflict.node().key), open.conflict.text());
        CHECK((open.conflict.field == Field::Parent || !ada.model.scene.contains(open.conflict.node().key)));
    }
    CHECK(checkSound(ada.model));
}

TEST_CASE("three people who part and meet in any order keep sound Models") {
    const quint32 seed = GENERATE(range(1U, 11U));
    CAPTURE(seed);
    std::array workers{Worker(seed), Worker(seed + 1000), Worker(seed + 2000)};
    for (int round = 0; round < 40; ++round) {
        const qsizetype index = workers[0].random.below(3);
        Worker& joiner = workers[index];
        Model& room = workers[(index + 1 + workers[0].random.below(2)) % 3].model;
        joiner.work(8);
        const Model apart = joiner.model;
        const Effect effect = joiner.author.rejoin(joiner.model, room).effect;
        REQUIRE((effect != Effect::Refused && effect != Effect::Stale));
        REQUIRE(checkSound(room));
        REQUIRE(checkEveryStep(room));
        REQUIRE_FALSE(offerMerge(apart, room));
    }
}

TEST_CASE("a damaged snapshot or Edit is refused, or else is safe to go on with") {
    Worker ada(1);
    ada.work(30);
    const QByteArray bytes = decompress(*toSnapshot(ada.model)).value();
    int accepted = 0;
    for (int round = 0; round < 1500; ++round) {
        Model model = fromSnapshot(compress(damaged(bytes, ada.random))).value_or(ada.model);
        const QByteArray json = toJson(ada.author.submit(ada.random.plausible(model)));
        update(model, ada.author.submit(Jump{}));
        if (const auto submission = submissionFromJson(damaged(json, ada.random))) {
            ++accepted;
            update(model, *submission);
        }
        REQUIRE(check(model.scene));
    }
    CHECK(accepted > 100);
}

} // namespace diorama::test
