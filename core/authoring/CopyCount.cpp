#include "core/authoring/CopyCount.h"

#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"

namespace diorama {

Result<> CopyCount::addCopiesOf(const Scene& scene, const QList<Key>& keys) {
    for (Key top : topmost(scene, keys)) {
        Amount copied;
        for (Key key : withDescendants(scene, {top})) {
            const Amount under = m_copiesUnder.value(key);
            copied.nodes += 1 + under.nodes;
            copied.bytes += summaryOf(*scene.find(key)).bytes + under.bytes;
        }
        Amount& beside = m_copiesUnder[scene.find(top)->parent];
        beside.nodes += copied.nodes;
        beside.bytes += copied.bytes;
    }
    Amount total;
    for (auto copies = m_copiesUnder.cbegin(); copies != m_copiesUnder.cend(); ++copies) {
        // Those under a node that has since been deleted have gone with it.
        if (copies.key() == noKey || scene.contains(copies.key())) {
            total.nodes += copies->nodes;
            total.bytes += copies->bytes;
        }
    }
    return checkRoomFor(scene, total.nodes, total.bytes);
}

} // namespace diorama
