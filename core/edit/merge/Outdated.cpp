#include "core/edit/merge/Outdated.h"

namespace diorama {

Stamps withoutOutdated(Stamps stamps, const Scene& scene, const Seen& seen, const History& joined) {
    for (const History::Entry& entry : joined.entries()) {
        for (const Change& change : seen.has(entry.step->id) ? Patch() : entry.step->patch) {
            const NodeStamps* own = change.before ? stamps.find(change.key()) : nullptr;
            const Node* node = own && own->values.isEmpty() ? scene.find(change.key()) : nullptr;
            if (node && *node == *change.before) {
                stamps.remove(change.key());
            }
        }
    }
    return stamps;
}

} // namespace diorama
