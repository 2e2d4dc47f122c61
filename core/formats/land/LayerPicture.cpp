#include "core/formats/land/LayerPicture.h"

#include "core/geometry/Material.h"
#include "core/geometry/terrain/TerrainGrid.h"

namespace diorama {

LayerPicture::LayerPicture(const TexturePixels& pixels, glm::ivec2 largest, Encoding encoding) {
    std::array<float, 256> levels{};
    for (size_t level = 0; level < levels.size(); ++level) {
        levels[level] = encoding == Encoding::Srgb ? linearOf({quint8(level), 0, 0}).r : float(level) / 255;
    }
    const glm::ivec2 whole(pixels.size.width(), pixels.size.height());
    const GridRect all{{0, 0}, whole - 1};
    m_size = glm::min(whole, largest);
    m_texels.clear();
    glm::dvec3 total(0);
    GridRect{{0, 0}, m_size - 1}.forEach([&](glm::ivec2 texel) {
        const GridRect covered{texel * whole / m_size, (texel + 1) * whole / m_size - 1};
        glm::dvec3 sum(0);
        covered.forEach([&](glm::ivec2 pixel) {
            const glm::u8vec4 value = pixels.values[all.indexOf(pixel)];
            sum += glm::dvec3(levels[value.r], levels[value.g], levels[value.b]);
        });
        m_texels.emplace_back(sum / double(covered.count()));
        total += sum;
    });
    m_mean = total / double(all.count());
}

glm::vec3 LayerPicture::at(glm::dvec2 place, bool isPixelated) const {
    if (m_texels.size() == 1 || !std::isfinite(place.x + place.y)) {
        return m_mean;
    }
    const glm::dvec2 exact = glm::fract(place) * glm::dvec2(m_size) + 0.5;
    const glm::ivec2 after(exact);
    const glm::vec2 within = exact - glm::dvec2(after);
    const glm::vec2 share = isPixelated ? glm::round(within) : within;
    const glm::ivec2 low = (after - 1 + m_size) % m_size;
    const glm::ivec2 high = after % m_size;
    const auto along = [&](int row) {
        const glm::vec3* texels = &m_texels[size_t(row) * size_t(m_size.x)];
        return glm::mix(texels[low.x], texels[high.x], share.x);
    };
    return glm::mix(along(low.y), along(high.y), share.y);
}

} // namespace diorama
