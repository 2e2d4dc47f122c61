// Measures what is to be repeated along a path, to suggest how.
#pragma once

#include "core/authoring/Extent.h"
#include "core/authoring/prefabs/Specimen.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// Of a prefab or an object.
inline glm::dvec3 sizeOfThing(const Evaluator& draft, Key key, const MeshLookup& meshes) {
    return (draft.shown().find(key, Kind::Prefab) ? extentOfPrefab(draft.stored(), key)
                                                  : extentOf(draft.shown(), {key}, meshes))
        .size();
}

/// As a piece of a fence or a wall is.
inline bool isLongAndThin(glm::dvec3 size) {
    const double longer = std::max(size.x, size.z);
    return longer > 3 * std::min(size.x, size.z) && longer > size.y / 2;
}

} // namespace diorama
