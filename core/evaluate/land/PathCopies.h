// The generated nodes of a prefab that is repeated along a path: a group for each copy, with its parts.
#pragma once

#include "core/evaluate/prefabs/Expander.h"
#include "core/geometry/Bounds.h"

namespace diorama {

struct RepeatedPrefab {
    Digest version{};
    /// The copy's group, and then its parts, parents first. Each one's parent is a place in this list.
    std::vector<Node> nodes;
    Bounds bounds;

    /// Nothing if it is gone or past a limit. Its cameras and notes are left out, and so are its own
    /// terrains and paths, which keeps a path from ever repeating itself.
    static std::shared_ptr<const RepeatedPrefab> of(const Expander& prefabs, Key prefab);
    /// Zero if it is gone or past a limit.
    static Digest versionOf(const Expander& prefabs, Key prefab);
};

/// Makes these the only generated nodes under the path. The prefab may be null if there are no copies.
void showCopies(Scene& shown, Key path, const RepeatedPrefab* prefab, const std::vector<Transform>& copies);

} // namespace diorama
