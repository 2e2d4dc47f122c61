#include "core/formats/CombinedTextures.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace diorama {
namespace {

quint8 channelValueOf(glm::u8vec4 value, TextureChannel channel) {
    return channel == TextureChannel::Luminance ? quint8((54 * value.r + 183 * value.g + 19 * value.b) >> 8)
                                                : value[int(channel)];
}

int texelAlong(float place, int length, Wrap wrap) {
    const float within = wrap == Wrap::Clamp    ? place
                         : wrap == Wrap::Mirror ? 1 - std::abs(2 * glm::fract(place / 2) - 1)
                                                : glm::fract(place);
    return within > 0 ? int(std::min(within * float(length), float(length - 1))) : 0;
}

/// Reads one picture at the places of another.
class PixelSampler {
public:
    PixelSampler(const PlacedPixels& source, const Texture& target)
        : m_source(source), m_matrix(source.placement.matrix() * glm::inverse(target.matrix())) {}

    /// What the target needs, to lose none of the source's detail.
    QSize neededSize() const {
        // A small picture that repeats very often would otherwise make a huge one.
        constexpr float mostDrawn = 4096;
        const auto side = [&](int own, int axis) {
            const float needed = std::ceil(float(own) * glm::length(m_matrix[axis]) - 0.01F);
            return needed > 1 ? int(std::min(needed, mostDrawn)) : 1;
        };
        return {side(m_source.pixels.size.width(), 0), side(m_source.pixels.size.height(), 1)};
    }

    glm::u8vec4 at(glm::vec2 target) const {
        const auto& [size, values] = m_source.pixels;
        if (values.empty()) {
            return glm::u8vec4(255);
        }
        const glm::vec3 place = m_matrix * glm::vec3(target, 1);
        const auto row = size_t(texelAlong(place.y, size.height(), m_source.placement.wrapV));
        return values[row * size_t(size.width()) +
                      size_t(texelAlong(place.x, size.width(), m_source.placement.wrapU))];
    }

private:
    const PlacedPixels& m_source;
    glm::mat3 m_matrix;
};

/// The result lies as the one that repeats less does. It is exact if the other repeats a whole number of
/// times within that.
template <typename Combine>
PlacedPixels combinePixels(const PlacedPixels& first, const PlacedPixels& second, Combine combine) {
    const auto repeats = [](const PlacedPixels& one) {
        return one.pixels.values.empty() ? INFINITY : std::abs(one.placement.scale.x * one.placement.scale.y);
    };
    const PlacedPixels& base = repeats(second) < repeats(first) ? second : first;
    const PixelSampler one(first, base.placement);
    const PixelSampler other(second, base.placement);
    const QSize size = base.pixels.size.expandedTo(one.neededSize()).expandedTo(other.neededSize());
    PlacedPixels result{{size}, base.placement};
    result.pixels.values.reserve(size_t(size.width()) * size_t(size.height()));
    for (int row = 0; row < size.height(); ++row) {
        for (int column = 0; column < size.width(); ++column) {
            const glm::vec2 place = (glm::vec2(column, row) + 0.5F) / glm::vec2(size.width(), size.height());
            result.pixels.values.push_back(combine(one.at(place), other.at(place)));
        }
    }
    return result;
}

} // namespace

PlacedPixels withOpacityMap(const PlacedPixels& color, const PlacedPixels& opacity, TextureChannel channel) {
    return combinePixels(color, opacity, [&](glm::u8vec4 own, glm::u8vec4 mask) {
        return glm::u8vec4(own.r, own.g, own.b, channelValueOf(mask, channel));
    });
}

PlacedPixels metallicRoughnessOf(const PlacedPixels& metallic, TextureChannel metallicChannel,
                                 const PlacedPixels& roughness, TextureChannel roughnessChannel) {
    return combinePixels(metallic, roughness, [&](glm::u8vec4 metal, glm::u8vec4 rough) {
        return glm::u8vec4(255, channelValueOf(rough, roughnessChannel),
                           channelValueOf(metal, metallicChannel), 255);
    });
}

AlphaMode alphaModeFor(const TexturePixels& pixels) {
    // JPEG leaves noise at both ends.
    constexpr int noise = 16;
    qsizetype visible = 0;
    qsizetype solid = 0;
    for (glm::u8vec4 value : pixels.values) {
        visible += value.a > noise ? 1 : 0;
        solid += value.a >= 255 - noise ? 1 : 0;
    }
    return solid * 4 >= visible * 3 ? AlphaMode::Mask : AlphaMode::Blend;
}

} // namespace diorama
