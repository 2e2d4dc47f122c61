// The one three-way merge. It serves offline work, git, a file that changed on disk, and Reload.
//
// - A value that one side changed is taken. If both changed it, to different values, that is a conflict. The
//   entries of a map are values of their own.
// - A transform means something only within its parent, so the two are judged together. A node that one side
//   moved and the other only reparented gets the new parent, and the place in the world that it was moved to.
// - The deletion of a subtree is kept or dropped whole. It is a conflict if the other side changed any node
//   of it, or if it would take along a node that ours has put there. A new group that the other side has put
//   around parts of the subtree, within it, belongs to the subtree.
// - The deletion of a material or a prefab is a conflict too if the other side has put it to a new use, or if
//   something that is in such a conflict uses it.
// - A node that the other side added under a parent that ours deleted goes to the top, and keeps its place in
//   the world.
// - A new parent that is gone, or that would close a cycle, is a conflict.
// - In a conflict the scene keeps what ours has.
#pragma once

#include "core/edit/merge/Conflict.h"

namespace diorama {

class TransformTable;
class SideChanges;

struct MergedScene {
    Scene scene;
    /// `ours` stands for the room and `other` for the offline work, so a Conflict's `mine` is the other's.
    QList<Conflict> conflicts;
};

Result<MergedScene> mergeScenes(const Scene& base, const Scene& ours, const Scene& other);
/// For sides whose common past may be known only in part.
Result<MergedScene> mergeScenes(const SideChanges& changes, const Scene& ours, const Scene& other,
                                TransformTable& transforms);

/// With a node for its environment, which is there with its defaults before it is first changed.
Scene withEnvironment(Scene scene);

} // namespace diorama
