#include "core/evaluate/NodeMaterial.h"

#include "core/base/JsonWriter.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/geometry/MaterialTextures.h"
#include "core/scene/References.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace diorama {
namespace {

/// In the order of `Slot`.
constexpr std::array pictureFields{Field::Texture, Field::NormalTexture, Field::MetallicRoughnessTexture,
                                   Field::EmissionTexture, Field::OcclusionTexture};
constexpr auto originEntry = "madeFromMaterial";

QByteArray originOf(const Material& own) {
    return JsonWriter().text(own.name.left(maxTextLength)).bytes();
}

AlphaMode alphaModeOf(const Node& material) {
    const auto name = material.get<QString>(Field::AlphaMode);
    if (name == u"mask") {
        return AlphaMode::Mask;
    }
    return name == u"blend" || material.get<float>(Field::Opacity) < 1 ? AlphaMode::Blend : AlphaMode::Opaque;
}

void takeFactors(Material& look, const Node& material) {
    look.name = displayName(material);
    look.color = {linearOf(material.get<Color>(Field::Color)), material.get<float>(Field::Opacity)};
    look.metallic = material.get<float>(Field::Metallic);
    look.roughness = material.get<float>(Field::Roughness);
    look.emission =
        linearOf(material.get<Color>(Field::EmissionColor)) * material.get<float>(Field::Emission);
    look.normalScale = material.get<float>(Field::NormalScale);
    look.occlusionStrength = material.get<float>(Field::OcclusionStrength);
    look.alphaMode = alphaModeOf(material);
    look.alphaCutoff = material.get<float>(Field::AlphaCutoff);
    look.transmission = material.get<float>(Field::Transmission);
    look.isDoubleSided = material.get<bool>(Field::DoubleSided);
    look.isUnlit = material.get<bool>(Field::Unlit);
}

/// An empty slot that is placed as the part's own pictures are. A quantised model's texture coordinates are
/// right only under that transform.
Texture placementOf(const Material& own) {
    for (const Texture& texture : own.textures) {
        if (!texture.picture.isNull() && !texture.usesSecondUvs) {
            return {.offset = texture.offset, .scale = texture.scale, .rotation = texture.rotation};
        }
    }
    return {};
}

/// It turns before it scales, so that a picture with more repeats one way than the other is not skewed.
glm::mat3 tilingOf(const Node& material) {
    const float angle = glm::radians(material.get<float>(Field::TextureRotation));
    const auto repeats = material.get<glm::vec2>(Field::TextureScale);
    return {glm::vec3(repeats * glm::vec2(std::cos(angle), std::sin(angle)), 0),
            glm::vec3(repeats * glm::vec2(-std::sin(angle), std::cos(angle)), 0),
            glm::vec3(material.get<glm::vec2>(Field::TextureOffset), 1)};
}

void takeTiling(ResolvedMaterial& resolved, const Node& material, const Material& own) {
    const glm::mat3 tiling = tilingOf(material);
    const glm::mat3 ownPlacement = placementOf(own).matrix();
    const bool isByMetre = material.get<QString>(Field::Tiling) == u"metre";
    if (isByMetre && own.metresPerUv > 0) {
        resolved.uvTransform = tiling * Texture{.scale = glm::vec2(own.metresPerUv)}.matrix();
    } else if (isByMetre) {
        resolved.isTiledByMetre = true;
        resolved.uvTransform = tiling;
        forEachTexture(resolved.material, [](Texture& texture) {
            texture = {.picture = texture.picture,
                       .isPixelated = texture.isPixelated,
                       .minFilter = texture.minFilter,
                       .pictureName = texture.pictureName,
                       .carried = texture.carried};
        });
    } else if (!resolved.isFromPart) {
        resolved.uvTransform = tiling * ownPlacement;
    } else if (tiling != glm::mat3(1) && std::isnormal(glm::determinant(ownPlacement))) {
        // The textures keep their own transforms, which come after this one.
        resolved.uvTransform = glm::inverse(ownPlacement) * tiling * ownPlacement;
    }
}

ResolvedMaterial layOver(const Material& own, const Node& material, bool isFromPart) {
    ResolvedMaterial resolved{isFromPart ? own : Material(), material.key, isFromPart};
    takeFactors(resolved.material, material);
    const Texture placement = placementOf(own);
    for (Slot slot : allSlots) {
        Texture& texture = resolved.material.texture(slot);
        const auto picture = material.get<AssetName>(pictureFields[size_t(slot)]);
        if (picture == texture.picture) {
            continue;
        }
        if (isFromPart && texture.picture.isNull()) {
            texture = placement;
        }
        texture.picture = picture;
        texture.pictureName.clear();
        texture.carried = {};
    }
    bool hasPicture = false;
    forEachTexture(resolved.material, [&](const Texture&) { hasPicture = true; });
    if (hasPicture) {
        takeTiling(resolved, material, own);
    }
    return resolved;
}

} // namespace

const Node* materialNodeOf(const Scene& scene, const Node& node, const QString& partName) {
    if (node.has(Field::Materials)) {
        const auto byPart = readMaterials(node.get<Properties>(Field::Materials));
        if (const Node* material = byPart ? scene.find(byPart->value(partName), Kind::Material) : nullptr) {
            return material;
        }
    }
    return node.has(Field::Material) ? scene.find(node.get<Key>(Field::Material), Kind::Material) : nullptr;
}

ResolvedMaterial resolveMaterial(const Scene& scene, const Node& node, const Material& own) {
    const Node* named = materialNodeOf(scene, node, own.name);
    if (!named) {
        return {materialOf(node, own)};
    }
    const bool isFromPart = node.kind == Kind::Mesh && named->has(Field::SourceExtras) &&
                            named->get<Properties>(Field::SourceExtras).jsonOf(originEntry) == originOf(own);
    // The node's own picture is tiled as the material's would be.
    ResolvedMaterial resolved = layOver(
        own, node.has(Field::Texture) ? named->with(Field::Texture, node.value(Field::Texture)) : *named,
        isFromPart);
    // A mesh node's defaults leave what lies beneath as it is, and a shape's would not.
    resolved.material = materialOf(node.as(Kind::Mesh), std::move(resolved.material));
    return resolved;
}

ResolvedMaterial resolveMaterial(const Node& material) {
    return layOver({}, material, false);
}

Node materialNodeFrom(const Material& own) {
    Node node{.kind = Kind::Material, .name = own.name.left(maxTextLength)};
    const auto setNumber = [&](Field field, float number) {
        node.set(field, std::clamp(number, infoOf(field).minimum, infoOf(field).maximum));
    };
    node.set(Field::Color, colorFromLinear(own.color));
    setNumber(Field::Opacity, own.alphaMode == AlphaMode::Opaque ? 1 : own.color.a);
    setNumber(Field::Metallic, own.metallic);
    setNumber(Field::Roughness, own.roughness);
    if (const float glow = std::max({own.emission.r, own.emission.g, own.emission.b}); glow > 0) {
        setNumber(Field::Emission, glow);
        node.set(Field::EmissionColor, colorFromLinear(own.emission / glow));
    }
    setNumber(Field::NormalScale, own.normalScale);
    setNumber(Field::OcclusionStrength, own.occlusionStrength);
    setNumber(Field::AlphaCutoff, own.alphaCutoff);
    setNumber(Field::Transmission, own.transmission);
    if (own.alphaMode != AlphaMode::Opaque) {
        node.set(Field::AlphaMode, QString(own.alphaMode == AlphaMode::Mask ? "mask" : "blend"));
    }
    node.set(Field::DoubleSided, own.isDoubleSided);
    node.set(Field::Unlit, own.isUnlit);
    for (Slot slot : allSlots) {
        node.set(pictureFields[size_t(slot)], own.texture(slot).picture);
    }
    node.set(Field::SourceExtras,
             Properties::fromMembers({{originEntry, originOf(own)}}).value_or(Properties()));
    return node;
}

} // namespace diorama
