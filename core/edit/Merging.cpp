#include "core/edit/Merging.h"

#include "core/edit/Placing.h"
#include "core/edit/Transaction.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

/// Judges one Merge against the session as it stands.
class Merger {
public:
    Merger(Model& session, const Merge& merge)
        : m_session(session), m_merge(merge), m_before(session.scene), m_stamps(session.stamps),
          m_transaction(session.scene) {}

    Result<Merged> run() {
        for (const Merge::Offer& offer : m_merge.offers) {
            if (auto checked = check(*offer.node); !checked) {
                return failure(checked.error());
            }
            judge(offer);
        }
        for (const NodeRef& meant : m_transaction.mendHierarchy()) {
            keepPlace(meant);
        }
        takeDeletions();
        if (auto checked = m_transaction.checkHierarchy(); !checked) {
            return failure(checked.error());
        }
        m_session.stamps = m_stamps;
        for (EditId id : m_merge.seen.latest()) {
            m_session.seen.add(id);
        }
        return Merged{m_transaction.commit(), m_conflicts};
    }

private:
    void judge(const Merge::Offer& offer) {
        const NodeRef theirs = m_session.scene.shared(offer.node->key);
        if (offer.stamps.areAllIn(m_session.seen)) {
            return;
        }
        const bool isNew = !m_session.seen.has(offer.stamps.created);
        if (theirs && theirs->kind == offer.node->kind) {
            judgeFields(theirs, offer);
        } else if (isNew && (!theirs || m_stamps.find(theirs->key)->areAllIn(m_merge.seen))) {
            m_transaction.put(offer.node);
            m_stamps.insert(offer.node->key, offer.stamps);
        } else {
            const auto cause = theirs ? Conflict::Cause::DifferentKinds : Conflict::Cause::DeletedInRoom;
            m_conflicts.append({cause, theirs, offer.node, {}});
        }
    }

    void judgeFields(const NodeRef& theirs, const Merge::Offer& offer) {
        const NodeStamps held = *m_stamps.find(theirs->key);
        // Each side makes the environment by its first change, which leaves the other fields unwritten.
        const bool isMadeTwice = theirs->key == environmentKey && !m_merge.seen.has(held.created);
        const auto writerOf = [&](const Node& node, const NodeStamps& stamps, Field field) {
            const bool isUnwritten = isMadeTwice && stamps.of(field) == stamps.created &&
                                     node.value(field) == defaultOf(node.kind, field);
            return isUnwritten ? EditId() : stamps.of(field);
        };
        const auto wins = [&](EditId offered, EditId present) {
            return !m_session.seen.has(offered) && m_merge.seen.has(present);
        };
        const auto clashes = [&](Field field) {
            return !m_session.seen.has(writerOf(*offer.node, offer.stamps, field)) &&
                   theirs->value(field) != offer.node->value(field);
        };
        const auto isTaken = [&](Field field) {
            return wins(writerOf(*offer.node, offer.stamps, field), writerOf(*theirs, held, field));
        };
        const auto isLost = [&](Field field) { return clashes(field) && !isTaken(field); };
        const bool staysPut = theirs->parent != offer.node->parent &&
                              (!isTaken(Field::Parent) || std::ranges::any_of(placingFields, isLost));
        if (staysPut && std::ranges::any_of(placingFields, clashes)) {
            m_conflicts.append({Conflict::Cause::BothChanged, theirs, offer.node, Field::Parent});
        }

        Node merged = *theirs;
        NodeStamps stamps{wins(offer.stamps.created, held.created) ? offer.stamps.created : held.created, {}};
        for (Field field : fieldsOf(theirs->kind)) {
            const bool isSettled = staysPut && isPlacing(field);
            EditId writer = held.of(field);
            if (!isSettled && isTaken(field)) {
                merged.set(field, offer.node->value(field));
                writer = offer.stamps.of(field);
            } else if (!isSettled && clashes(field)) {
                m_conflicts.append({Conflict::Cause::BothChanged, theirs, offer.node, field});
            }
            if (writer != stamps.created) {
                stamps.set(field, writer);
            }
        }
        m_transaction.put(share(std::move(merged)));
        m_stamps.insert(theirs->key, std::move(stamps));
    }

    void keepPlace(const NodeRef& meant) {
        NodeStamps stamps = *m_stamps.find(meant->key);
        for (Field field : placingFields) {
            stamps.set(field, m_session.stamps.find(meant->key)->of(field));
        }
        m_stamps.insert(meant->key, std::move(stamps));
        m_conflicts.append(
            {Conflict::Cause::CannotReparent, m_before.shared(meant->key), meant, Field::Parent});
    }

    bool joinerHolds(Key key) const {
        const auto range = std::partition_point(m_merge.held.begin(), m_merge.held.end(),
                                                [&](const Merge::KeyRange& keys) { return keys.last < key; });
        return range != m_merge.held.end() && range->first <= key;
    }

    void takeDeletions() {
        QList<Key> doomed;
        QList<Key> disputed;
        for (auto stamps = m_session.stamps.begin(); stamps != m_session.stamps.end(); ++stamps) {
            if (m_merge.seen.has(stamps->created) && !joinerHolds(stamps.key())) {
                (stamps->areAllIn(m_merge.seen) ? doomed : disputed).append(stamps.key());
            }
        }
        disputed.append(m_transaction.removeChildless(doomed));
        for (Key key : std::as_const(doomed)) {
            if (!m_session.scene.contains(key)) {
                m_stamps.remove(key);
            }
        }
        for (Key key : std::as_const(disputed)) {
            m_conflicts.append({Conflict::Cause::DeletedOffline, m_before.shared(key), nullptr, {}});
        }
    }

    Model& m_session;
    const Merge& m_merge;
    const Scene m_before;
    Stamps m_stamps;
    Transaction m_transaction;
    QList<Conflict> m_conflicts;
};

/// A node that the session lacks, and whose parent it has deleted, is offered at the top. Only its author can
/// keep its place in the world, because that takes arithmetic.
NodeRef rescuedIfOrphan(const NodeRef& node, const Model& joiner, const Model& session) {
    const NodeStamps* parent = joiner.stamps.find(node->parent);
    if (!parent || session.scene.contains(node->key) || session.scene.contains(node->parent)) {
        return node;
    }
    // One that the session deleted comes back only by "use mine", and then so can a parent that is a conflict
    // too.
    const bool isNew = !session.seen.has(joiner.stamps.find(node->key)->created);
    if (isNew ? !session.seen.has(parent->created) : !parent->areAllIn(session.seen)) {
        return node;
    }
    Node rescued = node->with(Field::Parent, noKey);
    rescued.transform = decompose(worldMatrix(joiner.scene, node->key), node->transform).transform;
    return share(rescued);
}

Merge differencesOf(const Model& joiner, const Seen& known) {
    Merge merge{.seen = joiner.seen};
    for (const NodeRef& node : joiner.scene.nodes()) {
        if (const NodeStamps& stamps = *joiner.stamps.find(node->key); !stamps.areAllIn(known)) {
            merge.offers.append({node, stamps});
        }
        if (!merge.held.isEmpty() && quint64(merge.held.back().last) + 1 == quint64(node->key)) {
            merge.held.back().last = node->key;
        } else {
            merge.held.append({node->key, node->key});
        }
    }
    return merge;
}

} // namespace

std::optional<Merge> offerMerge(const Model& joiner, const Model& session) {
    if (joiner.isBlank() || session.seen.hasAll(joiner.seen)) {
        return std::nullopt;
    }
    if (session.isBlank()) {
        return Merge{.whole = std::make_shared<const Model>(joiner)};
    }
    Merge merge = differencesOf(joiner, session.seen);
    for (Merge::Offer& offer : merge.offers) {
        offer.node = rescuedIfOrphan(offer.node, joiner, session);
    }
    return merge;
}

Result<Merged> mergeInto(Model& session, const Merge& merge) {
    return Merger(session, merge.whole ? differencesOf(*merge.whole, session.seen) : merge).run();
}

} // namespace diorama
