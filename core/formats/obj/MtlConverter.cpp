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

float mtlRoughnessOf(const MtlMaterial& source, float usual) {
    if (const auto stated = source.number("pr")) {
        return clamped(*stated, 0, 1);
    }
    const std::optional<float> exponent = source.number("ns");
    if (exponent && source.isFromBlender) {
        return 1 - std::sqrt(clamped(*exponent / 1000, 0, 1));
    }
    // The roughness whose highlight is as wide as Phong's with this exponent.
    return exponent > 0 ? std::pow(2 / (*exponent + 2), 0.25F) : usual;
}

float mtlMetallicOf(const MtlMaterial& source) {
    // Blender turns reflection on for a metal, and writes how metallic it is as the ambient colour.
    const bool isBlendersMetal =
        source.isFromBlender && (source.number("illum") == 3 || source.number("illum") == 6);
    return clamped(source.number("pm").value_or(isBlendersMetal ? source.number("ka").value_or(0) : 0), 0, 1);
}

} // namespace

Material MtlConverter::convert(const MtlMaterial& source) {
    m_path = source.path;
    Material material = plainMaterial({});
    material.name = source.name.left(maxTextLength);
    material.color = {glm::clamp(source.color("kd").value_or(material.color), 0.0F, 1.0F),
                      mtlOpacityOf(source)};
    material.emission = glm::max(source.color("ke").value_or(glm::vec3(0)), 0.0F);
    material.roughness = mtlRoughnessOf(source, material.roughness);
    material.metallic = mtlMetallicOf(source);
    setColorTexture(source, material);
    setNormalTexture(source, material);
    setMetallicRoughnessTexture(source, material);
    const MtlMap emission = source.map({"map_ke", "map_emissive"});
    material.texture(Slot::Emission) =
        madeOnce(Slot::Emission, emission, {}, [&] { return MadeTexture{plainTexture(emission)}; }).texture;
    if (!material.texture(Slot::Emission).picture.isNull()) {
        material.emission = glm::vec3(1);
    }
    noticeOtherMaps(source);
    return material;
}

template <typename Make>
MtlConverter::MadeTexture MtlConverter::madeOnce(Slot slot, const MtlMap& first, const MtlMap& second,
                                                 Make make) {
    const auto [found, isNew] = m_textures.try_emplace({m_path, slot, first.arguments, second.arguments});
    if (isNew) {
        found->second = make();
    }
    return found->second;
}

QByteArray MtlConverter::pictureOf(const MtlMap& map) {
    const std::pair key(m_path, map.reference);
    if (!map.isEmpty() && !m_pictures.contains(key)) {
        m_pictures.insert(key, m_builder.readPictureFile(map.reference, m_path));
    }
    return m_pictures.value(key);
}

PlacedPixels MtlConverter::pixelsOf(const MtlMap& map) {
    const QByteArray picture = pictureOf(map);
    Result<TexturePixels> pixels = picture.isEmpty() ? TexturePixels() : TexturePixels::decode(picture);
    if (!pixels) {
        m_builder.notice(
            Text::tr("the texture \"%1\" is left out: %2").arg(map.reference.right(200), pixels.error()));
        return {};
    }
    return {std::move(*pixels), map.placement};
}

Texture MtlConverter::store(const QByteArray& picture, Texture placement) {
    if (picture.isEmpty()) {
        return {};
    }
    placement.picture = m_builder.addPicture(picture, QFileInfo(m_path).fileName());
    return placement;
}

Texture MtlConverter::plainTexture(const MtlMap& map) {
    return store(pictureOf(map), map.placement);
}

MtlConverter::MadeTexture MtlConverter::colorWithOpacity(const MtlMap& color, const MtlMap& opacity) {
    const PlacedPixels mask = pixelsOf(opacity);
    if (mask.pixels.values.empty()) {
        return {plainTexture(color)};
    }
    const bool hasAlpha = mask.pixels.hasTransparency();
    // Exporters name the colour picture again to ask for its alpha, even if it has none.
    const bool isColors = pictureOf(color) == pictureOf(opacity);
    const TextureChannel channel =
        opacity.channel.value_or(hasAlpha || isColors ? TextureChannel::Alpha : TextureChannel::Luminance);
    if (isColors && channel == TextureChannel::Alpha) {
        return {plainTexture(color), hasAlpha ? alphaModeFor(mask.pixels) : AlphaMode::Opaque};
    }
    const PlacedPixels both = withOpacityMap(pixelsOf(color), mask, channel);
    return {store(both.pixels.toPng(), both.placement), alphaModeFor(both.pixels)};
}

void MtlConverter::setColorTexture(const MtlMaterial& source, Material& material) {
    const MtlMap color = source.map({"map_kd"});
    const MtlMap opacity = source.map({"map_d", "map_opacity", "map_tr"});
    const MadeTexture made =
        madeOnce(Slot::Color, color, opacity, [&] { return colorWithOpacity(color, opacity); });
    material.texture(Slot::Color) = made.texture;
    material.alphaMode = material.color.a < 1 ? AlphaMode::Blend : made.alphaMode;
    // The format multiplies the two, but programs write a colour that their picture has replaced.
    if (!pictureOf(color).isEmpty()) {
        material.color = {1, 1, 1, material.color.a};
    }
}

void MtlConverter::setNormalTexture(const MtlMaterial& source, Material& material) {
    const MtlMap normal = source.map({"norm", "map_norm", "map_normal", "map_normals", "normal", "map_kn"});
    // These are meant for heights, but MTL had no keyword for normals, so only the picture can tell.
    const MtlMap bump = source.map({"map_bump", "bump", "map_disp", "disp"});
    const auto make = [&] {
        if (const Texture texture = plainTexture(normal);
            !texture.picture.isNull() || pictureOf(bump).isEmpty()) {
            return MadeTexture{texture};
        }
        if (pixelsOf(bump).pixels.looksLikeNormals()) {
            return MadeTexture{plainTexture(bump)};
        }
        m_builder.leaveOut(Text::tr("height maps"));
        return MadeTexture();
    };
    material.texture(Slot::Normal) = madeOnce(Slot::Normal, normal, bump, make).texture;
    if (!material.texture(Slot::Normal).picture.isNull()) {
        material.normalScale = (pictureOf(normal).isEmpty() ? bump : normal).bumpScale;
    }
}

void MtlConverter::setMetallicRoughnessTexture(const MtlMaterial& source, Material& material) {
    const MtlMap metallic =
        source.isFromBlender ? source.map({"map_pm", "map_refl", "refl"}) : source.map({"map_pm"});
    const MtlMap roughness = source.isFromBlender ? source.map({"map_pr", "map_ns"}) : source.map({"map_pr"});
    const bool hasMetallic = !pictureOf(metallic).isEmpty();
    const bool hasRoughness = !pictureOf(roughness).isEmpty();
    if (!hasMetallic && !hasRoughness) {
        return;
    }
    const auto make = [&] {
        const PlacedPixels both =
            metallicRoughnessOf(pixelsOf(metallic), metallic.channel.value_or(TextureChannel::Luminance),
                                pixelsOf(roughness), roughness.channel.value_or(TextureChannel::Luminance));
        return MadeTexture{store(both.pixels.toPng(), both.placement)};
    };
    material.texture(Slot::MetallicRoughness) =
        madeOnce(Slot::MetallicRoughness, metallic, roughness, make).texture;
    material.metallic = hasMetallic ? 1 : material.metallic;
    material.roughness = hasRoughness ? 1 : material.roughness;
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
