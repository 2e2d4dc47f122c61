// Deletes materials, prefabs and types with regard to what uses them, and brings them back. The Edits are of
// the stored scene.
#pragma once

#include "core/authoring/Authored.h"
#include "core/edit/Model.h"

namespace diorama {

/// Whatever uses one of these materials or types uses the replacement instead, or with `noKey` none.
Edit swappingResources(const Scene& stored, const QList<Key>& resources, Key replacement);

enum class FateOfInstances { Unpacked, Deleted };

/// It first takes the materials and types off what uses them. It is refused whole if it crosses a new use.
Edit deletingResources(const Scene& stored, const QList<Key>& keys, FateOfInstances fate);

/// Materials or types that nothing names, or prefabs that the scene does not hold, itself or through another.
QList<Key> unusedResources(const Scene& stored, Kind kind);

/// Brings back a resource that is gone, as it was when it was deleted, with those that it needs. Nothing if
/// no step holds it any more.
std::optional<Edit> restoringResource(const Model& draft, Key key);

} // namespace diorama
