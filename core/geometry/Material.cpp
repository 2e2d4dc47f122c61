#include "core/geometry/Material.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace diorama {

glm::mat3 Texture::matrix() const {
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    return {glm::vec3(cosine, -sine, 0) * scale.x, glm::vec3(sine, cosine, 0) * scale.y,
            glm::vec3(offset, 1)};
}

void Material::setColorPicture(const AssetName& picture) {
    const auto* found = std::ranges::find_if(textures, [&](const Texture& own) {
        return !own.picture.isNull() && (!own.usesSecondUvs || &own == &texture(Slot::Color));
    });
    const Texture model = found == textures.end() ? Texture() : *found;
    texture(Slot::Color) = {.picture = picture,
                            .usesSecondUvs = model.usesSecondUvs,
                            .offset = model.offset,
                            .scale = model.scale,
                            .rotation = model.rotation};
}

Material asDrawn(Material material) {
    // Metal lets no light through, but a picture may say that only some of the surface is metal.
    const float metallic = material.texture(Slot::MetallicRoughness).picture.isNull() ? material.metallic : 0;
    if (const float passing = material.transmission * (1 - metallic); passing > 0 && !material.isUnlit) {
        // Even clear glass must be seen, and tinted or frosted glass hides more of what lies behind it.
        const float clearness = (material.color.r + material.color.g + material.color.b) / 3;
        const float passed = passing * (0.4F + 0.4F * clearness) * (1 - 0.4F * material.roughness);
        material.color.a = (material.alphaMode == AlphaMode::Opaque ? 1 : material.color.a) * (1 - passed);
        material.alphaMode = AlphaMode::Blend;
    }
    material.transmission = 0;
    material.carried = {};
    material.carriedTextures.clear();
    for (Texture& texture : material.textures) {
        texture.pictureName.clear();
        texture.carried = {};
    }
    return material;
}

glm::vec3 linearOf(Color color) {
    return glm::convertSRGBToLinear(glm::dvec3(color.red, color.green, color.blue) / 255.0);
}

Color colorFromLinear(glm::vec3 linear) {
    const glm::vec3 bytes = glm::round(glm::convertLinearToSRGB(linear, 2.4F) * 255.0F);
    return {quint8(bytes.r), quint8(bytes.g), quint8(bytes.b)};
}

} // namespace diorama
