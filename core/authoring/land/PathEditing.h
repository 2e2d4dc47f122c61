// The commands that make a path, give it a point, and choose what it repeats.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/Extent.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// The path has its fields already. It gets a key, a name of its own, and its origin at the first point.
Add addingPath(const Scene& shown, Node path, const QList<glm::dvec3>& points, KeySource& freshKeys);

/// On the path's line, halfway to the next point. After the last point of an open path, it goes as far on
/// again.
Result<Edit> insertingPoint(const Scene& shown, Key after, Key key);

/// `what` is a prefab, or any object. Of an object that is no instance, a copy becomes a new prefab.
Result<Edit> repeatingAlong(const Evaluator& draft, const QList<Key>& paths, Key what,
                            const MeshLookup& meshes, KeySource& freshKeys);

} // namespace diorama
