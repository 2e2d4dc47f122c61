#include "core/formats/land/ChunkCover.h"

#include "core/formats/PictureEncoding.h"

namespace diorama {
namespace {

glm::u8vec4 bakedPixelOf(glm::vec3 linear) {
    // Enough for the darkest steps, which are the finest.
    constexpr size_t steps = 16384;
    static const auto levels = [] {
        std::array<quint8, steps + 1> table{};
        for (size_t step = 0; step <= steps; ++step) {
            const auto [red, green, blue] = colorFromLinear(glm::vec3(float(step) / steps));
            table[step] = green;
        }
        return table;
    }();
    const glm::uvec3 step(glm::clamp(linear, 0.0F, 1.0F) * float(steps) + 0.5F);
    return {levels[step.r], levels[step.g], levels[step.b], 255};
}

QByteArray bakedJpegOf(const TexturePixels& pixels) {
    // Above 90, colour is kept at full resolution.
    constexpr int quality = 93;
    return encodeAsJpeg(pixels.values.data(), pixels.size, quality);
}

} // namespace

ChunkCover::ChunkCover(const GroundPalette& palette, glm::ivec2 chunk)
    : m_palette(palette), m_samples(palette.ground().grid.samplesOfChunk(chunk)) {
    m_samples.forEach([&](glm::ivec2 sample) {
        const LayerWeights& weights = m_weights.emplace_back(palette.weights(sample));
        LayerSet& layers = m_layers.emplace_back();
        for (size_t layer = 0; layer < groundLayerCount; ++layer) {
            layers[layer] = weights[layer] > 0;
        }
    });
}

LayerSet ChunkCover::layersIn(glm::ivec2 cell) const {
    LayerSet layers;
    GridRect{cell, cell + 1}.forEach(
        [&](glm::ivec2 corner) { layers |= m_layers[m_samples.indexOf(corner)]; });
    return layers;
}

/// Over the cell's two triangles, as vertex colours are.
LayerWeights ChunkCover::weightsWithin(glm::ivec2 cell, glm::vec2 share) const {
    const LayerWeights& first = weights(cell);
    const LayerWeights& middle = weights(cell + (share.x > share.y ? glm::ivec2(1, 0) : glm::ivec2(0, 1)));
    const LayerWeights& last = weights(cell + 1);
    const float more = std::max(share.x, share.y);
    const float less = std::min(share.x, share.y);
    LayerWeights mixed{};
    for (size_t layer = 0; layer < groundLayerCount; ++layer) {
        mixed[layer] = first[layer] * (1 - more) + middle[layer] * (more - less) + last[layer] * less;
    }
    return mixed;
}

QByteArray ChunkCover::bake(const GridRect& area, int pixelsPerCell) const {
    const TerrainGrid& grid = m_palette.ground().grid;
    const GridRect whole{area.min * pixelsPerCell, (area.max + 1) * pixelsPerCell};
    TexturePixels picture{{whole.size().x, whole.size().y}, std::vector<glm::u8vec4>(whole.count())};
    LayerSet used;
    area.forEach([&](glm::ivec2 cell) {
        used |= layersIn(cell);
        bool isNearBlend = false;
        (GridRect{cell, cell}.grownBy(1) & area).forEach([&](glm::ivec2 near) {
            isNearBlend = isNearBlend || layersIn(near).count() > 1;
        });
        // The others are seen only in the smallest mipmaps, and take less room for being plain.
        const glm::u8vec4 plain = bakedPixelOf(m_palette.meanColor(weights(cell)));
        const glm::ivec2 first = cell * pixelsPerCell;
        const glm::ivec2 isLast(glm::equal(cell, area.max));
        GridRect{first, first + (pixelsPerCell - 1) + isLast}.forEach([&](glm::ivec2 pixel) {
            const glm::dvec2 share = glm::dvec2(pixel - first) / double(pixelsPerCell);
            picture.values[whole.indexOf(pixel)] =
                isNearBlend ? bakedPixelOf(m_palette.colorAt(weightsWithin(cell, share),
                                                             grid.placeOf(cell) + share * grid.step()))
                            : plain;
        });
    });
    return m_palette.hasPicture(used) ? bakedJpegOf(picture) : picture.toPng();
}

glm::vec2 ChunkCover::uvOf(glm::ivec2 sample, const GridRect& area, int pixelsPerCell) {
    return (glm::vec2((sample - area.min) * pixelsPerCell) + 0.5F) /
           glm::vec2(area.size() * pixelsPerCell + 1);
}

} // namespace diorama
