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

MergeBase::MergeBase(const Model& joined, RevisionId roomTip, const Offer& offer)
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
    findFiles(MergeSide::Ours, joined.seen, m_knownToNewcomer);
    findFiles(MergeSide::Other, offer.seen, m_knownToRoom);
}

SideChanges MergeBase::sideChanges(const Scene& ours, const Scene& other) const {
    const std::optional<QSet<Key>> doubtful = hasOneBase() ? doubtfulKeys() : std::nullopt;
    const std::optional<Scene> base = doubtful ? sceneWith(baseDigest()) : std::nullopt;
    if (base && doubtful->isEmpty()) {
        return SideChanges{base};
    }
    MeetingSide room{ours, m_joined.seen, {m_joined.stamps, m_knownToNewcomer}};
    MeetingSide newcomer{other, m_offer.seen, {m_offer.stamps, m_knownToRoom}};
    if (!m_common && m_files.isEmpty()) {
        for (MeetingSide* side : {&room, &newcomer}) {
            side->evidence.stamps =
                withoutOutdated(side->evidence.stamps, side->scene, side->seen, m_joined.history);
        }
    }
    QList<SeedFile> files = m_files;
    for (SeedFile& file : files) {
        file.scene = sceneWith(file.digest);
    }
    weighFiles(files, m_joined, room, newcomer);
    return SideChanges{base, doubtful.value_or(QSet<Key>()), room.evidence, newcomer.evidence};
}

bool MergeBase::hasOneBase() const {
    const auto count = [&](SeedFile::Standing standing) {
        return std::ranges::count(m_files, standing, &SeedFile::standing);
    };
    return count(SeedFile::Standing::Unknown) == 0 &&
           count(SeedFile::Standing::Recognised) + (m_common ? 1 : 0) == 1;
}

bool MergeBase::isOnlyBehind(MergeSide side) const {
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

bool MergeBase::hasPassed(MergeSide side, RevisionId revision) const {
    return !m_revisions.contains(revision) ||
           (side == MergeSide::Ours ? m_rooms : m_newcomers).contains(revision);
}

bool MergeBase::explainsFilesOf(RevisionId meeting) const {
    const Revision* revision = m_revisions.value(meeting);
    if (!m_file || !revision) {
        return false;
    }
    const Ancestors one = ancestorsOf(revision->parent);
    const Ancestors other = ancestorsOf(revision->otherParent);
    const auto hasUnknownFile = [&](const Ancestors& own, const Ancestors& others) {
        return std::ranges::any_of(own - others, [&](RevisionId id) {
            const Revision& first = *m_revisions.value(id);
            return first.parent == RevisionId() && isFile(first) && !otherWayTo(first) &&
                   !leadsToFileOf(others, first);
        });
    };
    return (one.contains(m_file->id) || other.contains(m_file->id)) && !hasUnknownFile(one, other) &&
           !hasUnknownFile(other, one);
}

MergeBase::Ancestors MergeBase::ancestorsOf(RevisionId tip) const {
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

void MergeBase::findFiles(MergeSide holder, const Seen& ownSeen, Seen& knownToOthers) {
    using enum SeedFile::Standing;
    const Ancestors& own = holder == MergeSide::Ours ? m_rooms : m_newcomers;
    const Ancestors& others = holder == MergeSide::Ours ? m_newcomers : m_rooms;
    const Seen othersSeen = knownToOthers;
    for (const Revision& first : m_joined.lineage.revisions()) {
        if (first.parent != RevisionId() || !own.contains(first.id) || first.scene == Scene().digest()) {
            continue;
        }
        if (othersSeen.has(first.edit)) {
            const Revision* source = isFile(first) ? otherWayTo(first) : nullptr;
            if (source && others.contains(source->id) && !ownSeen.has(source->edit)) {
                m_files.append({first.edit, first.scene, holder, Shared, source->edit});
            }
            continue;
        }
        const QList<EditId> sources = sourcesOf(first, others, othersSeen);
        if (sources.isEmpty()) {
            if (isFile(first) && !m_offer.isUnrelated && !leadsToFileOf(others, first)) {
                m_files.append({first.edit, first.scene, holder, otherWayTo(first) ? Accounted : Unknown});
            }
            continue;
        }
        knownToOthers.add(first.edit);
        if (std::ranges::none_of(sources,
                                 [&](EditId source) { return !source.isNull() && ownSeen.has(source); })) {
            m_file = &first;
            m_files.append({first.edit, first.scene, holder, Recognised, sources.front()});
        }
    }
}

/// The other side's Edits that led to the same scene.
QList<EditId> MergeBase::sourcesOf(const Revision& first, const Ancestors& others,
                                   const Seen& othersSeen) const {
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
    return sources;
}

/// As against the first step of a scene that was begun from nothing.
bool MergeBase::isFile(const Revision& first) const {
    const History::Entry* entry = m_joined.history.find(first.edit);
    return entry ? entry->step->label.verb == Verb::Open : first.edit == Model::stampOfFile(first.scene);
}

MergeBase::Ancestors MergeBase::descendantsOf(const Revision& first) const {
    Ancestors descendants{first.id};
    for (const Revision& revision : m_joined.lineage.revisions()) {
        if (descendants.contains(revision.parent) || descendants.contains(revision.otherParent)) {
            descendants.insert(revision.id);
        }
    }
    return descendants;
}

/// Whether the other side began with a file that was saved from work on this one.
bool MergeBase::leadsToFileOf(const Ancestors& others, const Revision& first) const {
    QSet<Digest> files;
    for (RevisionId id : others) {
        if (const Revision& revision = *m_revisions.value(id); revision.parent == RevisionId()) {
            files.insert(revision.scene);
        }
    }
    files.remove(Scene().digest());
    return std::ranges::any_of(descendantsOf(first), [&](RevisionId id) {
        // A merge may have taken that file's scene, and so have come after it.
        const Revision& revision = *m_revisions.value(id);
        return files.contains(revision.scene) && !others.contains(revision.parent) &&
               !others.contains(revision.otherParent);
    });
}

/// The first revision at which someone's steps led to its scene without starting from it, if there is one.
const Revision* MergeBase::otherWayTo(const Revision& first) const {
    const Ancestors descendants = descendantsOf(first);
    for (const Revision& revision : m_joined.lineage.revisions()) {
        if (revision.scene == first.scene && revision.parent != RevisionId() &&
            !descendants.contains(revision.id)) {
            return &revision;
        }
    }
    return nullptr;
}

std::optional<Scene> MergeBase::sceneWith(Digest digest) const {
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
/// further back than the other would conflict with it. A merge step stays in the base if a side went back
/// into the branch that it brought, since that branch is not part of its parent.
Digest MergeBase::baseDigest() const {
    const History& history = m_joined.history;
    const Revision& parting = m_common ? *m_common : *m_file;
    StepId step = parting.head;
    if (!history.find(step) || history.sceneAt(step) != parting.scene || !m_offer.headBridge.isEmpty()) {
        return parting.scene;
    }
    const QSet<StepId> inEffect = stepsLeadingTo(history, {history.head(), m_offer.head.step});
    const QSet<StepId> undone = stepsUndoneIn(m_rooms, m_newcomers) & stepsUndoneIn(m_newcomers, m_rooms);
    const auto leavesOutWork = [&](const History::Entry& entry) {
        return !entry.otherParent.isNull() &&
               (stepsLeadingTo(history, {entry.otherParent}) - stepsLeadingTo(history, {entry.parent}))
                   .intersects(inEffect);
    };
    while (undone.contains(step) && !inEffect.contains(step) && !leavesOutWork(*history.find(step))) {
        step = history.find(step)->parent;
    }
    return history.sceneAt(step);
}

/// Those that someone on one side has taken back. The tree alone cannot tell: a head also leaves a step
/// behind when a merge moves it to an equal scene, and a bridge hides the steps that it spans.
QSet<StepId> MergeBase::stepsUndoneIn(const Ancestors& own, const Ancestors& others) const {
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
std::optional<QSet<Key>> MergeBase::doubtfulKeys() const {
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
