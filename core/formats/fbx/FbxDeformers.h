// Gives an FBX mesh the shape that its blend shapes and its skin have in the file's stored pose.
#pragma once

#include "core/formats/fbx/FbxDocument.h"
#include "core/formats/parsed/ParsedMesh.h"

namespace diorama {

using FbxWorldMatrices = std::unordered_map<const FbxObject*, glm::dmat4>;

/// The mesh stays in its own space, and so goes on to take its model's geometric transform.
void applyFbxDeformers(ParsedMesh& mesh, const FbxObject& geometry, const FbxObject& model,
                       const FbxWorldMatrices& worlds, PackageBuilder& builder);

} // namespace diorama
