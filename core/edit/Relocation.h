// Works out where a node belongs when a change of its place is laid over a scene in which it has another
// parent or place than the change started from. This is arithmetic, so only the Edit's author runs it: see
// merge/TransformTable.h.
//
// - A move of a node that has since got another parent ends at the same place in the world as it did then.
// - A reparenting that kept the node's place in the world keeps the place that it has now. One that moved the
//   node too puts it where it did then, within the new parent.
// - A node that comes back when its parent is gone goes to the top, at the place in the world that it had.
#pragma once

#include "core/edit/ApplyPatch.h"

#include <QHash>

namespace diorama {

class Relocation {
public:
    /// `start` is the scene that the patch is being laid over.
    Relocation(const Patch& patch, LaterWork laterWork, const Scene& start, const PatchOrigin& origin);

    /// `scene` has the node under its final parent, and that parent in its final place. Nothing if the place
    /// that was meant is no longer known, or cannot be had.
    std::optional<Transform> transformFor(const Change& change, const Scene& scene);

private:
    /// The places in the world of the parents that a change names, as they were when it was made.
    struct Frames {
        glm::dmat4 before{1};
        glm::dmat4 after{1};
    };

    Transform reparented(const Change& change, const Frames& then, const glm::dmat4& parent) const;
    Transform moved(const Change& change, const Frames& then, const glm::dmat4& parent) const;
    std::optional<glm::dmat4> frameOf(Key key, NodeRef Change::*version) const;
    const Node* nodeThen(Key key, NodeRef Change::*version) const;

    const LaterWork m_laterWork;
    const Scene& m_start;
    QHash<Key, Change> m_changes;
    /// For the nodes that the patch does not change.
    Scene m_surroundings;
    /// The last version of each node that a step has deleted.
    QHash<Key, NodeRef> m_deleted;
};

} // namespace diorama
