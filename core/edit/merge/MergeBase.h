// Finds what two sides last had in common.
//
// That is the newest revision that both descend from, much as git finds a merge base. Its scene is the base
// of the three-way merge, unless it has been pruned. Both sides may also have Edits that this revision lacks:
// one that was on its way when the link fell, or the work of a third side that each has merged by itself. The
// nodes that those Edits touched are in doubt, and their stamps decide.
//
// A side that began with a file counts as descending from the revision at which the file was saved: see
// RevisionGraph.h. If only a step is left of that revision, its scene is the base, unless there is another.
// With a file that is found nowhere, no one scene is the whole truth. The stamps then decide, as
// OpenedFiles.h says.
#pragma once

#include "core/edit/merge/Offer.h"
#include "core/edit/merge/OpenedFiles.h"
#include "core/edit/merge/RevisionGraph.h"

namespace diorama {

class MergeBase {
public:
    /// `joined` has both sides' steps and revisions, but the scene, stamps and `seen` of the room.
    MergeBase(const Model& joined, RevisionId roomTip, const Offer& offer);

    /// Given the scenes of the two heads.
    SideChanges sideChanges(const Scene& ours, const Scene& other) const;
    /// What each side has seen, or counts as having seen because it recognises the other's file.
    const Seen& knownToRoom() const { return m_knownToRoom; }
    const Seen& knownToNewcomer() const { return m_knownToNewcomer; }
    /// Whether the other side has been through all of that side's work. It may still have named a checkpoint,
    /// looked at an old step or caught up with a third side, none of which is a change.
    bool isOnlyBehind(MergeSide side) const;
    /// Whether that side descends from the revision. It is presumed of one that has been pruned.
    bool hasPassed(MergeSide side, RevisionId revision) const;
    /// Whether this meeting has brought the history of the files that were unknown at an earlier one.
    bool explainsFilesOf(RevisionId meeting) const;

private:
    void findFiles(MergeSide holder, const Seen& ownSeen, Seen& knownToOthers);
    QList<EditId> sourcesOf(const Revision& first, const Revisions& others, const Seen& othersSeen) const;
    bool isFile(const Revision& first) const;
    bool leadsToFileOf(const Revisions& others, const Revision& first) const;
    bool hasOneBase() const;
    std::optional<Scene> sceneWith(Digest digest) const;
    Digest baseDigest() const;
    QSet<StepId> stepsUndoneIn(const Revisions& own, const Revisions& others) const;
    QSet<EditId> editsOf(const Revisions& revisions) const;
    QSet<EditId> editsOnlyIn(const Revisions& own, const Revisions& others) const;
    std::optional<Patch> changesOf(const Revision& revision, const QHash<Digest, StepId>& steps) const;
    std::optional<QSet<Key>> doubtfulKeys() const;

    const Model& m_joined;
    const Offer& m_offer;
    const RevisionId m_roomTip;
    const RevisionGraph m_graph;
    /// Each side's ancestors, and each side's past.
    const Revisions m_rooms;
    const Revisions m_newcomers;
    const Revisions m_roomsPast;
    const Revisions m_newcomersPast;
    /// The newest revision in both pasts.
    const Revision* const m_parting;
    Seen m_knownToRoom;
    Seen m_knownToNewcomer;
    /// The newest ancestor of both.
    const Revision* m_common = nullptr;
    /// A file that was saved from a step which the side that opened it has never seen.
    const Revision* m_file = nullptr;
    /// That one, and the others that the stamps alone would misjudge. They are without their scenes.
    QList<SeedFile> m_files;
    /// The recognised files that no revision ties to the other side's past.
    QList<const Revision*> m_filesApart;
};

} // namespace diorama
