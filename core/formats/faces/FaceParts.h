// Turns faces into the triangles and vertices of one part of a mesh.
#pragma once

#include "core/assets/MeshBlob.h"
#include "core/formats/faces/IndexedModel.h"

namespace diorama {

/// From a file's space to a mesh's: `origin` is taken away, and then `matrix` turns and scales.
struct FileToMesh {
    glm::dvec3 origin{0};
    glm::dmat3 matrix{1};
};

/// Equal corners become one vertex. The part has an attribute if any corner has it, and a face that lacks
/// normals then gets its own. It has no material yet.
StoredPart partOfFaces(const IndexedModel& model, std::span<const IndexedFace> faces,
                       const FileToMesh& space);

} // namespace diorama
