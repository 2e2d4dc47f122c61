#include "core/scene/Material.h"

#include <glm/gtc/color_space.hpp>

namespace diorama {

glm::mat3 Texture::matrix() const {
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    return {glm::vec3(cosine, -sine, 0) * scale.x, glm::vec3(sine, cosine, 0) * scale.y,
            glm::vec3(offset, 1)};
}

Material materialOf(const Node& node, Material own) {
    const auto overrideOf = [&](Field field, auto fallback) {
        const Value value = node.value(field);
        const auto* given = std::get_if<decltype(fallback)>(&value);
        return given ? *given : fallback;
    };
    if (const Value color = node.value(Field::Color); std::holds_alternative<Color>(color)) {
        own.color = {linearOf(std::get<Color>(color)), own.color.a};
    }
    own.metallic = overrideOf(Field::Metallic, own.metallic);
    own.roughness = overrideOf(Field::Roughness, own.roughness);
    if (const auto opacity = node.get<float>(Field::Opacity); opacity < 1) {
        own.color.a = own.alphaMode == AlphaMode::Opaque ? opacity : own.color.a * opacity;
        own.alphaMode = AlphaMode::Blend;
    }
    if (const auto picture = node.get<AssetName>(Field::Texture); !picture.isNull()) {
        own.texture(Slot::Color) = {picture};
    }
    if (const auto glow = node.get<float>(Field::Emission); glow > 0) {
        own.emission = glm::vec3(own.color) * glow;
        own.texture(Slot::Emission) = own.texture(Slot::Color);
    }
    return own;
}

glm::vec3 linearOf(Color color) {
    return glm::convertSRGBToLinear(glm::dvec3(color.red, color.green, color.blue) / 255.0);
}

Color colorFromLinear(glm::vec3 linear) {
    const glm::vec3 bytes = glm::round(glm::convertLinearToSRGB(linear, 2.4F) * 255.0F);
    return {quint8(bytes.r), quint8(bytes.g), quint8(bytes.b)};
}

} // namespace diorama
