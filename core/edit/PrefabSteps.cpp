#include "core/edit/PrefabSteps.h"

#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {
namespace {

bool swapsParts(const Change& change) {
    const auto& [before, after] = change;
    return before && after && before->value(Field::Prefab) != after->value(Field::Prefab);
}

/// The node that holds later work, which the change would leave behind.
const Node* laterWorkAt(const Change& change, const Scene& scene, const QSet<Key>& touched) {
    const Node* now = scene.find(change.key());
    if (!now || !change.before) {
        return nullptr;
    }
    if (change.after) {
        const bool losesOverrides = change.before->kind != change.after->kind &&
                                    now->value(Field::Overrides) != change.before->value(Field::Overrides);
        return losesOverrides ? now : nullptr;
    }
    for (Key key : scene.children(now->key) + scene.usersOf(now->key)) {
        if (!touched.contains(key)) {
            return scene.find(key);
        }
    }
    return *now == *change.before ? nullptr : now;
}

} // namespace

Result<Patch> fitToPrefabs(const Patch& patch, const Scene& scene) {
    QSet<Key> touched;
    for (const Change& change : patch) {
        touched.insert(change.key());
    }
    for (const Change& change : std::ranges::any_of(patch, swapsParts) ? patch : Patch()) {
        if (const Node* node = laterWorkAt(change, scene, touched)) {
            return failure(Text::tr("it would drop what has been done to %1 since").arg(displayName(*node)));
        }
    }
    Patch fitting = patch;
    // A prefab that is spared may use others.
    for (qsizetype known = -1; std::exchange(known, touched.size()) != touched.size();) {
        for (const Change& change : std::as_const(fitting)) {
            const auto isOther = [&](Key user) { return !touched.contains(user); };
            if (!change.after && isResource(change.before->kind) &&
                std::ranges::any_of(scene.usersOf(change.key()), isOther)) {
                const QList<Key> spared = withDescendants(scene, {change.key()});
                touched -= QSet(spared.begin(), spared.end());
            }
        }
        fitting.removeIf([&](const Change& change) { return !touched.contains(change.key()); });
    }
    return fitting;
}

} // namespace diorama
