// Goes through all the textures of a material, shown or carried.
#pragma once

#include "core/geometry/Material.h"

namespace diorama {

/// It passes over empty slots.
template <typename AnyMaterial, typename Visit>
void forEachTexture(AnyMaterial& material, Visit visit) {
    for (auto& texture : material.textures) {
        if (!texture.picture.isNull()) {
            visit(texture);
        }
    }
    for (auto& texture : material.carriedTextures) {
        visit(texture);
    }
}

} // namespace diorama
