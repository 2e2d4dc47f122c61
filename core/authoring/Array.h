// Repeats nodes in a row or a grid.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

inline constexpr qsizetype maxArrayNodes = 200'000;

struct ArraySpec {
    /// Along the world's X, Y and Z, counting the original.
    glm::ivec3 counts{3, 1, 1};
    /// From one copy to the next, in metres.
    glm::dvec3 spacing{1};
};

/// The copies come last among their siblings. Fails if there would be more than `maxArrayNodes`.
Result<Edit> arraying(const Scene& scene, const QList<Key>& keys, const ArraySpec& spec,
                      KeySource& freshKeys);

} // namespace diorama
