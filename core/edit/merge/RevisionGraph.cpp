#include "core/edit/merge/RevisionGraph.h"

namespace diorama {

RevisionGraph::RevisionGraph(const Model& model) : m_history(model.history), m_lineage(model.lineage) {
    for (const Revision& revision : m_lineage.revisions()) {
        m_revisions.insert(revision.id, &revision);
    }
    for (const Revision& first : m_lineage.revisions()) {
        if (const Revision* source = mayBeFile(first) ? otherWayTo(first) : nullptr;
            source && !wasMergedBlindly(first, *source)) {
            m_sources.insert(first.id, source->id);
        }
    }
    const auto isItsOwnSource = [&](RevisionId first) { return pastOf(sourceOf(first)).contains(first); };
    if (std::ranges::any_of(m_sources.keys(), isItsOwnSource)) {
        m_sources.clear();
    }
}

Revisions RevisionGraph::ancestorsOf(RevisionId tip) const {
    return reachedFrom(tip, {});
}

Revisions RevisionGraph::pastOf(RevisionId tip) const {
    return reachedFrom(tip, m_sources);
}

Revisions RevisionGraph::futureOf(const Revision& first) const {
    Revisions starts{first.id};
    for (auto file = m_sources.begin(); file != m_sources.end(); ++file) {
        if (pastOf(file.value()).contains(first.id)) {
            starts.insert(file.key());
        }
    }
    return descendantsOf(starts);
}

bool RevisionGraph::mayBeFile(const Revision& revision) const {
    if (revision.parent != RevisionId() || revision.scene == Scene().digest()) {
        return false;
    }
    const History::Entry* entry = m_history.find(revision.edit);
    return !entry || entry->step->label.verb == Verb::Open;
}

const Revision* RevisionGraph::otherWayTo(const Revision& first) const {
    const Revisions descendants = descendantsOf({first.id});
    for (const Revision& revision : m_lineage.revisions()) {
        if (revision.scene == first.scene && revision.parent != RevisionId() &&
            !descendants.contains(revision.id)) {
            return &revision;
        }
    }
    return nullptr;
}

const Revision* RevisionGraph::newestOf(const Revisions& past) const {
    Revisions older;
    for (RevisionId id : past) {
        for (RevisionId parent : {find(id)->parent, find(id)->otherParent}) {
            older.insert(m_sources.value(parent, parent));
        }
    }
    const Revision* newest = nullptr;
    for (const Revision& revision : m_lineage.revisions()) {
        if (past.contains(revision.id) && !older.contains(revision.id) && !m_sources.contains(revision.id)) {
            newest = &revision;
        }
    }
    return newest;
}

bool RevisionGraph::wasMergedBlindly(const Revision& file, const Revision& source) const {
    const Revisions withFile = descendantsOf({file.id});
    const Revisions withSource = descendantsOf({source.id});
    return std::ranges::any_of(withFile - withSource, [&](RevisionId id) {
        const Revision& merge = *find(id);
        return merge.otherParent != RevisionId() &&
               withFile.contains(merge.parent) != withFile.contains(merge.otherParent);
    });
}

Revisions RevisionGraph::reachedFrom(RevisionId tip, const QHash<RevisionId, RevisionId>& sources) const {
    Revisions reached;
    for (QList<RevisionId> open{tip}; !open.isEmpty();) {
        const Revision* revision = find(open.takeLast());
        if (revision && !reached.contains(revision->id)) {
            reached.insert(revision->id);
            open << sources.value(revision->id, revision->parent) << revision->otherParent;
        }
    }
    return reached;
}

Revisions RevisionGraph::descendantsOf(Revisions starts) const {
    for (const Revision& revision : m_lineage.revisions()) {
        if (starts.contains(revision.parent) || starts.contains(revision.otherParent)) {
            starts.insert(revision.id);
        }
    }
    return starts;
}

} // namespace diorama
