// Reads a glTF mesh into our own layout.
#pragma once

#include "core/formats/gltf/GltfMaterials.h"

namespace diorama {

/// How one node holds a mesh. It becomes part of the vertices.
struct MeshPose {
    /// One for each morph target.
    std::vector<float> weights;
    /// For each joint, the matrix into the node's own space. Empty if there is no skin.
    std::vector<glm::dmat4> joints;
};

/// It has no parts if it has no triangles.
StoredMesh readGltfMesh(GltfFile& file, int index, const MeshPose& pose, GltfMaterials& materials);

} // namespace diorama
