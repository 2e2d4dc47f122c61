#include "core/edit/merge/MergeBase.h"

#include "core/edit/Transaction.h"
#include "core/edit/merge/Outdated.h"

namespace diorama {
namespace {

/// Through both parents of a merge.
QSet<StepId> stepsLeadingTo(const History& history, const QList<StepId>& tips) {
    QSet<StepId> steps(tips.begin(), tips.end());
    for (qsizetype row = history.size() - 1; row >= 0; --row) {
        if (const History::Entry& entry = history.at(row); steps.contains(entry.step->id)) {
            steps << entry.parent << entry.otherParent;
        }
    }
    return steps;
}

} // namespace

Parting::Parting(const Model& joined, RevisionId roomTip, const Offer& offer)
    : m_joined(joined), m_offer(offer), m_roomTip(roomTip),
      m_knownToRoom(offer.isUnrelated ? Seen() : joined.seen),
      m_knownToNewcomer(offer.isUnrelated ? Seen() : offer.seen) {
    for (const Revision& revision : joined.lineage.revisions()) {
        m_revisions.insert(revision.id, &revision);
    }
    m_rooms = ancestorsOf(roomTip);
    m_newcomers = ancestorsOf(offer.tip);
    for (const Revision& revision : joined.lineage.revisions()) {
        if (m_rooms.contains(revision.id) && m_newcomers.contains(revision.id)) {
            m_common = &revision;
        }
    }
    recogniseFiles(m_rooms, m_newcomers, joined.seen, m_knownToNewcomer);
    recogniseFiles(m_newcomers, m_rooms, offer.seen, m_knownToRoom);
}

Past Parting::past(const Scene& ours, const Scene& other) const {
    std::optional<Scene> base;
    std::optional<QSet<Key>> doubtful;
    // With both a common revision and a recognised file there are two bases, and neither is the whole truth.
    if ((m_common != nullptr) != (m_file != nullptr)) {
        doubtful = doubtfulKeys();
        base = doubtful ? sceneWith(baseDigest()) : std::nullopt;
    }
    if (!m_common && !m_file) {
        const History& history = m_joined.history;
        return {{},
                {},
                {withoutOutdated(m_joined.stamps, ours, m_joined.seen, history), m_knownToNewcomer},
                {withoutOutdated(m_offer.stamps, other, m_offer.seen, history), m_knownToRoom}};
    }
    return {base,
            doubtful.value_or(QSet<Key>()),
            {m_joined.stamps, m_knownToNewcomer},
            {m_offer.stamps, m_knownToRoom}};
}

bool Parting::isOnlyBehind(MergeSide side) const {
    if (!m_common) {
        return false;
    }
    Ancestors nothingNew = ancestorsOf(m_common->id);
    for (const Revision& revision : m_joined.lineage.revisions()) {
        if (revision.scene == m_common->scene && nothingNew.contains(revision.parent) &&
            nothingNew.contains(revision.otherParent)) {
            nothingNew.insert(revision.id);
        }
    }
    return nothingNew.contains(side == MergeSide::Ours ? m_roomTip : m_offer.tip);
}

bool Parting::hasPassed(MergeSide side, RevisionId revision) const {
    return !m_revisions.contains(revision) ||
           (side == MergeSide::Ours ? m_rooms : m_newcomers).contains(revision);
}

Parting::Ancestors Parting::ancestorsOf(RevisionId tip) const {
    Ancestors ancestors;
    for (QList<RevisionId> open{tip}; !open.isEmpty();) {
        const Revision* revision = m_revisions.value(open.takeLast());
        if (revision && !ancestors.contains(revision->id)) {
            ancestors.insert(revision->id);
            open << revision->parent << revision->otherParent;
        }
    }
    return ancestors;
}

void Parting::recogniseFiles(const Ancestors& own, const Ancestors& others, const Seen& ownSeen,
                             Seen& knownToOthers) {
    const Seen othersSeen = knownToOthers;
    for (const Revision& first : m_joined.lineage.revisions()) {
        if (first.parent != RevisionId() || !own.contains(first.id) || othersSeen.has(first.edit) ||
            first.scene == Scene().digest()) {
            continue;
        }
        QList<EditId> sources;
        for (const Revision& revision : m_joined.lineage.revisions()) {
            if (revision.scene == first.scene && others.contains(revision.id)) {
                sources.append(revision.edit);
            }
        }
        for (const History::Entry& entry : m_joined.history.entries()) {
            if (entry.step->sceneAfter == first.scene && othersSeen.has(entry.step->id)) {
                sources.append(entry.step->id);
            }
        }
        if (sources.isEmpty()) {
            continue;
        }
        knownToOthers.add(first.edit);
        if (std::ranges::none_of(sources,
                                 [&](EditId source) { return !source.isNull() && ownSeen.has(source); })) {
            m_file = &first;
        }
    }
}

std::optional<Scene> Parting::sceneWith(Digest digest) const {
    const History& history = m_joined.history;
    const auto toOptional = [](const Result<Scene>& scene) {
        return scene ? std::optional(*scene) : std::nullopt;
    };
    if (const std::optional<StepId> step = history.stepWithScene(digest)) {
        return toOptional(m_joined.sceneAt(*step));
    }
    for (const History::Entry& entry : history.entries()) {
        if (entry.step->sceneBefore == digest) {
            return toOptional(m_joined.sceneAt(entry.parent).and_then([&](Scene scene) {
                return applyChecked(scene, entry.bridge.patch).map([&](const Patch&) { return scene; });
            }));
        }
    }
    return std::nullopt;
}

/// Steps that both sides have undone since they parted are taken off the base. Else a side that went one step
/// further back than the other would conflict with it.
Digest Parting::baseDigest() const {
    const History& history = m_joined.history;
    const Revision& parting = m_common ? *m_common : *m_file;
    StepId step = parting.head;
    if (!history.find(step) || history.sceneAt(step) != parting.scene || !m_offer.headBridge.isEmpty()) {
        return parting.scene;
    }
    const QSet<StepId> inEffect = stepsLeadingTo(history, {history.head(), m_offer.head.step});
    const QSet<StepId> undone = stepsUndoneIn(m_rooms, m_newcomers) & stepsUndoneIn(m_newcomers, m_rooms);
    while (undone.contains(step) && !inEffect.contains(step)) {
        step = history.find(step)->parent;
    }
    return history.sceneAt(step);
}

/// Those that someone on one side has taken back. The tree alone cannot tell: a head also leaves a step
/// behind when a merge moves it to an equal scene, and a bridge hides the steps that it spans.
QSet<StepId> Parting::stepsUndoneIn(const Ancestors& own, const Ancestors& others) const {
    const History& history = m_joined.history;
    const auto hasBridge = [](const History::Entry* entry) { return !entry->bridge.patch.isEmpty(); };
    QSet<StepId> steps;
    for (RevisionId id : own - others) {
        const Revision& revision = *m_revisions.value(id);
        const Revision* parent = m_revisions.value(revision.parent);
        if (!parent || revision.otherParent != RevisionId() || !history.contains(parent->head) ||
            !history.contains(revision.head)) {
            continue;
        }
        const History::Route route = history.route(parent->head, revision.head);
        if (std::ranges::none_of(route.redone, hasBridge)) {
            for (const History::Entry* entry : route.undone) {
                steps.insert(entry->step->id);
            }
        }
    }
    return steps;
}

/// Nothing if it cannot be said which nodes those are.
std::optional<QSet<Key>> Parting::doubtfulKeys() const {
    const History& history = m_joined.history;
    const Ancestors settled = m_common ? ancestorsOf(m_common->id) : Ancestors();
    QHash<Digest, StepId> steps{{history.sceneAt({}), {}}};
    for (const History::Entry& entry : history.entries()) {
        steps.insert(entry.step->sceneAfter, entry.step->id);
    }
    QSet<EditId> inBase;
    for (RevisionId id : settled) {
        inBase.insert(m_revisions.value(id)->edit);
    }
    QSet<Key> keys;
    for (const Revision& revision : m_joined.lineage.revisions()) {
        const Revision* parent = m_revisions.value(revision.parent);
        // One with no Edit stands for all that a Model of an earlier version held, which may be anything.
        const bool isShared = revision.edit.isNull()
                                  ? !m_file
                                  : m_joined.seen.has(revision.edit) && m_offer.seen.has(revision.edit);
        // One side has brought in a second application of an Edit that the base has too.
        const bool isRepeat = !revision.edit.isNull() && inBase.contains(revision.edit) &&
                              m_rooms.contains(revision.id) != m_newcomers.contains(revision.id);
        const bool isOnASide = m_rooms.contains(revision.id) || m_newcomers.contains(revision.id);
        if (settled.contains(revision.id) || !isOnASide) {
            continue;
        }
        if (!parent && revision.parent != RevisionId()) {
            return std::nullopt;
        }
        if (!isShared || isRepeat) {
            continue;
        }
        const History::Entry* own = history.find(revision.edit);
        const bool hasStart = parent && steps.contains(parent->scene);
        const bool hasRoute = hasStart && steps.contains(revision.scene);
        if (!hasRoute && !own) {
            return std::nullopt;
        }
        // A step that was made while an old one was showing has changed more than its patch says.
        Patch changes = hasRoute ? Patch() : own->step->patch;
        if (hasStart) {
            changes += history.patchBetween(steps[parent->scene], steps.value(revision.scene, revision.edit));
        }
        for (const Change& change : std::as_const(changes)) {
            keys.insert(change.key());
        }
    }
    return keys;
}

} // namespace diorama
