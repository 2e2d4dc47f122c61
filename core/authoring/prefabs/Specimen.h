// A prefab by itself, for measuring it and for its picture.
#pragma once

#include "core/geometry/Bounds.h"
#include "core/scene/Scene.h"

namespace diorama {

/// A shown scene that holds one instance at the origin, and the resources that it uses.
Scene specimenOf(const Scene& stored, Key prefab);

/// Of such an instance.
Bounds extentOfPrefab(const Scene& stored, Key prefab);

} // namespace diorama
