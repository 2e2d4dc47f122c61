#include "core/edit/merge/ThreeWay.h"

#include "core/edit/PlacementFields.h"
#include "core/edit/ShapeSides.h"
#include "core/edit/Transaction.h"
#include "core/edit/merge/SideChanges.h"
#include "core/edit/merge/TakenOutParts.h"
#include "core/edit/merge/TransformTable.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"

#include <glm/ext/matrix_relational.hpp>
#include <glm/matrix.hpp>

#include <set>

namespace diorama {
namespace {

/// The transform under the reparenter's parent for the place that the mover chose. Nothing if the reparenter
/// has moved the node in the world too.
std::optional<Transform> movedIntoNewParent(const Scene& base, const Scene& reparenters, const Node& moved) {
    const Node& reparented = *reparenters.find(moved.key);
    const glm::dmat4 then = worldMatrix(base, moved.key);
    // Keeping a place in the world rounds it to floats.
    const double tolerance = 1e-4 * std::max({1.0, glm::length(then[0]), glm::length(then[3])});
    if (!glm::all(glm::equal(then, worldMatrix(reparenters, moved.key), tolerance))) {
        return std::nullopt;
    }
    const auto [transform, isExact] =
        decompose(glm::inverse(worldMatrix(reparenters, reparented.parent)) *
                      worldMatrix(base, moved.parent) * moved.transform.matrix(),
                  reparented.transform);
    return isExact ? std::optional(transform) : std::nullopt;
}

/// Splits deleted nodes into the subtrees that they make up in the scene that still has them. Each begins
/// with its top node.
QList<QList<Key>> subtreesOf(const Scene& holder, const QList<Key>& deleted) {
    const QSet<Key> all(deleted.begin(), deleted.end());
    QList<QList<Key>> subtrees;
    for (Key top : deleted) {
        if (all.contains(holder.find(top)->parent)) {
            continue;
        }
        QList<Key>& subtree = subtrees.emplace_back(1, top);
        for (qsizetype index = 0; index < subtree.size(); ++index) {
            std::ranges::copy_if(holder.children(subtree[index]), std::back_inserter(subtree),
                                 [&](Key child) { return all.contains(child); });
        }
    }
    return subtrees;
}

/// Takes out of `added` the new groups that lie between two deleted nodes. They are part of that subtree.
QList<Key> takeWrappers(const Scene& holder, const QList<Key>& deleted, QList<NodeRef>& added) {
    QSet<Key> unvisited;
    for (const NodeRef& node : std::as_const(added)) {
        if (node->kind == Kind::Group) {
            unvisited.insert(node->key);
        }
    }
    QSet<Key> inSubtree(deleted.begin(), deleted.end());
    QList<Key> wrappers;
    for (Key key : deleted) {
        QList<Key> between;
        Key above = holder.find(key)->parent;
        for (; unvisited.remove(above); above = holder.find(above)->parent) {
            between.append(above);
        }
        if (inSubtree.contains(above)) {
            inSubtree.unite({between.begin(), between.end()});
            wrappers += between;
        }
    }
    added.removeIf([&](const NodeRef& node) { return inSubtree.contains(node->key); });
    return wrappers;
}

/// An override that one side applied to the prefab would be lost on an instance that the other has given
/// another.
void disputeClearedOverrides(const Node& ours, const Node& other, QList<Address>& byOurs,
                             QList<Address>& byOther, QList<Address>& disputed) {
    const bool isSwappedByOurs = byOurs.contains(Address{Field::Prefab, {}});
    const auto left = (isSwappedByOurs ? other : ours).get<Properties>(Field::Overrides);
    (isSwappedByOurs ? byOther : byOurs).removeIf([&](const Address& address) {
        const bool isCleared =
            address.field == Field::Overrides && address.entry && !left.jsonOf(*address.entry);
        disputed += isCleared ? QList{address} : QList<Address>();
        return isCleared;
    });
}

class SceneMerger {
public:
    SceneMerger(const SideChanges& changes, const Scene& ours, const Scene& other, TransformTable& transforms)
        : m_changes(changes), m_ours(ours), m_other(other), m_transforms(transforms), m_merged(ours),
          m_transaction(m_merged) {}

    Result<MergedScene> run() {
        for (const auto& [ours, other] : difference(m_ours, m_other)) {
            if ((ours ? ours : other)->key == environmentKey) {
                mergeEnvironment();
            } else if (ours && other) {
                mergeVersions(ours, other);
            } else if (ours && m_changes.fateOf(*ours, MergeSide::Ours) != SideChanges::Fate::Added) {
                m_deletedByOther.append(ours->key);
            } else if (other && m_changes.fateOf(*other, MergeSide::Other) != SideChanges::Fate::Added) {
                m_deletedByOurs.append(other->key);
            } else if (other) {
                m_added.append(other);
            } else {
                m_addedByOurs.append(ours);
            }
        }
        m_deletedByOurs += takeWrappers(m_other, m_deletedByOurs, m_added);
        m_deletedByOther += takeWrappers(m_ours, m_deletedByOther, m_addedByOurs);
        takeAdditions();
        for (const NodeRef& meant : m_transaction.mendHierarchy()) {
            m_conflicts.append(
                {Conflict::Cause::CannotReparent, m_ours.shared(meant->key), meant, Field::Parent});
        }
        listOurDeletions();
        takeOtherDeletions();
        listPerhapsDeleted();
        m_conflicts +=
            passOverridesToCopies(m_transaction, m_overridden, m_changes.baseFor(m_overridden.value(0)));
        return m_transaction.checkHierarchy().map([&] {
            m_transaction.keep();
            return MergedScene{m_merged, m_conflicts};
        });
    }

private:
    void mergeEnvironment() {
        mergeValues(share(m_ours.environment()), share(m_other.environment()));
        const Scene* base = m_changes.baseFor(environmentKey);
        const bool isWritten = base && m_ours.contains(environmentKey) == base->contains(environmentKey)
                                   ? m_other.contains(environmentKey)
                                   : m_ours.contains(environmentKey);
        if (!isWritten && m_merged.environment() == Scene().environment()) {
            m_transaction.remove(environmentKey);
        }
    }

    void mergeVersions(const NodeRef& ours, const NodeRef& other) {
        if (ours->kind == other->kind) {
            mergeValues(ours, other);
        } else if (!m_changes.hasTouched(*other, MergeSide::Other)) {
            return;
        } else if (!m_changes.hasTouched(*ours, MergeSide::Ours)) {
            m_transaction.put(other);
        } else {
            m_conflicts.append({Conflict::Cause::DifferentKinds, ours, other});
        }
    }

    void mergeValues(const NodeRef& ours, const NodeRef& other) {
        auto [byOurs, taken, disputed] = m_changes.compare(*ours, *other);
        if (ours->value(Field::Prefab) != other->value(Field::Prefab)) {
            disputeClearedOverrides(*ours, *other, byOurs, taken, disputed);
        }
        if (ours->value(Field::Overrides) != other->value(Field::Overrides)) {
            m_overridden.append(ours->key);
        }
        Node merged = *ours;
        if (std::ranges::any_of(disputed, isOfSides) ||
            (std::ranges::any_of(byOurs, isOfSides) && std::ranges::any_of(taken, isOfSides))) {
            taken.removeIf(isOfSides);
            disputed.removeIf(isOfSides);
            disputed += mergeSides(merged, *other);
        }
        if (ours->parent != other->parent) {
            const Address parent{Field::Parent, {}};
            const std::optional<Node> placed = disputed.contains(parent)
                                                   ? std::nullopt
                                                   : placedAcross(*ours, *other, taken.contains(parent));
            if (placed) {
                merged = placedLike(merged, *placed);
            } else {
                m_conflicts.append({Conflict::Cause::BothChanged, ours, other, Field::Parent});
            }
            for (QList<Address>* addresses : {&taken, &disputed}) {
                addresses->removeIf([](const Address& address) { return isPlacing(address.field); });
            }
        }
        Result<Node> joined = withValuesOf(merged, *other, taken);
        if (!joined) {
            // Two maps together are too large, so one of them has to be chosen whole.
            std::set<Field> maps;
            for (QList<Address>* addresses : {&taken, &disputed}) {
                addresses->removeIf([&](const Address& address) {
                    return address.entry && (maps.insert(address.field), true);
                });
            }
            for (Field map : maps) {
                disputed.append({map, {}});
            }
            joined = withValuesOf(merged, *other, taken);
        }
        for (const auto& [field, entry] : std::as_const(disputed)) {
            m_conflicts.append({Conflict::Cause::BothChanged, ours, other, field, entry});
        }
        m_transaction.put(*joined == *other ? other : share(std::move(*joined)));
    }

    /// For a shape that both sides have resized. Returns what is left in dispute.
    QList<Address> mergeSides(Node& ours, const Node& other) const {
        const Scene* base = m_changes.baseFor(ours.key);
        if (const Node* before = base ? base->find(ours.key) : nullptr) {
            if (const JoinedSides joined = withSidesJoined(ours, *before, ours, other); !joined.isDisputed) {
                ours = joined.node;
                return {};
            }
        }
        QList<Address> differing = differingAddresses(ours, other);
        differing.removeIf(std::not_fn(isOfSides));
        return differing;
    }

    /// For a node that just one side has given another parent.
    std::optional<Node> placedAcross(const Node& ours, const Node& other, bool otherReparented) {
        const Node& reparented = otherReparented ? other : ours;
        const Node& stayed = otherReparented ? ours : other;
        if (!m_changes.hasTransformed(stayed, otherReparented ? MergeSide::Ours : MergeSide::Other)) {
            return reparented;
        }
        const Scene* base = m_changes.baseFor(ours.key);
        const std::optional<Transform> transform =
            !base ? std::nullopt : m_transforms.answer({&reparented, &stayed}, [&] {
                return movedIntoNewParent(*base, otherReparented ? m_other : m_ours, stayed);
            });
        Node placed = reparented;
        placed.transform = transform.value_or(reparented.transform);
        return transform && check(placed) ? std::optional(placed) : std::nullopt;
    }

    void takeAdditions() {
        const QSet<Key> gone(m_deletedByOurs.begin(), m_deletedByOurs.end());
        for (const NodeRef& node : std::as_const(m_added)) {
            if (!gone.contains(node->parent)) {
                m_transaction.put(node);
                continue;
            }
            // These mean nothing at the top, so they wait in a conflict with their terrain or their path.
            if ((node->kind == Kind::Stroke || node->kind == Kind::Point) &&
                m_other.childCount(node->key) == 0) {
                m_rescued[node->parent].append({nullptr, node});
                continue;
            }
            const std::optional<Transform> inWorld = m_transforms.neededAnswer({node.get()}, [&] {
                return decompose(worldMatrix(m_other, node->key), node->transform).transform;
            });
            const Node atTop = node->with(Field::Parent, noKey);
            Node rescued = atTop;
            rescued.transform = inWorld.value_or(node->transform);
            m_rescued[node->parent].append({share(check(rescued) ? rescued : atTop), node});
            m_transaction.put(m_rescued[node->parent].back().before);
        }
    }

    /// The nodes of those deleted subtrees that the side which still has them has a claim to.
    QSet<Key> contested(const QList<QList<Key>>& subtrees, MergeSide side,
                        const std::function<bool(Key)>& isWanted) const {
        const Scene& holder = side == MergeSide::Ours ? m_ours : m_other;
        QSet<Key> keys;
        const auto isUsed = [&](Key resource) {
            return std::ranges::any_of(holder.usersOf(resource), [&](Key user) {
                return keys.contains(user) || m_changes.hasPutToUse(resource, *holder.find(user), side);
            });
        };
        for (const QList<Key>& subtree : subtrees) {
            keys +=
                std::ranges::any_of(subtree, isWanted) ? QSet(subtree.begin(), subtree.end()) : QSet<Key>();
        }
        for (qsizetype known = -1; std::exchange(known, keys.size()) < keys.size();) {
            for (const QList<Key>& subtree : subtrees) {
                if (!keys.contains(subtree.front()) && isUsed(subtree.front())) {
                    keys += QSet(subtree.begin(), subtree.end());
                }
            }
        }
        return keys;
    }

    void listOurDeletions() {
        const QList<QList<Key>> subtrees = subtreesOf(m_other, m_deletedByOurs);
        const QSet<Key> changed = contested(subtrees, MergeSide::Other, [&](Key key) {
            return m_changes.hasTouched(*m_other.find(key), MergeSide::Other) ||
                   std::ranges::any_of(m_rescued.value(key),
                                       [](const Change& change) { return !change.before; });
        });
        for (const QList<Key>& subtree : subtrees) {
            if (!changed.contains(subtree.front())) {
                continue;
            }
            Conflict conflict{Conflict::Cause::DeletedInRoom, nullptr, m_other.shared(subtree.front())};
            for (Key key : subtree) {
                if (key != subtree.front()) {
                    conflict.below.append({nullptr, m_other.shared(key)});
                }
                conflict.below.append(m_rescued.value(key));
            }
            m_conflicts.append(conflict);
        }
    }

    void takeOtherDeletions() {
        const QSet<Key> deleted(m_deletedByOther.begin(), m_deletedByOther.end());
        const auto isWanted = [&](Key key) {
            return m_changes.hasTouched(*m_ours.find(key), MergeSide::Ours) ||
                   std::ranges::any_of(m_merged.children(key),
                                       [&](Key child) { return !deleted.contains(child); });
        };
        const QList<QList<Key>> subtrees = subtreesOf(m_ours, m_deletedByOther);
        const QSet<Key> wanted = contested(subtrees, MergeSide::Ours, isWanted);
        for (const QList<Key>& subtree : subtrees) {
            if (wanted.contains(subtree.front())) {
                m_conflicts.append(
                    {Conflict::Cause::DeletedOffline, m_ours.shared(subtree.front()), nullptr});
                continue;
            }
            for (Key key : subtree) {
                m_transaction.remove(key);
            }
        }
    }

    void listPerhapsDeleted() {
        for (const NodeRef& added : m_addedByOurs + m_added) {
            const NodeRef node = m_merged.shared(added->key);
            if (node && m_changes.isPerhapsDeleted(node->key) && !m_changes.isPerhapsDeleted(node->parent)) {
                m_conflicts.append(
                    {.cause = Conflict::Cause::DeletedOffline, .theirs = node, .source = Verb::Open});
            }
        }
    }

    const SideChanges& m_changes;
    const Scene& m_ours;
    const Scene& m_other;
    TransformTable& m_transforms;
    Scene m_merged;
    Transaction m_transaction;
    QList<Conflict> m_conflicts;
    QList<NodeRef> m_added;
    QList<NodeRef> m_addedByOurs;
    /// The instances whose overrides differ between the sides.
    QList<Key> m_overridden;
    QList<Key> m_deletedByOurs;
    QList<Key> m_deletedByOther;
    /// For each deleted parent, the changes that put its rescued children back under it.
    QHash<Key, Patch> m_rescued;
};

} // namespace

Scene withEnvironment(Scene scene) {
    scene.put(share(scene.environment()));
    return scene;
}

Result<MergedScene> mergeScenes(const Scene& base, const Scene& ours, const Scene& other) {
    TransformTable transforms;
    return mergeScenes(SideChanges(base), ours, other, transforms);
}

Result<MergedScene> mergeScenes(const SideChanges& changes, const Scene& ours, const Scene& other,
                                TransformTable& transforms) {
    SideChanges aligned = changes;
    Scene alignedOurs = ours;
    Scene alignedOther = other;
    aligned.alignKinds(alignedOurs, alignedOther);
    return SceneMerger(aligned, alignedOurs, alignedOther, transforms).run();
}

} // namespace diorama
