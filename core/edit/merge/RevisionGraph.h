// Answers questions of descent about the revisions of a Lineage.
//
// A file starts a line of its own, since its revision has no parent. But if someone's work led to the very
// same scene, the file was saved from there. That revision is the file's *source*. A side's *ancestors* are
// the revisions that it has really been through, and its *past* goes on from each file to its source.
//
// A file gets no source if it has been merged with other work while nobody present knew where it came from.
// That merge kept whatever was in doubt. Against the file's scene as the base, all that would look like
// deliberate changes.
#pragma once

#include "core/edit/Model.h"

#include <QHash>
#include <QSet>

namespace diorama {

using Revisions = QSet<RevisionId>;

class RevisionGraph {
public:
    /// The Model must outlive it.
    explicit RevisionGraph(const Model& model);

    /// Null if it has been pruned.
    const Revision* find(RevisionId id) const { return m_revisions.value(id); }

    /// These three include the revision itself.
    Revisions ancestorsOf(RevisionId tip) const;
    Revisions pastOf(RevisionId tip) const;
    /// Those whose past holds it.
    Revisions futureOf(const Revision& first) const;

    /// Whether it begins a line with content, and is not known to be the first step in an empty scene.
    bool mayBeFile(const Revision& revision) const;
    /// The first revision at which someone's steps led to its scene without starting from it, if there is
    /// one.
    const Revision* otherWayTo(const Revision& first) const;
    /// Zero if it has none. Two files may each seem to come from the other, and then no file has a source.
    RevisionId sourceOf(RevisionId first) const { return m_sources.value(first); }

    /// Of a past, one that leads to no other in it. A file is never chosen in place of its source.
    const Revision* newestOf(const Revisions& past) const;

private:
    bool wasMergedBlindly(const Revision& file, const Revision& source) const;
    Revisions reachedFrom(RevisionId tip, const QHash<RevisionId, RevisionId>& sources) const;
    Revisions descendantsOf(Revisions starts) const;

    const History& m_history;
    const Lineage& m_lineage;
    QHash<RevisionId, const Revision*> m_revisions;
    QHash<RevisionId, RevisionId> m_sources;
};

} // namespace diorama
