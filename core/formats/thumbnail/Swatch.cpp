#include "core/formats/thumbnail/Swatch.h"

#include <stb_image.h>

#include <cstring>
#include <memory>

namespace diorama {
namespace {

size_t texelAlong(float place, Wrap wrap, int length) {
    const float share = wrap == Wrap::Clamp    ? place
                        : wrap == Wrap::Repeat ? place - std::floor(place)
                                               : std::abs(place - 2 * std::round(place / 2));
    return share > 0 ? size_t(std::min(share * float(length), float(length - 1))) : 0;
}

} // namespace

Swatch::Swatch(QByteArrayView picture) {
    constexpr int maxSide = 512;
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(picture.data()), int(picture.size()), &width,
                              &height, nullptr, 4),
        stbi_image_free);
    if (!pixels) {
        return;
    }
    m_width = std::min(width, maxSide);
    m_height = std::min(height, maxSide);
    m_texels.resize(size_t(m_width) * size_t(m_height));
    auto* texel = m_texels.data();
    for (qint64 y = 0; y < m_height; ++y) {
        const stbi_uc* row = pixels.get() + y * height / m_height * width * 4;
        for (qint64 x = 0; x < m_width; ++x) {
            std::memcpy(texel++, row + x * width / m_width * 4, 4);
        }
    }
}

glm::vec4 Swatch::at(glm::vec2 place, const Texture& texture) const {
    static const auto linear = [] {
        std::array<float, 256> table{};
        for (size_t level = 0; level < table.size(); ++level) {
            table[level] = linearOf({quint8(level), 0, 0}).r;
        }
        return table;
    }();
    const auto [red, green, blue, alpha] =
        m_texels[texelAlong(place.y, texture.wrapV, m_height) * size_t(m_width) +
                 texelAlong(place.x, texture.wrapU, m_width)];
    return {linear[red], linear[green], linear[blue], float(alpha) / 255};
}

} // namespace diorama
