#include "core/authoring/Array.h"

#include "core/authoring/Authored.h"
#include "core/authoring/Clone.h"
#include "core/authoring/Moving.h"
#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"

namespace diorama {

Result<Edit> arraying(const Scene& scene, const QList<Key>& keys, const ArraySpec& spec,
                      KeySource& freshKeys) {
    const QList<Key> tops = objectsAmong(scene, keys);
    const glm::ivec3 counts = glm::max(spec.counts, 1);
    const double cells = double(counts.x) * counts.y * counts.z;
    const qsizetype nodes = cloneNodes(scene, tops, nullptr, [](Node&, const Node&) {}).size();
    if ((cells - 1) * double(std::max<qsizetype>(nodes, 1)) > maxArrayNodes) {
        return failure(Text::tr("An array can add at most %L1 objects.").arg(maxArrayNodes));
    }
    const PlaceCopy placeLast = placingLast(scene);
    Duplicate all;
    for (int cell = 1; cell < int(cells); ++cell) {
        const Duplicate one{cloneNodes(scene, tops, &freshKeys, placeLast)};
        const glm::ivec3 place(cell % counts.x, cell / counts.x / counts.z, cell / counts.x % counts.z);
        // Lifting comes apart from the rest, for those that stay on the ground.
        const glm::dvec3 offset = glm::dvec3(place) * spec.spacing;
        const Duplicate beside = placing(scene, one, {.offset = {offset.x, 0, offset.z}});
        all.copies.append(
            (offset.y == 0 ? beside : placing(scene, beside, {.offset = {0, offset.y, 0}})).copies);
    }
    return Batch{{all}, Verb::Array};
}

} // namespace diorama
