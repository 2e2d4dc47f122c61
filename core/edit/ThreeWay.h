// Merges two versions of a scene that have no history, as git's branches are, by the rules of Merging.h.
#pragma once

#include "core/edit/Conflict.h"

namespace diorama {

struct MergedScene {
    Scene scene;
    /// `ours` stands for the room and `other` for the offline work, so a Conflict's `mine` is the other's.
    QList<Conflict> conflicts;
};

/// Where they conflict, the scene has what `ours` has.
Result<MergedScene> mergeScenes(const Scene& base, const Scene& ours, const Scene& other);

/// With a node for its environment, which is there with its defaults before it is first changed.
Scene withEnvironment(Scene scene);

} // namespace diorama
