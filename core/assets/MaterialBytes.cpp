#include "core/assets/MaterialBytes.h"

#include "core/base/Overloaded.h"
#include "core/scene/NodeBytes.h"

namespace diorama {
namespace {

/// The stored order, declared once for both directions. `number` is given each one's range.
template <typename AnyMaterial, typename Number, typename Other>
void forEachMember(AnyMaterial& material, Number number, Other other) {
    constexpr float any = std::numeric_limits<float>::max();
    other(material.name);
    for (int channel = 0; channel < 4; ++channel) {
        number(material.color[channel], 0, 1);
    }
    number(material.metallic, 0, 1);
    number(material.roughness, 0, 1);
    for (int channel = 0; channel < 3; ++channel) {
        number(material.emission[channel], 0, any);
    }
    number(material.normalScale, -any, any);
    number(material.occlusionStrength, 0, 1);
    other(material.alphaMode);
    number(material.alphaCutoff, 0, any);
    other(material.isDoubleSided);
    other(material.isUnlit);
    for (auto& texture : material.textures) {
        other(texture.picture);
        if (texture.picture.isNull()) {
            continue;
        }
        other(texture.usesSecondUvs);
        other(texture.wrapU);
        other(texture.wrapV);
        other(texture.isPixelated);
        for (auto* part :
             {&texture.offset.x, &texture.offset.y, &texture.scale.x, &texture.scale.y, &texture.rotation}) {
            number(*part, -any, any);
        }
    }
}

} // namespace

void writeMaterial(ByteWriter& out, const Material& material) {
    forEachMember(
        material, [&](float value, float, float) { out.fixed(value); },
        Overloaded{
            [&](const QString& text) { out.text(text); },
            [&](const AssetName& name) { writeAssetName(out, name); },
            [&](auto choice) { out.count(quint64(choice)); },
        });
}

Material readMaterial(ByteReader& in) {
    Material material;
    const auto number = [&](float& value, float minimum, float maximum) {
        value = in.fixed<float>();
        ByteReader::require(value >= minimum && value <= maximum);
    };
    forEachMember(material, number,
                  Overloaded{
                      [&](QString& text) { text = in.text(); },
                      [&](AssetName& name) { name = readAssetName(in); },
                      [&](bool& isOn) { isOn = in.choice(true); },
                      [&](Wrap& wrap) { wrap = in.choice(Wrap::Mirror); },
                      [&](AlphaMode& mode) { mode = in.choice(AlphaMode::Blend); },
                  });
    return material;
}

} // namespace diorama
