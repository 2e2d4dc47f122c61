#include "core/formats/MaterialMaps.h"

#include "core/base/Text.h"

namespace diorama {

std::array<size_t, 2> MappedMaterial::chooseUvSets(const std::function<size_t(const QString&)>& placeOf,
                                                   PackageBuilder& builder) {
    std::vector<size_t> used;
    for (Slot slot : allSlots) {
        const size_t place = placeOf(uvSets[size_t(slot)]);
        if (!material.texture(slot).picture.isNull() && std::ranges::count(used, place) == 0) {
            used.push_back(place);
        }
    }
    if (used.size() > 2) {
        builder.leaveOut(Text::tr("a third set of texture coordinates"));
    }
    used.insert(used.end(), {0, 1});
    const size_t other = *std::ranges::find_if(used, [&](size_t place) { return place != used.front(); });
    const std::array kept{std::min(used.front(), other), std::max(used.front(), other)};
    for (Slot slot : allSlots) {
        Texture& texture = material.texture(slot);
        texture.usesSecondUvs = !texture.picture.isNull() && placeOf(uvSets[size_t(slot)]) == kept[1];
    }
    return kept;
}

Texture placementFromUvTransform(glm::dvec2 scale, double radians, glm::dvec2 shift) {
    if (!std::isfinite(float(scale.x) + float(scale.y) + float(radians) + float(shift.x) + float(shift.y))) {
        return {};
    }
    scale = {scale.x == 0 ? 1 : scale.x, scale.y == 0 ? 1 : scale.y};
    return {.offset = {shift.x - std::sin(radians) * scale.y, 1 - shift.y - std::cos(radians) * scale.y},
            .scale = scale,
            .rotation = float(radians)};
}

float roughnessOfPhong(double exponent) {
    return exponent > 0 ? float(std::pow(2 / (exponent + 2), 0.25)) : Material().roughness;
}

MappedMaterial MapCombiner::withMaps(const Material& material, const MaterialMaps& maps) {
    MappedMaterial mapped{material};
    const auto fill = [&](Slot slot, const MaterialMap& first, const MaterialMap& second = {}) {
        const Made made = madeOnce(slot, first, second);
        mapped.material.texture(slot) = made.texture;
        mapped.uvSets[size_t(slot)] = (first ? first : second).uvSet;
        return made.alphaMode;
    };
    const AlphaMode alphaMode = fill(Slot::Color, maps.color, maps.opacity);
    fill(Slot::Normal, maps.normal, maps.normal ? MaterialMap() : maps.bump);
    fill(Slot::MetallicRoughness, maps.roughness, maps.metallic);
    fill(Slot::Emission, maps.emission);
    fill(Slot::Occlusion, maps.occlusion);

    Material& result = mapped.material;
    result.color = {maps.color ? glm::vec3(1) : glm::vec3(result.color), result.color.a};
    result.metallic = maps.metallic ? 1 : result.metallic;
    result.roughness = maps.roughness ? 1 : result.roughness;
    result.alphaMode = result.color.a < 1 ? AlphaMode::Blend : alphaMode;
    if (result.texture(Slot::Normal).picture.isNull()) {
        result.normalScale = 1;
    }
    // Maya writes black for a colour that a picture replaces.
    if (maps.color.isNamed && glm::vec3(result.color) == glm::vec3(0)) {
        result.color = {glm::vec3(plainMaterial({}).color), result.color.a};
    }
    // Without its picture, which says where it glows, it would glow all over.
    if (maps.emission.isNamed && !maps.emission) {
        result.emission = glm::vec3(0);
    }
    return mapped;
}

MapCombiner::Made MapCombiner::madeOnce(Slot slot, const MaterialMap& first, const MaterialMap& second) {
    if (!first && !second) {
        return {slot};
    }
    Made made{slot, first, second};
    const auto isSame = [&](const Made& other) {
        return other.slot == slot && other.first == first && other.second == second;
    };
    if (const auto found = std::ranges::find_if(m_made, isSame); found != m_made.end()) {
        return *found;
    }
    if (slot == Slot::MetallicRoughness) {
        made.texture = metallicRoughness(second, first);
    } else if (!second) {
        made.texture = store(first.picture, first.placement);
    } else if (slot == Slot::Color) {
        makeWithOpacity(made);
    } else if (pixelsOf(second).pixels.looksLikeNormals()) {
        made.texture = store(second.picture, second.placement);
    } else {
        m_builder.leaveOut(Text::tr("height maps"));
    }
    return m_made.emplace_back(made);
}

void MapCombiner::makeWithOpacity(Made& made) {
    const PlacedPixels mask = pixelsOf(made.second);
    const bool hasAlpha = mask.pixels.hasTransparency();
    // Exporters name the colour picture again to ask for its alpha, even if it has none.
    const bool isColors = made.first.picture == made.second.picture;
    const TextureChannel channel = made.second.channel.value_or(
        hasAlpha || isColors ? TextureChannel::Alpha : TextureChannel::Luminance);
    if ((isColors && channel == TextureChannel::Alpha) || mask.pixels.values.empty()) {
        made.texture = store(made.first.picture, made.first.placement);
        made.alphaMode = hasAlpha ? alphaModeFor(mask.pixels) : AlphaMode::Opaque;
        return;
    }
    const PlacedPixels both = withOpacityMap(pixelsOf(made.first), mask, channel);
    made.texture = store(both.pixels.toPng(), both.placement);
    made.alphaMode = alphaModeFor(both.pixels);
}

Texture MapCombiner::metallicRoughness(const MaterialMap& metallic, const MaterialMap& roughness) {
    // Game engines pack both into one picture, as glTF does.
    if (metallic.picture == roughness.picture && !roughness.isInverted && !metallic.channel &&
        !roughness.channel) {
        return store(roughness.picture, roughness.placement);
    }
    const PlacedPixels both =
        metallicRoughnessOf(pixelsOf(metallic), metallic.channel.value_or(TextureChannel::Luminance),
                            pixelsOf(roughness), roughness.channel.value_or(TextureChannel::Luminance));
    return store(both.pixels.toPng(), both.placement);
}

PlacedPixels MapCombiner::pixelsOf(const MaterialMap& map) {
    Result<TexturePixels> pixels = map ? TexturePixels::decode(map.picture) : TexturePixels();
    if (!pixels) {
        m_builder.leaveOut(Text::tr("a texture that is damaged"));
        return {};
    }
    for (size_t place = 0; map.isInverted && place < pixels->values.size(); ++place) {
        glm::u8vec4& value = pixels->values[place];
        value = {255 - value.r, 255 - value.g, 255 - value.b, value.a};
    }
    return {std::move(*pixels), map.placement};
}

Texture MapCombiner::store(const QByteArray& picture, Texture placement) {
    if (picture.isEmpty()) {
        return {};
    }
    placement.picture = m_builder.addPicture(picture, QFileInfo(m_builder.path()).fileName());
    return placement.picture.isNull() ? Texture() : placement;
}

} // namespace diorama
