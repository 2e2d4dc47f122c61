// One of Assimp's meshes, which has one material, as a part of one of ours.
#pragma once

#include "core/formats/PackageBuilder.h"

struct aiScene;
struct aiMaterial;

namespace diorama {

/// `space` takes the file's coordinates to ours. The part has no indices if the mesh has no triangles.
StoredPart readAssimpPart(const aiScene& scene, unsigned index, const glm::dmat3& space,
                          PackageBuilder& builder);

Material readAssimpMaterial(const aiScene& scene, const aiMaterial& source, const StoredPart& part,
                            PackageBuilder& builder);

} // namespace diorama
