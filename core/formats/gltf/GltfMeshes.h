// Reads a glTF mesh into our own layout.
#pragma once

#include "core/formats/gltf/GltfMaterials.h"

namespace diorama {

/// It has no parts if it has no triangles.
StoredMesh readGltfMesh(const tinygltf::Model& model, int index, GltfMaterials& materials,
                        PackageBuilder& builder);

} // namespace diorama
