#include "core/edit/Transaction.h"

#include "core/base/Text.h"
#include "core/edit/PlacementFields.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {
namespace {

bool givesParent(const Change& change) {
    return change.after && (!change.before || change.before->parent != change.after->parent);
}

/// An anchor lies deeper than a group, and a material takes no children.
bool changesHowChildrenHang(const Change& change) {
    const auto& [before, after] = change;
    return before && after &&
           (before->kind != after->kind || before->has(Field::Anchor) != after->has(Field::Anchor));
}

} // namespace

Transaction::~Transaction() {
    applyPatch(m_scene, inverted(compacted(m_changes)));
}

void Transaction::put(NodeRef node) {
    m_changes.append({m_scene.shared(node->key), node});
    m_scene.put(std::move(node));
}

void Transaction::remove(Key key) {
    if (NodeRef node = m_scene.shared(key)) {
        m_changes.append({std::move(node), nullptr});
        m_scene.remove(key);
    }
}

QList<Key> Transaction::removeChildless(const QList<Key>& keys) {
    const QSet<Key> wanted(keys.begin(), keys.end());
    QSet<Key> needed;
    for (Key key : keys) {
        if (std::ranges::all_of(m_scene.children(key), [&](Key child) { return wanted.contains(child); })) {
            continue;
        }
        for (Key above = key; wanted.contains(above) && !needed.contains(above);
             above = m_scene.find(above)->parent) {
            needed.insert(above);
        }
    }
    QList<Key> kept;
    for (Key key : keys) {
        needed.contains(key) ? kept.append(key) : remove(key);
    }
    return kept;
}

QList<NodeRef> Transaction::mendHierarchy() {
    QList<NodeRef> sentBack;
    Patch suspects = compacted(m_changes);
    suspects.removeIf(std::not_fn(givesParent));
    const auto mend = [&](const Change& change) {
        const Key parent = change.after->parent;
        if (parent == noKey || (canBeParent(m_scene, parent) && !isWithin(m_scene, parent, change.key()))) {
            return false;
        }
        if (change.before) {
            put(share(placedLike(*change.after, *change.before)));
            sentBack.append(change.after);
        } else {
            put(share(change.after->with(Field::Parent, noKey)));
        }
        return true;
    };
    // Sending one back can close a cycle with another that had passed.
    for (bool isMending = true; isMending;) {
        Patch passed;
        for (const Change& change : std::as_const(suspects)) {
            if (!mend(change)) {
                passed.append(change);
            }
        }
        isMending = passed.size() < suspects.size();
        suspects = passed;
    }
    return sentBack;
}

Result<> Transaction::checkHierarchy(const QList<Key>& keys) const {
    HierarchyCheck checkNode(m_scene);
    QList<Key> parents;
    for (Key key : keys) {
        if (auto checked = checkNode(*m_scene.find(key)); !checked) {
            return checked;
        }
        if (m_scene.childCount(key) > 0) {
            parents.append(key);
        }
    }
    // With no cycle left, it is safe to go down and see how deep the rest now lies.
    for (Key key : withDescendants(m_scene, parents)) {
        if (auto checked = checkNode(*m_scene.find(key)); !checked) {
            return checked;
        }
    }
    return checkRoomFor(m_scene);
}

Result<> Transaction::checkHierarchy() const {
    QList<Key> keys;
    // Not compacted, since a node may have come back to a parent that has gone meanwhile.
    for (const Change& change : m_changes) {
        if ((givesParent(change) || changesHowChildrenHang(change)) && m_scene.contains(change.key())) {
            keys.append(change.key());
        }
    }
    return checkHierarchy(keys);
}

Patch Transaction::commit() {
    return compacted(std::exchange(m_changes, {}));
}

Result<Patch> applyChecked(Scene& scene, const Patch& patch) {
    Transaction transaction(scene);
    for (const Change& change : patch) {
        change.after ? transaction.put(change.after) : transaction.remove(change.key());
    }
    const auto leavesOrphans = [&](const Change& change) {
        return !change.after && scene.childCount(change.key()) > 0;
    };
    if (std::ranges::any_of(patch, leavesOrphans)) {
        return failure(Text::tr("the data is damaged"));
    }
    return transaction.checkHierarchy().map([&] { return transaction.commit(); });
}

} // namespace diorama
