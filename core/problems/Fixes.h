// The fixes that are plain. Each is one Edit of the stored scene, which is refused if what it was worked out
// from has changed. So two people who delete a double at once never delete both.
#pragma once

#include "core/edit/Edit.h"
#include "core/edit/Model.h"
#include "core/problems/DoubleChoice.h"
#include "core/scene/types/NodeReference.h"

namespace diorama {

struct ProblemFix {
    /// For a button, with users' names in it.
    QString label;
    /// Says what it would lose. Empty if nothing.
    QString warning;
    QList<Edit> expectations;
    QList<Edit> changes;

    Edit edit() const { return Batch{expectations + changes}; }
};

bool mayHaveFix(Problem::Cause cause);

class ProblemFixer {
public:
    /// Deleted resources are looked for in the draft's history.
    ProblemFixer(const ProblemList& list, const Model& draft)
        : m_list(list), m_draft(draft), m_doubles(list) {}

    std::optional<ProblemFix> fixFor(const Problem& problem);

    struct Several {
        /// Nothing if none has a fix without a warning.
        std::optional<Edit> edit;
        qsizetype fixed = 0;
    };

    /// Those fixes of the first so many problems with that cause which lose nothing, as one step.
    Several fixAll(Problem::Cause cause, qsizetype most);

private:
    ProblemFix fixOfReference(const Problem& problem);
    ProblemFix fixOfValue(const Problem& problem) const;
    std::optional<ProblemFix> fixOfResource(const Problem& problem) const;
    ProblemFix fixOfOverride(const Problem& problem) const;
    std::optional<ProblemFix> fixOfDouble(const Problem& problem);

    QByteArray storedValueOf(const Problem& problem) const;
    /// With no value, the field has its default again.
    ProblemFix setting(const Problem& problem, const QString& label,
                       const std::optional<QByteArray>& json) const;
    /// For a reference to a node that has gone into a definition: the part that comes from it, if just one
    /// does.
    std::optional<NodeReference> heirOf(const NodeReference& reference);

    const ProblemList& m_list;
    const Model& m_draft;
    DoubleChooser m_doubles;
    /// The shown parts, by the node that each comes from.
    std::optional<QMultiHash<Key, Key>> m_parts;
};

} // namespace diorama
