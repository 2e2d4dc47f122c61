#include "ui/panels/inspector/MaterialFields.h"

#include "core/base/Text.h"
#include "core/scene/References.h"

namespace diorama {
namespace {

bool hasEffect(const Node& material, Field field) {
    const bool isLit = !material.get<bool>(Field::Unlit);
    switch (field) {
    case Field::Metallic:
    case Field::Roughness:
    case Field::Emission:
    case Field::Transmission:
    case Field::NormalTexture:
    case Field::MetallicRoughnessTexture:
    case Field::EmissionTexture:
    case Field::OcclusionTexture:
        return isLit;
    case Field::EmissionColor:
        return isLit && material.has(Field::Emission);
    case Field::NormalScale:
        return isLit && material.has(Field::NormalTexture);
    case Field::OcclusionStrength:
        return isLit && material.has(Field::OcclusionTexture);
    case Field::AlphaCutoff:
        return material.get<QString>(Field::AlphaMode) == u"mask";
    default:
        return infoOf(field).section != Section::Tiling || material.has(field) ||
               !assetsNamedBy(material).isEmpty();
    }
}

bool namesMaterial(const Node* node) {
    return node->has(Field::Material) || node->has(Field::Materials);
}

} // namespace

KindSet withoutIdleMaterials(KindSet kinds, Field field, const Nodes& samples) {
    const bool matters = std::ranges::any_of(
        samples, [&](const Node* node) { return node->kind == Kind::Material && hasEffect(*node, field); });
    return matters ? kinds : kinds.reset(size_t(Kind::Material));
}

Value valueOverMaterial(const Node& node, Field field) {
    return node.has(Field::Material) && !node.has(field) ? defaultOf(Kind::Mesh, field) : node.value(field);
}

QString inheritedValueText(const Nodes& samples) {
    return std::ranges::any_of(samples, namesMaterial) ? Text::tr("Material's", "in a narrow field")
                                                       : Text::tr("Model's own", "in a narrow field");
}

} // namespace diorama
