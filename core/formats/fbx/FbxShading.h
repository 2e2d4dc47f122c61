// What the programs that write FBX call each value and each map of a material.
//
// A physically based material also has the properties of a Phong one, which are a rough stand-in. So each
// list here has the programs' own names first, and the first that a material has wins.
#pragma once

#include "core/formats/MaterialMaps.h"
#include "core/formats/fbx/FbxDocument.h"

namespace diorama {

/// The material without its maps.
Material shadingOf(const FbxObject& material, bool isFromBlender);

/// What an emission map is multiplied by.
float emissionWeightOf(const FbxProperties& material);

struct FbxMapUse {
    MaterialMap MaterialMaps::*map;
    const FbxObject* texture;
    bool isInverted = false;
};

/// The textures that the material uses and has switched on, the better ones first. `map` is null for one that
/// we have no slot for.
std::vector<FbxMapUse> mapUsesOf(const FbxObject& material, bool isFromBlender);

} // namespace diorama
