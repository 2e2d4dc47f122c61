// Reads the polygons of an FBX geometry, with the materials that one model gives them.
#pragma once

#include "core/formats/fbx/FbxMaterials.h"
#include "core/formats/parsed/ParsedMesh.h"

namespace diorama {

/// Before version 7, a model is its own geometry.
ParsedMesh readFbxMesh(const FbxObject& geometry, const FbxObject& model, FbxMaterials& materials,
                       PackageBuilder& builder);

} // namespace diorama
