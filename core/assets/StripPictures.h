// The first version stored pictures with their metadata, so a scene file's assets may still hold some.
#pragma once

#include "core/assets/Blobs.h"
#include "core/scene/Scene.h"

namespace diorama {

/// The scene, with each picture that has metadata swapped for one that has none, in meshes too. The assets
/// are read from `from`, and those that are new are put in `to`. One that is missing or damaged stays.
Result<Scene> withBarePictures(const Scene& scene, const Blobs& from, const Blobs& to);

} // namespace diorama
