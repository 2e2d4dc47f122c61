#include "core/formats/obj/MtlConverter.h"

#include "core/base/Text.h"

namespace diorama {
namespace {

float mtlOpacityOf(const MtlMaterial& source) {
    float opacity = source.number("d").value_or(1 - source.number("tr").value_or(0));
    // Maya writes only the transmission filter, and writes it as an opacity.
    if (!source.number("d") && !source.number("tr") && source.number("illum") >= 4) {
        const glm::vec3 filter = source.color("tf").value_or(glm::vec3(1));
        opacity = (filter.r + filter.g + filter.b) / 3;
    }
    // Exporters mean an opacity of 0 as "not given" far more often than as invisible.
    return opacity > 0 ? std::min(opacity, 1.0F) : 1;
}

float mtlRoughnessOf(const MtlMaterial& source) {
    if (const auto stated = source.number("pr")) {
        return clamped(*stated, 0, 1);
    }
    const std::optional<float> exponent = source.number("ns");
    if (exponent && source.isFromBlender) {
        return 1 - std::sqrt(clamped(*exponent / 1000, 0, 1));
    }
    return roughnessOfPhong(exponent.value_or(0));
}

float mtlMetallicOf(const MtlMaterial& source) {
    // Blender turns reflection on for a metal, and writes how metallic it is as the ambient colour.
    const bool isBlendersMetal =
        source.isFromBlender && (source.number("illum") == 3 || source.number("illum") == 6);
    return clamped(source.number("pm").value_or(isBlendersMetal ? source.number("ka").value_or(0) : 0), 0, 1);
}

} // namespace

Material MtlConverter::convert(const MtlMaterial& source) {

    Material material = plainMaterial({});
    material.name = source.name.left(maxTextLength);
    material.color = {glm::clamp(source.color("kd").value_or(material.color), 0.0F, 1.0F),
                      mtlOpacityOf(source)};
    material.emission = glm::max(source.color("ke").value_or(glm::vec3(0)), 0.0F);
    material.roughness = mtlRoughnessOf(source);
    material.metallic = mtlMetallicOf(source);
    const MtlMap normal = source.map({"norm", "map_norm", "map_normal", "map_normals", "normal", "map_kn"});
    const MtlMap bump = source.map({"map_bump", "bump", "map_disp", "disp"});
    const MtlMap metallic =
        source.isFromBlender ? source.map({"map_pm", "map_refl", "refl"}) : source.map({"map_pm"});
    const MtlMap roughness = source.isFromBlender ? source.map({"map_pr", "map_ns"}) : source.map({"map_pr"});
    MaterialMaps maps{.color = load(source, source.map({"map_kd"})),
                      .opacity = load(source, source.map({"map_d", "map_opacity", "map_tr"})),
                      .normal = load(source, normal),
                      .metallic = load(source, metallic),
                      .roughness = load(source, roughness),
                      .emission = load(source, source.map({"map_ke", "map_emissive"}))};
    maps.bump = maps.normal ? MaterialMap() : load(source, bump);
    material.normalScale = (maps.normal ? normal : bump).bumpScale;
    material.emission = maps.emission ? glm::vec3(1) : material.emission;
    material = m_combiner.withMaps(material, maps).material;
    noticeOtherMaps(source);
    return material;
}

MaterialMap MtlConverter::load(const MtlMaterial& source, const MtlMap& map) {
    if (map.isEmpty()) {
        return {};
    }
    const std::pair key(source.path, map.reference);
    if (!m_pictures.contains(key)) {
        m_pictures.insert(key, m_builder.readPictureFile(map.reference, source.path));
    }
    return {.picture = m_pictures.value(key),
            .placement = map.placement,
            .channel = map.channel,
            .isNamed = true};
}

void MtlConverter::noticeOtherMaps(const MtlMaterial& source) {
    const QString ambient = source.map({"map_ka"}).reference;
    if (!ambient.isEmpty() && ambient != source.map({"map_kd"}).reference) {
        m_builder.leaveOut(Text::tr("ambient maps"));
    }
    if (!source.map({"map_ks"}).isEmpty() || (!source.isFromBlender && !source.map({"map_ns"}).isEmpty())) {
        m_builder.leaveOut(Text::tr("specular maps"));
    }
    if (!source.isFromBlender && !source.map({"refl", "map_refl"}).isEmpty()) {
        m_builder.leaveOut(Text::tr("reflection maps"));
    }
    if (!source.map({"decal", "map_ps", "map_pc", "map_pcr"}).isEmpty()) {
        m_builder.leaveOut(Text::tr("decal, sheen and clearcoat maps"));
    }
}

} // namespace diorama
