// Gives the copies of a model the file's new version, by a three-way merge. The base is the file as it was
// last read, which each node remembers; one side is the scene, and the other is the file as it is now.
//
// - What only the file changed is taken, and what only people changed stays. Where both did, people's stays,
//   and that is a conflict.
// - A root's name and place are people's alone, and so is the place of a part that has left its model.
// - A part that was deleted from a copy stays deleted there.
// - A part that the file has lost is deleted. If people changed it, it stays as an object of its own, and
//   that is a conflict. This is judged part by part, and hiding or locking is no change, so that one painted
//   handle does not keep a whole wing that the modeller has removed.
// - Version 1 kept no base, so there all that differs counts as people's, but for an unmoved part's place.
#pragma once

#include "core/edit/merge/Conflict.h"
#include "core/import/ImportPlacement.h"

namespace diorama {

struct Reloaded {
    Patch patch;
    /// In each, `theirs` is the scene's node and `mine` the file's.
    QList<Conflict> conflicts;
};

/// For every node that came from `old`. They keep its id even if the model was read from another place.
Result<Reloaded> reloading(const Scene& scene, const Origin& old, const ImportedFile& model,
                           KeySource& freshKeys);

} // namespace diorama
