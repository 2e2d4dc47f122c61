// Says what a scene looks like, in words that leave out keys and how it is stored.
#pragma once

#include "core/scene/Scene.h"

#include <QStringList>

namespace diorama::test {

/// The values that a person can see in the inspector, but for the name and the transform.
QString valuesOf(const Node& node);

/// A sorted line for each shape and light: its values, its place in the world, and whether it is visible.
QStringList looksOf(const Scene& shown, Key under = noKey);

/// The whole hierarchy, with names and transforms. Siblings are sorted by their text.
QString treeOf(const Scene& shown, Key under = noKey);

/// The same of a stored scene, by the slowest way: every instance becomes a copy of its definition. It shares
/// no code with the Evaluator, and reads the overrides' text itself.
/// Nothing if two parts have kept one path, which it does not sort out.
std::optional<QString> treeByCopying(const Scene& stored);

/// A stored scene with no prefab, in which each shown node is an ordinary one with the same key.
Scene flattened(const Scene& shown);

} // namespace diorama::test
