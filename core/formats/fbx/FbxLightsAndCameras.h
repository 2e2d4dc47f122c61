// Reads an FBX's lights, which shine along their -Y, and its cameras, which look along their +X.
#pragma once

#include "core/formats/fbx/FbxDocument.h"
#include "core/formats/parsed/ParsedScene.h"

namespace diorama {

ParsedNode readFbxLight(const FbxProperties& light, double metresPerUnit, bool isFromBlender,
                        PackageBuilder& builder);
ParsedNode readFbxCamera(const FbxProperties& camera, double metresPerUnit, bool isFromBlender);

} // namespace diorama
