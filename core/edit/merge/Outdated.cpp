#include "core/edit/merge/Outdated.h"

#include <QSet>

namespace diorama {

Stamps withoutOutdated(Stamps stamps, const Scene& scene, const Seen& seen, const Model& joined) {
    QSet<EditId> undosAndRedos;
    for (const Revision& revision : joined.lineage.revisions()) {
        if (revision.parent != RevisionId() && revision.otherParent == RevisionId() &&
            revision.edit != revision.head) {
            undosAndRedos.insert(revision.edit);
        }
    }
    for (const History::Entry& entry : joined.history.entries()) {
        for (const Change& change : seen.has(entry.step->id) ? Patch() : entry.step->patch) {
            const NodeStamps* own = change.before ? stamps.find(change.key()) : nullptr;
            const Node* node = own && own->values.isEmpty() ? scene.find(change.key()) : nullptr;
            if (node && *node == *change.before && !undosAndRedos.contains(own->created)) {
                stamps.remove(change.key());
            }
        }
    }
    return stamps;
}

} // namespace diorama
