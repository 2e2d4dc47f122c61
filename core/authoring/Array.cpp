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
    if ((cells - 1) * double(std::max<qsizetype>(withDescendants(scene, tops).size(), 1)) > maxArrayNodes) {
        return failure(Text::tr("An array can add at most %L1 objects.").arg(maxArrayNodes));
    }
    const PlaceCopy placeLast = placingLast(scene);
    Duplicate all;
    for (int cell = 1; cell < int(cells); ++cell) {
        const Duplicate one{cloneNodes(scene, tops, &freshKeys, placeLast)};
        const glm::ivec3 place(cell % counts.x, cell / counts.x / counts.z, cell / counts.x % counts.z);
        all.copies.append(placing(scene, one, {.offset = glm::dvec3(place) * spec.spacing}).copies);
    }
    return Batch{{all}, Verb::Array};
}

} // namespace diorama
