// The revisions that a Model's work has gone through, and which came from which. It finds the scene at which
// two sides parted. The History cannot, because an undo changes the scene and makes no step.
#pragma once

#include "core/base/SharedMap.h"
#include "core/edit/EditId.h"

namespace diorama {

enum class RevisionId : quint64 {};

inline size_t qHash(RevisionId id, size_t seed = 0) {
    return ::qHash(quint64(id), seed);
}

/// One move of the history's head: a step, an undo, a redo or a merge. The first may also be a file.
struct Revision {
    /// A hash of the Edit, the scene and the revisions before, as a commit's is in git. An Edit that two
    /// sides applied after different Edits therefore makes two revisions.
    RevisionId id{};
    /// Zero for a first revision.
    RevisionId parent{};
    RevisionId otherParent{};
    EditId edit;
    /// Who moved the head. For a step that was made during a look at an old one, that is whoever took the
    /// room there. The step has its own author.
    QString author;
    StepId head;
    Digest scene{};

    /// With its `id` worked out.
    Revision identified() const;
};

class Lineage {
public:
    /// A revision comes after its parents, unless those have been pruned.
    const SharedMap<quint64, Revision>& revisions() const { return m_revisions; }
    /// The newest, which is the Model's own; zero if there is none.
    RevisionId tip() const { return m_tip; }

    void append(const Revision& revision);
    void keepNewest(qsizetype count);

private:
    SharedMap<quint64, Revision> m_revisions;
    quint64 m_lastSerial = 0;
    RevisionId m_tip{};
};

} // namespace diorama
