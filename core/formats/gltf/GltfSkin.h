// Moves a skinned mesh's vertices to where its joints hold them.
#pragma once

#include "core/formats/gltf/GltfPrimitive.h"

namespace diorama {

/// For each joint of the skin, the matrix from the mesh as it is stored into the world. `worlds` has a matrix
/// for each node of the file.
std::vector<glm::dmat4> jointMatrices(GltfFile& file, int skin, const std::vector<glm::dmat4>& worlds);

/// The part has the primitive's used vertices. One that has no joints stays as it is.
void applySkin(const GltfPrimitive& primitive, const std::vector<glm::dmat4>& joints, StoredPart& part);

} // namespace diorama
