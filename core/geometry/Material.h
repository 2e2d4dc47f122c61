// How a surface looks: glTF's metallic-roughness model. Colours here are linear.
#pragma once

#include "core/scene/Value.h"

#include <array>
#include <glm/mat3x3.hpp>

namespace diorama {

// Mesh blobs store the numbers of these three enumerations.
enum class Wrap : quint8 { Repeat, Clamp, Mirror };
enum class AlphaMode : quint8 { Opaque, Mask, Blend };
/// Colour and emission pictures are sRGB. Roughness is green and metallic blue; occlusion is red.
enum class Slot : quint8 { Color, Normal, MetallicRoughness, Emission, Occlusion };

inline constexpr std::array allSlots{Slot::Color, Slot::Normal, Slot::MetallicRoughness, Slot::Emission,
                                     Slot::Occlusion};

/// Texture coordinates are glTF's: (0, 0) is the picture's top left corner.
struct Texture {
    /// Null if the slot is empty.
    AssetName picture;
    bool usesSecondUvs = false;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    /// Magnified without smoothing.
    bool isPixelated = false;
    glm::vec2 offset{0};
    glm::vec2 scale{1};
    /// In radians.
    float rotation = 0;

    /// The place in the picture is `matrix() * vec3(uv, 1)`.
    glm::mat3 matrix() const;

    bool operator==(const Texture&) const = default;
};

struct Material {
    QString name;
    /// Multiplies the colour picture and the vertex colours. Its last part is the opacity.
    glm::vec4 color{1};
    float metallic = 0;
    float roughness = 0.6F;
    /// May exceed 1.
    glm::vec3 emission{0};
    float normalScale = 1;
    float occlusionStrength = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool isDoubleSided = false;
    bool isUnlit = false;
    std::array<Texture, allSlots.size()> textures;

    Texture& texture(Slot slot) { return textures[size_t(slot)]; }
    const Texture& texture(Slot slot) const { return textures[size_t(slot)]; }

    bool operator==(const Material&) const = default;
};

glm::vec3 linearOf(Color color);
Color colorFromLinear(glm::vec3 linear);

} // namespace diorama
