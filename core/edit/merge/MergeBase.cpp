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
    : m_joined(joined), m_offer(offer), m_roomTip(roomTip), m_graph(joined),
      m_rooms(m_graph.ancestorsOf(roomTip)), m_newcomers(m_graph.ancestorsOf(offer.tip)),
      m_roomsPast(m_graph.pastOf(roomTip)), m_newcomersPast(m_graph.pastOf(offer.tip)),
      m_parting(m_graph.newestOf(m_roomsPast & m_newcomersPast)),
      m_knownToRoom(offer.isUnrelated ? Seen() : joined.seen),
      m_knownToNewcomer(offer.isUnrelated ? Seen() : offer.seen) {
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
    std::optional<Scene> base = doubtful ? sceneWith(baseDigest()) : std::nullopt;
    // Going back past a merge may lead to a scene that lacks what both sides have had all along.
    if (base && m_parting && base->digest() != m_parting->scene) {
        const std::optional<Scene> parting = sceneWith(m_parting->scene);
        const auto isInBoth = [&](const Change& change) {
            return !change.before && ours.contains(change.key()) && other.contains(change.key());
        };
        base = parting && std::ranges::any_of(difference(*base, *parting), isInBoth) ? parting : base;
    }
    if (base && doubtful->isEmpty()) {
        return SideChanges{base};
    }
    MeetingSide room{ours, m_joined.seen, {m_joined.stamps, m_knownToNewcomer}};
    MeetingSide newcomer{other, m_offer.seen, {m_offer.stamps, m_knownToRoom}};
    room.evidence.unapplied = editsOnlyIn(m_roomsPast, m_newcomersPast);
    newcomer.evidence.unapplied = editsOnlyIn(m_newcomersPast, m_roomsPast);
    if (!m_common && m_files.isEmpty()) {
        for (MeetingSide* side : {&room, &newcomer}) {
            side->evidence.stamps = withoutOutdated(side->evidence.stamps, side->scene, side->seen, m_joined);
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
    return std::ranges::count(m_files, SeedFile::Standing::Unknown, &SeedFile::standing) == 0 &&
           m_filesApart.size() + (m_parting ? 1 : 0) == 1;
}

bool MergeBase::isOnlyBehind(MergeSide side) const {
    if (!m_common) {
        // The revisions that they share may have been pruned.
        const bool isRoom = side == MergeSide::Ours;
        const Seen& others = isRoom ? m_offer.seen : m_joined.seen;
        const QSet<EditId> edits = editsOf(isRoom ? m_rooms : m_newcomers);
        return !m_offer.isUnrelated && !edits.isEmpty() &&
               std::ranges::all_of(edits, [&](EditId edit) { return !edit.isNull() && others.has(edit); });
    }
    Revisions nothingNew = m_graph.ancestorsOf(m_common->id);
    for (const Revision& revision : m_joined.lineage.revisions()) {
        if (revision.scene == m_common->scene && nothingNew.contains(revision.parent) &&
            nothingNew.contains(revision.otherParent)) {
            nothingNew.insert(revision.id);
        }
    }
    return nothingNew.contains(side == MergeSide::Ours ? m_roomTip : m_offer.tip);
}

bool MergeBase::hasPassed(MergeSide side, RevisionId revision) const {
    return !m_graph.find(revision) || (side == MergeSide::Ours ? m_rooms : m_newcomers).contains(revision);
}

bool MergeBase::explainsFilesOf(RevisionId meeting) const {
    const Revision* revision = m_graph.find(meeting);
    if (!m_file || !revision) {
        return false;
    }
    // The work that a file was saved from may itself have begun with a file that nothing explains.
    const auto withWorkInFiles = [&](RevisionId tip) {
        Revisions all = m_graph.ancestorsOf(tip);
        for (QList<RevisionId> open = all.values(); !open.isEmpty();) {
            const Revision& first = *m_graph.find(open.takeLast());
            if (const Revision* source = m_graph.mayBeFile(first) ? m_graph.otherWayTo(first) : nullptr) {
                const Revisions work = m_graph.ancestorsOf(source->id) - all;
                open += work.values();
                all += work;
            }
        }
        return all;
    };
    const Revisions one = withWorkInFiles(revision->parent);
    const Revisions other = withWorkInFiles(revision->otherParent);
    const auto hasUnknownFile = [&](const Revisions& own, const Revisions& others) {
        return std::ranges::any_of(own - others, [&](RevisionId id) {
            const Revision& first = *m_graph.find(id);
            return first.parent == RevisionId() && isFile(first) && !m_graph.otherWayTo(first) &&
                   !leadsToFileOf(others, first);
        });
    };
    return (one.contains(m_file->id) || other.contains(m_file->id)) && !hasUnknownFile(one, other) &&
           !hasUnknownFile(other, one);
}

void MergeBase::findFiles(MergeSide holder, const Seen& ownSeen, Seen& knownToOthers) {
    using enum SeedFile::Standing;
    const Revisions& own = holder == MergeSide::Ours ? m_rooms : m_newcomers;
    const Revisions& others = holder == MergeSide::Ours ? m_newcomers : m_rooms;
    const Seen othersSeen = knownToOthers;
    for (const Revision& first : m_joined.lineage.revisions()) {
        if (!m_graph.mayBeFile(first) || !own.contains(first.id)) {
            continue;
        }
        if (othersSeen.has(first.edit)) {
            const Revision* source = isFile(first) ? m_graph.otherWayTo(first) : nullptr;
            if (source && others.contains(source->id) && !ownSeen.has(source->edit)) {
                m_files.append({first.edit, first.scene, holder, Shared, source->edit});
            }
            continue;
        }
        const QList<EditId> sources = sourcesOf(first, others, othersSeen);
        if (sources.isEmpty()) {
            if (isFile(first) && !m_offer.isUnrelated && !leadsToFileOf(others, first)) {
                m_files.append(
                    {first.edit, first.scene, holder, m_graph.otherWayTo(first) ? Accounted : Unknown});
            }
            continue;
        }
        knownToOthers.add(first.edit);
        if (std::ranges::none_of(sources,
                                 [&](EditId source) { return !source.isNull() && ownSeen.has(source); })) {
            m_file = &first;
            const RevisionId source = m_graph.sourceOf(first.id);
            if (!m_roomsPast.contains(source) || !m_newcomersPast.contains(source)) {
                m_filesApart.append(&first);
            }
            m_files.append({first.edit, first.scene, holder, Recognised, sources.front()});
        }
    }
}

/// The other side's Edits that led to the same scene.
QList<EditId> MergeBase::sourcesOf(const Revision& first, const Revisions& others,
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

/// Whether the other side began with a file that was saved from work on this one.
bool MergeBase::leadsToFileOf(const Revisions& others, const Revision& first) const {
    QSet<Digest> files;
    for (RevisionId id : others) {
        if (const Revision& revision = *m_graph.find(id); m_graph.mayBeFile(revision)) {
            files.insert(revision.scene);
        }
    }
    return std::ranges::any_of(m_graph.futureOf(first), [&](RevisionId id) {
        // A merge may have taken that file's scene, and so have come after it.
        const Revision& revision = *m_graph.find(id);
        return files.contains(revision.scene) && !others.contains(revision.parent) &&
               !others.contains(revision.otherParent);
    });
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
    const Revision& parting = m_parting ? *m_parting : *m_filesApart.front();
    StepId step = parting.head;
    if (!history.find(step) || history.sceneAt(step) != parting.scene || !m_offer.headBridge.isEmpty()) {
        return parting.scene;
    }
    const QSet<StepId> inEffect = stepsLeadingTo(history, {history.head(), m_offer.head.step});
    const QSet<StepId> undone =
        stepsUndoneIn(m_roomsPast, m_newcomersPast) & stepsUndoneIn(m_newcomersPast, m_roomsPast);
    const auto leavesOutWork = [&](const History::Entry& entry) {
        return !entry.otherParent.isNull() &&
               (stepsLeadingTo(history, {entry.otherParent}) - stepsLeadingTo(history, {entry.parent}))
                   .intersects(inEffect);
    };
    while (undone.contains(step) && !inEffect.contains(step) && !leavesOutWork(*history.find(step))) {
        const History::Entry& entry = *history.find(step);
        // The pruned steps that a bridge spans may have been undone by one side only.
        if (!entry.bridge.patch.isEmpty()) {
            return entry.step->sceneBefore;
        }
        step = entry.parent;
    }
    return history.sceneAt(step);
}

/// Those that someone on one side has taken back. The tree alone cannot tell: a head also leaves a step
/// behind when a merge moves it to an equal scene, and a bridge hides the steps that it spans.
QSet<StepId> MergeBase::stepsUndoneIn(const Revisions& own, const Revisions& others) const {
    const History& history = m_joined.history;
    const auto hasBridge = [](const History::Entry* entry) { return !entry->bridge.patch.isEmpty(); };
    QSet<StepId> steps;
    for (RevisionId id : own - others) {
        const Revision& revision = *m_graph.find(id);
        const Revision* parent = m_graph.find(revision.parent);
        if (!parent || revision.otherParent != RevisionId() || !history.contains(parent->head) ||
            !history.contains(revision.head)) {
            continue;
        }
        // A side whose oldest steps were pruned has gone back only to where its own history starts.
        if (revision.head.isNull() && history.sceneAt({}) != revision.scene) {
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

QSet<EditId> MergeBase::editsOf(const Revisions& revisions) const {
    QSet<EditId> edits;
    for (RevisionId id : revisions) {
        edits.insert(m_graph.find(id)->edit);
    }
    return edits;
}

/// None unless the other side's revisions say all that it has applied since they parted.
QSet<EditId> MergeBase::editsOnlyIn(const Revisions& own, const Revisions& others) const {
    const auto hidesEdits = [&](RevisionId id) {
        const Revision& revision = *m_graph.find(id);
        const auto isPruned = [&](RevisionId parent) {
            return parent != RevisionId() && !m_graph.find(parent);
        };
        return revision.edit.isNull() || isPruned(revision.parent) || isPruned(revision.otherParent);
    };
    // Those who began without the room's owner share no revision with the room, and may still have refused a
    // watcher.
    const bool isComparable = m_parting || (m_joined.rules && m_files.isEmpty());
    if (!isComparable || std::ranges::any_of(others - own, hidesEdits)) {
        return {};
    }
    Revisions steps = own;
    steps.removeIf([&](RevisionId id) { return m_graph.mayBeFile(*m_graph.find(id)); });
    return editsOf(steps) - editsOf(others);
}

/// At least what that revision changed, if the history still shows it. `steps` has one for each scene.
std::optional<Patch> MergeBase::changesOf(const Revision& revision,
                                          const QHash<Digest, StepId>& steps) const {
    const History& history = m_joined.history;
    const Revision* parent = m_graph.find(revision.parent);
    const History::Entry* own = history.find(revision.edit);
    const bool hasStart = parent && steps.contains(parent->scene);
    if (hasStart && steps.contains(revision.scene)) {
        return history.patchBetween(steps[parent->scene], steps[revision.scene]);
    }
    if (own) {
        // A step that was made while an old one was showing has changed more than its patch says.
        return own->step->patch +
               (hasStart ? history.patchBetween(steps[parent->scene], revision.edit) : Patch());
    }
    // An Edit that the other side refused is no step, but a later step's bridge may lead to its scene.
    const std::optional<Scene> before = parent ? sceneWith(parent->scene) : std::nullopt;
    const std::optional<Scene> after = before ? sceneWith(revision.scene) : std::nullopt;
    return after ? std::optional(difference(*before, *after)) : std::nullopt;
}

/// Nothing if it cannot be said which nodes those are.
std::optional<QSet<Key>> MergeBase::doubtfulKeys() const {
    const History& history = m_joined.history;
    const Revisions settled = m_parting ? m_graph.pastOf(m_parting->id) : Revisions();
    QHash<Digest, StepId> steps{{history.sceneAt({}), {}}};
    for (const History::Entry& entry : history.entries()) {
        steps.insert(entry.step->sceneAfter, entry.step->id);
    }
    const QSet<EditId> inBase = editsOf(settled);
    const QSet<EditId> inBothPasts = editsOf(m_roomsPast) & editsOf(m_newcomersPast);
    // A watcher's refused Edit makes their earlier ones count as seen, even where those never came.
    const QSet<EditId> ofOneSide =
        m_joined.rules ? editsOnlyIn(m_roomsPast, m_newcomersPast) | editsOnlyIn(m_newcomersPast, m_roomsPast)
                       : QSet<EditId>();
    QSet<Key> keys;
    for (const Revision& revision : m_joined.lineage.revisions()) {
        const Revision* parent = m_graph.find(revision.parent);
        // One with no Edit stands for all that a Model of an earlier version held, which may be anything.
        const bool isShared = revision.edit.isNull()
                                  ? !m_file
                                  : inBothPasts.contains(revision.edit) ||
                                        (m_joined.seen.has(revision.edit) && m_offer.seen.has(revision.edit));
        // One side has brought in a second application of an Edit that the base has too.
        const bool isRepeat = !revision.edit.isNull() && inBase.contains(revision.edit) &&
                              m_roomsPast.contains(revision.id) != m_newcomersPast.contains(revision.id);
        const bool isOnASide = m_roomsPast.contains(revision.id) || m_newcomersPast.contains(revision.id);
        if (settled.contains(revision.id) || !isOnASide || m_graph.sourceOf(revision.id) != RevisionId()) {
            continue;
        }
        if (!parent && revision.parent != RevisionId()) {
            return std::nullopt;
        }
        if (!isShared || isRepeat || ofOneSide.contains(revision.edit)) {
            continue;
        }
        const std::optional<Patch> changes = changesOf(revision, steps);
        if (!changes) {
            return std::nullopt;
        }
        for (const Change& change : *changes) {
            keys.insert(change.key());
        }
    }
    return keys;
}

} // namespace diorama
