// Between a mesh as it is stored, part by part, and as it is drawn.
#pragma once

#include "core/assets/MeshBlob.h"

namespace diorama {

/// Takes a while for a large mesh, as it builds the tree too.
Mesh assemble(const StoredMesh& stored);

/// A shape's mesh at its size, with no name.
StoredMesh storedShape(const Mesh& shape, glm::vec3 stretch = glm::vec3(1));

/// The part's own, or else ones that show a picture on each side of the mesh's box.
std::vector<glm::vec2> uvsOf(const StoredPart& part, const Bounds& meshBounds);

} // namespace diorama
