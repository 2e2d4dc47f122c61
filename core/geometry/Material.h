// How a surface looks: glTF's metallic-roughness model. Colours here are linear.
#pragma once

#include "core/scene/Value.h"

#include <QList>

#include <array>
#include <glm/mat3x3.hpp>

namespace diorama {

// Mesh blobs store the numbers of these four enumerations.
enum class Wrap : quint8 { Repeat, Clamp, Mirror };
/// How a picture is sampled where it is small on screen. Only exports follow it.
enum class MinFilter : quint8 {
    Nearest,
    Linear,
    NearestMipmapNearest,
    LinearMipmapNearest,
    NearestMipmapLinear,
    LinearMipmapLinear,
};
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
    MinFilter minFilter = MinFilter::LinearMipmapLinear;
    QString pictureName;
    /// What is *carried* means nothing to us, and goes from a glTF file to a glTF export: see
    /// docs/file-format.md.
    Properties carried;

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
    /// How much of the light that is not reflected passes through, as through glass. See `asDrawn`.
    float transmission = 0;
    Properties carried;
    /// Those that `carried` refers to by number. Each has a picture.
    QList<Texture> carriedTextures;
    /// Above zero where the mesh's texture coordinates measure its surface, as a road's do: the metres that
    /// 1 stands for. Tiling by the metre then follows them. No mesh blob stores this.
    float metresPerUv = 0;

    Texture& texture(Slot slot) { return textures[size_t(slot)]; }
    const Texture& texture(Slot slot) const { return textures[size_t(slot)]; }

    /// Makes it the colour picture, placed as the material's own pictures are. A quantised model's texture
    /// coordinates are right only under that transform.
    void setColorPicture(const AssetName& picture);

    bool operator==(const Material&) const = default;
};

/// For what knows only opacity: glass becomes a blended surface, and nothing is carried.
Material asDrawn(Material material);

glm::vec3 linearOf(Color color);
Color colorFromLinear(glm::vec3 linear);

} // namespace diorama
