#include "core/formats/pbr/PbrMaterialBuilder.h"

#include "core/assets/PictureBlob.h"
#include "core/assets/PictureMetadata.h"
#include "core/base/Text.h"
#include "core/formats/CombinedTextures.h"
#include "core/formats/OtherPictures.h"
#include "core/formats/pbr/NormalMaps.h"
#include "core/os/Files.h"
#include "core/scene/References.h"

namespace diorama {
namespace {

constexpr int redChannel = 0;
constexpr int greenChannel = 1;
constexpr int blueChannel = 2;
constexpr int alphaChannel = 3;

Result<QByteArray> asPngOrJpeg(const QByteArray& bytes, const QString& suffix) {
    if (pictureFormatOf(bytes)) {
        return sizeOfPicture(bytes).and_then(checkPictureSize).map([&] { return withoutMetadata(bytes); });
    }
    return sizeOfOtherPicture(bytes, suffix).and_then(checkPictureSize).and_then([&] {
        return otherPictureAsPng(bytes);
    });
}

} // namespace

std::optional<Node> PbrMaterialBuilder::build() {
    m_material.name = m_set.name.left(maxTextLength);
    for (const auto add : {&PbrMaterialBuilder::addColor, &PbrMaterialBuilder::addNormals,
                           &PbrMaterialBuilder::addSurface, &PbrMaterialBuilder::addEmission}) {
        (this->*add)();
        // No two of these read the same picture, and one of 8K takes 256 MiB.
        m_maps.clear();
    }
    if (assetsNamedBy(m_material).isEmpty()) {
        return {};
    }
    m_material.set(Field::Tiling, QString("metre"));
    m_material.set(Field::TextureScale, glm::vec2(1, float(m_size.width()) / float(m_size.height())));
    return m_material;
}

const PbrMaterialBuilder::Map* PbrMaterialBuilder::mapOf(MapRole role) {
    const auto [place, isNew] = m_maps.try_emplace(role);
    std::optional<Map>& map = place->second;
    if (const QString path = m_set.maps.value(role); isNew && !path.isEmpty()) {
        const auto decode = [](const QByteArray& bytes) {
            return TexturePixels::decode(bytes).map([&](TexturePixels pixels) {
                return Map{bytes, std::move(pixels)};
            });
        };
        Result<Map> read = readFile(path, maxAssetBytes).and_then([&](const QByteArray& bytes) {
            return asPngOrJpeg(bytes, suffixOf(path)).and_then(decode).map_error([&](const QString& reason) {
                return Text::tr("%1: %2").arg(QFileInfo(path).fileName(), reason);
            });
        });
        if (read) {
            m_size = m_size.isEmpty() ? read->pixels.size : m_size;
            map = std::move(*read);
        } else {
            m_notices.append(read.error());
        }
    }
    return map ? &*map : nullptr;
}

std::optional<PbrMaterialBuilder::Channel>
PbrMaterialBuilder::firstPresent(std::initializer_list<Channel> channels) {
    const auto* found = std::ranges::find_if(channels, [this](const Channel& channel) {
        const Map* map = mapOf(channel.role);
        return map && (channel.index != alphaChannel || map->pixels.hasTransparency());
    });
    return found == channels.end() ? std::nullopt : std::optional(*found);
}

TexturePixels PbrMaterialBuilder::packed(const std::array<std::optional<Channel>, 3>& channels) {
    QSize size;
    for (const std::optional<Channel>& channel : channels) {
        // The size of one of them, since one that is wide and one that is tall could pass the limit together.
        const QSize own = channel ? mapOf(channel->role)->pixels.size : QSize();
        size = own.width() > size.width() ? own : size;
    }
    const auto width = size_t(size.width());
    const auto height = size_t(size.height());
    TexturePixels result{size, std::vector(width * height, glm::u8vec4(255))};
    for (int target = 0; target < 3; ++target) {
        const std::optional<Channel>& channel = channels[size_t(target)];
        if (!channel) {
            continue;
        }
        const auto& [ownSize, values] = mapOf(channel->role)->pixels;
        const auto ownWidth = size_t(ownSize.width());
        for (size_t row = 0; row < height; ++row) {
            const size_t ownRow = row * size_t(ownSize.height()) / height * ownWidth;
            for (size_t column = 0; column < width; ++column) {
                const quint8 value = values[ownRow + column * ownWidth / width][channel->index];
                result.values[row * width + column][target] = channel->isInverted ? 255 - value : value;
            }
        }
    }
    return result;
}

void PbrMaterialBuilder::setPicture(Field field, const QByteArray& bytes) {
    if (const Result<AssetName> name = m_store(bytes)) {
        m_material.set(field, *name);
    } else {
        m_notices.append(Text::tr("%1: %2").arg(m_set.name, name.error()));
    }
}

void PbrMaterialBuilder::addColor() {
    const Map* color = mapOf(MapRole::Color);
    const Map* opacity = mapOf(MapRole::Opacity);
    std::optional<TexturePixels> combined;
    // Substance writes an opacity map also for what is solid all over.
    if (opacity &&
        std::ranges::any_of(opacity->pixels.values, [](glm::u8vec4 value) { return value.g < 240; })) {
        combined = withOpacityMap({color ? color->pixels : TexturePixels()}, {opacity->pixels},
                                  TextureChannel::Green)
                       .pixels;
    }
    if (!color && !combined) {
        return;
    }
    setPicture(Field::Texture, combined ? combined->toPng() : color->bytes);
    m_material.set(Field::Color, Color::fromRgb(0xffffff));
    if (const TexturePixels& pixels = combined ? *combined : color->pixels; pixels.hasTransparency()) {
        m_material.set(Field::AlphaMode, QString(alphaModeFor(pixels) == AlphaMode::Mask ? "mask" : "blend"));
        m_material.set(Field::DoubleSided, true);
    }
}

void PbrMaterialBuilder::addNormals() {
    using enum MapRole;
    const auto found = firstPresent({{NormalOpenGl}, {Normal}, {NormalOfUnreal}, {NormalDirectX}});
    if (!found) {
        return;
    }
    const Map& map = *mapOf(found->role);
    const bool isNamed = found->role == NormalOpenGl || found->role == NormalDirectX;
    const bool isDirectX = isNamed ? found->role == NormalDirectX
                                   : isDirectXNormalMap(map.pixels).value_or(found->role == NormalOfUnreal);
    setPicture(Field::NormalTexture, isDirectX ? withGreenFlipped(map.pixels).toPng() : map.bytes);
}

void PbrMaterialBuilder::addSurface() {
    using enum MapRole;
    const auto roughness = firstPresent({{OcclusionRoughnessMetallic, greenChannel},
                                         {MetallicRoughness, greenChannel},
                                         {OcclusionRoughnessHeight, greenChannel},
                                         {Roughness, greenChannel},
                                         {MetallicRoughnessOcclusion, greenChannel},
                                         {RoughnessMetallicOcclusion, redChannel},
                                         {Gloss, greenChannel, true},
                                         {MetallicSmoothness, alphaChannel, true},
                                         {MetallicOcclusionDetailSmoothness, alphaChannel, true},
                                         // Unity keeps smoothness there also under this name.
                                         {Metallic, alphaChannel, true}});
    const auto metallic = firstPresent({{OcclusionRoughnessMetallic, blueChannel},
                                        {MetallicRoughness, blueChannel},
                                        {Metallic, redChannel},
                                        {MetallicRoughnessOcclusion, redChannel},
                                        {RoughnessMetallicOcclusion, greenChannel},
                                        {MetallicSmoothness, redChannel},
                                        {MetallicOcclusionDetailSmoothness, redChannel}});
    const auto occlusion = firstPresent({{OcclusionRoughnessMetallic, redChannel},
                                         {OcclusionRoughnessHeight, redChannel},
                                         {Occlusion, redChannel},
                                         {MetallicRoughnessOcclusion, blueChannel},
                                         {RoughnessMetallicOcclusion, blueChannel},
                                         {MetallicOcclusionDetailSmoothness, greenChannel}});
    const bool packsOcclusion = occlusion && occlusion->index != redChannel;
    // With no metal the factor stays zero, so whatever is in blue does no harm.
    const bool fitsAsItIs = roughness && roughness->index == greenChannel && !roughness->isInverted &&
                            (!metallic || metallic->index == blueChannel) && !packsOcclusion;
    if (roughness || metallic) {
        setPicture(Field::MetallicRoughnessTexture,
                   fitsAsItIs
                       ? mapOf(roughness->role)->bytes
                       : packed({packsOcclusion ? occlusion : std::nullopt, roughness, metallic}).toPng());
    }
    if (m_material.has(Field::MetallicRoughnessTexture)) {
        m_material.set(Field::Roughness, roughness ? Value(1.0F) : m_material.value(Field::Roughness));
        m_material.set(Field::Metallic, metallic ? 1.0F : 0.0F);
    }
    if (packsOcclusion) {
        m_material.set(Field::OcclusionTexture, m_material.value(Field::MetallicRoughnessTexture));
    } else if (occlusion) {
        setPicture(Field::OcclusionTexture, mapOf(occlusion->role)->bytes);
    }
}

void PbrMaterialBuilder::addEmission() {
    if (const Map* map = mapOf(MapRole::Emission)) {
        setPicture(Field::EmissionTexture, map->bytes);
        m_material.set(Field::Emission, m_material.has(Field::EmissionTexture) ? 1.0F : 0.0F);
    }
}

} // namespace diorama
