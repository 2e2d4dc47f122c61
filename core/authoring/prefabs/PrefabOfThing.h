// For a field that names a prefab, where people may as well choose a model or a shape of the scene.
#pragma once

#include "core/authoring/Extent.h"
#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// `thing` is a prefab, or any object. Of an object that is no instance, a copy becomes a new prefab. Nothing
/// for land, a marker and the like.
std::optional<Edit> settingPrefabOf(const Evaluator& draft, const QList<Key>& users, Field field, Key thing,
                                    const MeshLookup& meshes, KeySource& freshKeys);

} // namespace diorama
