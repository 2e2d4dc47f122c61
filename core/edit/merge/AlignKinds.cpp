#include "core/edit/merge/AlignKinds.h"

#include "core/edit/Transaction.h"
#include "core/edit/edits/Pack.h"
#include "core/edit/history/History.h"
#include "core/evaluate/prefabs/Nesting.h"

namespace diorama {
namespace {

bool unpackInBoth(Scene& base, Scene& side, Key instance) {
    Transaction inBase(base);
    Transaction inSide(side);
    const Unpack unpack{{instance}};
    if (unpack.apply(inBase, {}) || unpack.apply(inSide, {})) {
        return false;
    }
    inBase.keep();
    inSide.keep();
    return true;
}

/// What each side did after unpacking can be told apart only against an unpacked base.
bool unpackWhereBothHave(Scene& base, const Scene& ours, const Scene& other,
                         const std::function<bool(Key)>& isKnown) {
    bool hasUnpacked = false;
    for (const auto& [then, now] : difference(base, ours)) {
        if (then && then->kind == Kind::Instance && now && now->kind == Kind::Group &&
            other.find(now->key, Kind::Group) && isKnown(now->key)) {
            Transaction transaction(base);
            if (!Unpack{{now->key}}.apply(transaction, {})) {
                transaction.keep();
                hasUnpacked = true;
            }
        }
    }
    return hasUnpacked;
}

/// The group's children are merged as reparented nodes, so only the group itself needs to change.
void packInBoth(Scene& base, Scene& side, const Node& instance) {
    const auto fits = [&](const Scene& scene) {
        const Node& group = *scene.find(instance.key);
        return group.as(Kind::Instance).others == group.others;
    };
    if (!fits(base) || !fits(side)) {
        return;
    }
    for (Scene* scene : {&base, &side}) {
        scene->put(share(scene->find(instance.key)->as(Kind::Instance)));
    }
}

} // namespace

void alignKinds(Scene& base, Scene& ours, Scene& other, const std::function<bool(Key)>& isKnown) {
    bool mayHaveMore = base.hasPrefabs() || ours.hasPrefabs() || other.hasPrefabs();
    // Unpacking brings out nested instances, which that side may have unpacked too.
    for (int level = 0; level < maxNesting && std::exchange(mayHaveMore, false); ++level) {
        mayHaveMore = unpackWhereBothHave(base, ours, other, isKnown);
        for (const auto& [first, second] : difference(ours, other)) {
            const NodeRef then =
                first && second && first->kind != second->kind ? base.shared(first->key) : nullptr;
            if (!then || !isKnown(then->key)) {
                continue;
            }
            const bool isOursBehind = first->kind == then->kind;
            const Node& behind = isOursBehind ? *first : *second;
            const Node& ahead = isOursBehind ? *second : *first;
            Scene& side = isOursBehind ? ours : other;
            if (behind.kind != then->kind || behind == *then) {
                continue;
            }
            if (then->kind == Kind::Instance && ahead.kind == Kind::Group) {
                mayHaveMore = unpackInBoth(base, side, then->key) || mayHaveMore;
            } else if (then->kind == Kind::Group && ahead.kind == Kind::Instance) {
                packInBoth(base, side, ahead);
            }
        }
    }
}

} // namespace diorama
