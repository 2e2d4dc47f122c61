#include "core/formats/fbx/FbxShading.h"

namespace diorama {
namespace {

struct FbxMapName {
    MaterialMap MaterialMaps::*map;
    std::string_view property;
    /// If this property is 0, the map is switched off. 3ds Max has `_on` after the map's own name for that.
    std::string_view toggle;
};

// clang-format off
constexpr auto fbxMapNames = std::to_array<FbxMapName>({
    // Maya's Stingray PBS
    {&MaterialMaps::color, "Maya|TEX_color_map", "Maya|use_color_map"},
    {&MaterialMaps::normal, "Maya|TEX_normal_map", "Maya|use_normal_map"},
    {&MaterialMaps::metallic, "Maya|TEX_metallic_map", "Maya|use_metallic_map"},
    {&MaterialMaps::roughness, "Maya|TEX_roughness_map", "Maya|use_roughness_map"},
    {&MaterialMaps::emission, "Maya|TEX_emissive_map", "Maya|use_emissive_map"},
    {&MaterialMaps::occlusion, "Maya|TEX_ao_map", "Maya|use_ao_map"},
    // Maya's Standard Surface and OpenPBR, and Arnold's
    {&MaterialMaps::color, "Maya|baseColor"},
    {&MaterialMaps::opacity, "Maya|opacity"},
    {&MaterialMaps::opacity, "Maya|geometryOpacity"},
    {&MaterialMaps::bump, "Maya|normalCamera"},
    {&MaterialMaps::metallic, "Maya|metalness"},
    {&MaterialMaps::metallic, "Maya|baseMetalness"},
    {&MaterialMaps::roughness, "Maya|specularRoughness"},
    {&MaterialMaps::emission, "Maya|emissionColor"},
    // Maya's hardware shaders
    {&MaterialMaps::color, "Maya|DiffuseTexture"},
    {&MaterialMaps::normal, "Maya|NormalTexture"},
    // 3ds Max's Physical and OpenPBR
    {&MaterialMaps::color, "3dsMax|Parameters|base_color_map"},
    {&MaterialMaps::opacity, "3dsMax|Parameters|cutout_map"},
    {&MaterialMaps::opacity, "3dsMax|Parameters|geometry_opacity_map"},
    {&MaterialMaps::bump, "3dsMax|Parameters|bump_map"},
    {&MaterialMaps::metallic, "3dsMax|Parameters|metalness_map"},
    {&MaterialMaps::metallic, "3dsMax|Parameters|base_metalness_map"},
    {&MaterialMaps::roughness, "3dsMax|Parameters|roughness_map"},
    {&MaterialMaps::roughness, "3dsMax|Parameters|specular_roughness_map"},
    {&MaterialMaps::emission, "3dsMax|Parameters|emit_color_map"},
    {&MaterialMaps::emission, "3dsMax|Parameters|emission_color_map"},
    {&MaterialMaps::emission, "3dsMax|Parameters|emission_map"},
    // 3ds Max's two PBR materials
    {&MaterialMaps::color, "3dsMax|main|base_color_map"},
    {&MaterialMaps::opacity, "3dsMax|main|opacity_map"},
    {&MaterialMaps::normal, "3dsMax|main|norm_map"},
    {&MaterialMaps::metallic, "3dsMax|main|metalness_map"},
    {&MaterialMaps::roughness, "3dsMax|main|roughness_map"},
    {&MaterialMaps::roughness, "3dsMax|main|glossiness_map"},
    {&MaterialMaps::emission, "3dsMax|main|emit_color_map"},
    {&MaterialMaps::occlusion, "3dsMax|main|ao_map"},
    // 3ds Max's glTF material
    {&MaterialMaps::color, "3dsMax|main|baseColorMap"},
    {&MaterialMaps::opacity, "3dsMax|main|AlphaMap"},
    {&MaterialMaps::normal, "3dsMax|main|normalMap"},
    {&MaterialMaps::metallic, "3dsMax|main|metalnessMap"},
    {&MaterialMaps::roughness, "3dsMax|main|roughnessMap"},
    {&MaterialMaps::emission, "3dsMax|main|emissionMap"},
    {&MaterialMaps::occlusion, "3dsMax|main|ambientOcclusionMap"},
    // Lambert and Phong. Programs connect a map of opacity to the transparency, and do not invert it.
    {&MaterialMaps::color, "DiffuseColor"},
    {&MaterialMaps::opacity, "TransparentColor"},
    {&MaterialMaps::opacity, "TransparencyFactor"},
    {&MaterialMaps::normal, "NormalMap"},
    {&MaterialMaps::bump, "Bump"},
    {&MaterialMaps::emission, "EmissiveColor"},
    {&MaterialMaps::emission, "EmissiveFactor"},
});

constexpr auto blendersMapNames = std::to_array<FbxMapName>({
    {&MaterialMaps::metallic, "ReflectionFactor"},
    {&MaterialMaps::roughness, "ShininessExponent"},
    {&MaterialMaps::roughness, "Shininess"},
});
// clang-format on

using FbxNames = std::initializer_list<std::string_view>;

std::optional<glm::dvec3> firstFbxVector(const FbxProperties& material, FbxNames names) {
    for (const std::string_view name : names) {
        if (const std::optional<glm::dvec3> value = material.vector(name)) {
            return value;
        }
    }
    return {};
}

/// Of a colour, it is the mean.
std::optional<double> firstFbxNumber(const FbxProperties& material, FbxNames names) {
    const std::optional<glm::dvec3> value = firstFbxVector(material, names);
    return value ? std::optional((value->r + value->g + value->b) / 3) : std::nullopt;
}

glm::vec3 clampedFbxColor(glm::dvec3 color, float highest) {
    return {clamped(color.r, 0, highest), clamped(color.g, 0, highest), clamped(color.b, 0, highest)};
}

glm::dvec3 fbxBaseColor(const FbxProperties& material, glm::dvec3 usual) {
    if (const auto own =
            firstFbxVector(material, {"Maya|base_color", "Maya|baseColor", "3dsMax|Parameters|base_color",
                                      "3dsMax|main|basecolor", "3dsMax|main|baseColor"})) {
        return *own *
               firstFbxNumber(material, {"Maya|base", "Maya|baseWeight", "3dsMax|Parameters|base_weight"})
                   .value_or(1);
    }
    if (material.states("Diffuse") && !material.states("DiffuseColor")) {
        return material.vector("Diffuse", usual);
    }
    return material.vector("DiffuseColor", usual) * material.number("DiffuseFactor", 1);
}

std::optional<glm::dvec3> ownFbxEmission(const FbxProperties& material) {
    return firstFbxVector(material, {"Maya|emissive", "Maya|emissionColor", "3dsMax|Parameters|emit_color",
                                     "3dsMax|Parameters|emission_color", "3dsMax|main|emit_color",
                                     "3dsMax|main|emissionColor"});
}

/// Maya keeps the transparency in the colour and 3ds Max in the factor, and most programs also state the
/// result.
double phongOpacity(const FbxProperties& material) {
    if (material.states("Opacity")) {
        return material.number("Opacity", 1);
    }
    const double factor = material.number("TransparencyFactor", 0);
    const bool isFactorAlone = factor < 1 && !material.states("TransparentColor");
    return 1 - factor * (isFactorAlone ? 1 : firstFbxNumber(material, {"TransparentColor"}).value_or(0));
}

/// Whether 3ds Max's value and map for roughness hold its opposite.
bool isFbxGlossiness(const FbxProperties& material) {
    const double usual = material.states("3dsMax|main|glossiness") ? 1 : 2;
    return material.number("3dsMax|main|useGlossiness", usual) == 1 ||
           material.number("3dsMax|Parameters|roughness_inv", 0) != 0;
}

double fbxRoughness(const FbxObject& object, bool isFromBlender) {
    const FbxProperties& material = object.properties;
    if (const auto own =
            firstFbxNumber(material, {"Maya|roughness", "Maya|specularRoughness",
                                      "3dsMax|Parameters|roughness", "3dsMax|Parameters|specular_roughness",
                                      "3dsMax|main|roughness", "3dsMax|main|glossiness"})) {
        return isFbxGlossiness(material) ? 1 - *own : *own;
    }
    const std::optional<double> exponent = firstFbxNumber(material, {"ShininessExponent", "Shininess"});
    if (exponent && isFromBlender) {
        return 1 - std::sqrt(*exponent) / 10;
    }
    // A Lambert material would take an exponent from the file's template, if that is Phong's.
    const bool isLambert =
        QLatin1String(object.record["ShadingModel"].text()).compare(u"lambert", Qt::CaseInsensitive) == 0;
    return roughnessOfPhong(isLambert ? 0 : exponent.value_or(0));
}

} // namespace

Material shadingOf(const FbxObject& object, bool isFromBlender) {
    const FbxProperties& source = object.properties;
    const auto share = [&](FbxNames names, double usual) {
        return clamped(firstFbxNumber(source, names).value_or(usual), 0, 1);
    };
    Material material = plainMaterial({});
    material.name = object.name.left(maxTextLength);
    material.transmission = share({"Maya|transmission", "Maya|transmissionWeight",
                                   "3dsMax|Parameters|transparency", "3dsMax|Parameters|transmission_weight"},
                                  0);
    const float opacity =
        share({"Maya|opacity", "Maya|geometryOpacity"}, material.transmission > 0 ? 1 : phongOpacity(source));
    // Exporters mean an opacity of 0 as "not given" far more often than as invisible.
    material.color = {clampedFbxColor(fbxBaseColor(source, glm::vec3(material.color)), 1),
                      opacity > 0 ? opacity : 1};
    material.metallic =
        share({"Maya|metallic", "Maya|metalness", "Maya|baseMetalness", "3dsMax|Parameters|metalness",
               "3dsMax|Parameters|base_metalness", "3dsMax|main|metalness"},
              isFromBlender ? source.number("ReflectionFactor", 0) : 0);
    material.roughness = clamped(fbxRoughness(object, isFromBlender), 0, 1);
    const glm::dvec3 emission =
        ownFbxEmission(source).value_or(source.vector("EmissiveColor", glm::dvec3(0)));
    material.emission = clampedFbxColor(emission, 1000) * emissionWeightOf(source);
    material.normalScale =
        clamped(firstFbxNumber(source, {"3dsMax|main|bump_map_amt", "BumpFactor"}).value_or(1), -100, 100);
    return material;
}

float emissionWeightOf(const FbxProperties& material) {
    // OpenPBR gives nits, and shows a thousand of them as white.
    if (const std::optional<double> nits = material.number("Maya|emissionLuminance")) {
        return clamped(*nits / 1000, 0, 1000);
    }
    const auto own =
        firstFbxNumber(material, {"Maya|emissive_intensity", "Maya|emission", "3dsMax|Parameters|emission",
                                  "3dsMax|Parameters|emission_weight"});
    return clamped(own.value_or(ownFbxEmission(material) ? 1 : material.number("EmissiveFactor", 1)), 0,
                   1000);
}

std::vector<FbxMapUse> mapUsesOf(const FbxObject& material, bool isFromBlender) {
    const FbxProperties& properties = material.properties;
    std::vector<FbxMapName> names(fbxMapNames.begin(), fbxMapNames.end());
    names.insert(names.end(), blendersMapNames.begin(),
                 isFromBlender ? blendersMapNames.end() : blendersMapNames.begin());
    std::multimap<std::ptrdiff_t, FbxMapUse> ranked;
    for (const auto& [texture, property] : material.sources) {
        const auto name = std::ranges::find(names, property, &FbxMapName::property);
        const FbxMapName known = name == names.end() ? FbxMapName() : *name;
        // Stingray always connects the pictures of its own surroundings.
        const bool isSurroundings = !known.map && property.starts_with("Maya|TEX_");
        const bool isOn = properties.number(known.toggle, 1) != 0 &&
                          properties.number(std::string(property) + "_on", 1) != 0;
        if (texture->record.name.ends_with("Texture") && isOn && !isSurroundings) {
            const bool isInverted = known.map == &MaterialMaps::roughness && isFbxGlossiness(properties);
            ranked.insert({name - names.begin(), {known.map, texture, isInverted}});
        }
    }
    std::vector<FbxMapUse> uses;
    for (const auto& [rank, use] : ranked) {
        uses.push_back(use);
    }
    return uses;
}

} // namespace diorama
