#include "core/assets/MaterialBytes.h"

#include "core/base/Overloaded.h"
#include "core/geometry/MaterialTextures.h"
#include "core/scene/NodeBytes.h"

namespace diorama {
namespace {

constexpr float anyFloat = std::numeric_limits<float>::max();
/// Several times what all the extensions that are carried can refer to.
constexpr qsizetype maxCarriedTextures = 64;

// The stored order is declared once for both directions. `visit` is given each number with its range.

template <typename AnyTexture, typename Visit>
void forEachTextureMember(AnyTexture& texture, const Visit& visit) {
    visit(texture.picture);
    if (texture.picture.isNull()) {
        return;
    }
    visit(texture.usesSecondUvs);
    visit(texture.wrapU);
    visit(texture.wrapV);
    visit(texture.isPixelated);
    for (auto* part :
         {&texture.offset.x, &texture.offset.y, &texture.scale.x, &texture.scale.y, &texture.rotation}) {
        visit(*part, -anyFloat, anyFloat);
    }
}

template <typename AnyMaterial, typename Visit>
void forEachMember(AnyMaterial& material, const Visit& visit) {
    visit(material.name);
    for (int channel = 0; channel < 4; ++channel) {
        visit(material.color[channel], 0, 1);
    }
    visit(material.metallic, 0, 1);
    visit(material.roughness, 0, 1);
    for (int channel = 0; channel < 3; ++channel) {
        visit(material.emission[channel], 0, anyFloat);
    }
    visit(material.normalScale, -anyFloat, anyFloat);
    visit(material.occlusionStrength, 0, 1);
    visit(material.alphaMode);
    visit(material.alphaCutoff, 0, anyFloat);
    visit(material.isDoubleSided);
    visit(material.isUnlit);
    for (auto& texture : material.textures) {
        forEachTextureMember(texture, visit);
    }
}

template <typename AnyMaterial, typename Visit>
void forEachAddition(AnyMaterial& material, const Visit& visit) {
    visit(material.transmission, 0, 1);
    visit(material.carried);
    for (auto& texture : material.carriedTextures) {
        forEachTextureMember(texture, visit);
    }
    forEachTexture(material, [&](auto& texture) {
        visit(texture.minFilter);
        visit(texture.pictureName);
        visit(texture.carried);
    });
}

auto memberWriter(ByteWriter& out) {
    return Overloaded{
        [&](float value, float, float) { out.fixed(value); },
        [&](const QString& text) { out.text(text); },
        [&](const AssetName& name) { writeAssetName(out, name); },
        [&](const Properties& carried) { writeCarried(out, carried); },
        [&](auto choice) { out.count(quint64(choice)); },
    };
}

auto memberReader(ByteReader& in) {
    return Overloaded{
        [&](float& value, float minimum, float maximum) {
            value = in.fixed<float>();
            ByteReader::require(value >= minimum && value <= maximum);
        },
        [&](QString& text) { text = in.text(); },
        [&](AssetName& name) { name = readAssetName(in); },
        [&](Properties& carried) { carried = readCarried(in); },
        [&](bool& isOn) { isOn = in.choice(true); },
        [&](Wrap& wrap) { wrap = in.choice(Wrap::Mirror); },
        [&](MinFilter& filter) { filter = in.choice(MinFilter::LinearMipmapLinear); },
        [&](AlphaMode& mode) { mode = in.choice(AlphaMode::Blend); },
    };
}

} // namespace

void writeMaterial(ByteWriter& out, const Material& material) {
    forEachMember(material, memberWriter(out));
}

Material readMaterial(ByteReader& in) {
    Material material;
    forEachMember(material, memberReader(in));
    return material;
}

bool hasAdditions(const Material& material) {
    const auto hasItsOwn = [](const Texture& texture) {
        return texture.minFilter != Texture().minFilter || !texture.pictureName.isEmpty() ||
               !texture.carried.isEmpty();
    };
    return material.transmission != 0 || !material.carried.isEmpty() || !material.carriedTextures.isEmpty() ||
           std::ranges::any_of(material.textures, hasItsOwn);
}

void writeAdditions(ByteWriter& out, const Material& material) {
    out.count(quint64(material.carriedTextures.size()));
    forEachAddition(material, memberWriter(out));
}

void readAdditions(ByteReader& in, Material& material) {
    material.carriedTextures.resize(in.choice(maxCarriedTextures));
    forEachAddition(material, memberReader(in));
    ByteReader::require(
        std::ranges::none_of(material.carriedTextures, &AssetName::isNull, &Texture::picture));
}

void writeCarried(ByteWriter& out, const Properties& carried) {
    out.bytes(carried.isEmpty() ? QByteArray() : carried.toJson());
}

Properties readCarried(ByteReader& in) {
    const QByteArrayView json = in.bytes();
    const Result<Properties> carried = json.isEmpty() ? Properties() : Properties::fromJson(json);
    ByteReader::require(carried.has_value());
    return *carried;
}

} // namespace diorama
