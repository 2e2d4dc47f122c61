#include "core/edit/ApplyPatch.h"

#include "core/edit/Address.h"
#include "core/edit/PlacementFields.h"

#include <QSet>

namespace diorama {
namespace {

Result<Node> withChange(const Node& now, const Node& before, const Node& after, LaterWork laterWork) {
    if (now == before) {
        return after;
    }
    QList<Address> changed = differingAddresses(before, after);
    const bool reparents = before.parent != after.parent;
    if (laterWork == LaterWork::Overwrite) {
        if (now.parent != before.parent) {
            changed.removeIf([](const Address& address) { return isPlacing(address.field); });
        }
        return withValuesOf(reparents ? placedLike(now, after) : now, after, changed);
    }
    const QList<Address> since = differingAddresses(before, now);
    const QSet<Address> overwritten(since.begin(), since.end());
    const auto pinsParent = [&](const Address& address) {
        return isPlacing(address.field) && address.field != Field::Order && overwritten.contains(address);
    };
    const bool staysPut =
        now.parent != before.parent || (reparents && std::ranges::any_of(changed, pinsParent));
    changed.removeIf([&](const Address& address) {
        return overwritten.contains(address) || (staysPut && isPlacing(address.field));
    });
    return withValuesOf(now, after, changed);
}

/// The node with one Change laid over it, or null to leave it as it is.
Result<NodeRef> overlaid(const Node* now, const Change& change, LaterWork laterWork) {
    const auto& [before, after] = change;
    if (!now) {
        return before ? nullptr : after;
    }
    if (!before || before->kind != after->kind || now->kind != after->kind) {
        return laterWork == LaterWork::Overwrite || (before && *now == *before) ? after : nullptr;
    }
    return withChange(*now, *before, *after, laterWork).map(share);
}

/// The environment is there, with its defaults, before the first change to it makes its node.
Change withDefaultEnvironment(const Change& change, const Scene& scene) {
    if (change.key() != environmentKey ||
        (change.before && !change.after && scene.environment() == *change.before)) {
        return change;
    }
    const NodeRef untouched = share(Scene().environment());
    return {change.before ? change.before : untouched, change.after ? change.after : untouched};
}

} // namespace

Result<> overlay(Transaction& transaction, const Patch& patch, LaterWork laterWork) {
    const Scene& scene = transaction.scene();
    QList<Key> doomed;
    for (const Change& given : patch) {
        const Change change = withDefaultEnvironment(given, scene);
        const Node* now = change.key() == environmentKey ? &scene.environment() : scene.find(change.key());
        if (!change.after) {
            if (now && (laterWork == LaterWork::Overwrite || *now == *change.before)) {
                doomed.append(now->key);
            }
            continue;
        }
        const Result<NodeRef> node = overlaid(now, change, laterWork);
        if (!node) {
            return failure(node.error());
        }
        if (*node && (!now || **node != *now)) {
            if (auto checked = check(**node); !checked) {
                return checked;
            }
            transaction.put(*node);
        }
    }
    transaction.mendHierarchy();
    transaction.removeChildless(doomed);
    return transaction.checkHierarchy();
}

} // namespace diorama
