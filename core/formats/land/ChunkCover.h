// Which layers cover each cell of a chunk, and the picture of the cells in which they blend.
#pragma once

#include "core/formats/land/GroundPalette.h"

namespace diorama {

/// A *cell* is the square between four samples, and goes by the lowest of them.
class ChunkCover {
public:
    /// The palette must outlive it.
    ChunkCover(const GroundPalette& palette, glm::ivec2 chunk);

    const GridRect& samples() const { return m_samples; }
    GridRect cells() const { return {m_samples.min, m_samples.max - 1}; }
    const LayerWeights& weights(glm::ivec2 sample) const { return m_weights[m_samples.indexOf(sample)]; }
    LayerSet layersIn(glm::ivec2 cell) const;

    /// A JPEG, or a PNG where the layers have no pictures. Its outermost pixels lie on the edges of the area,
    /// and so agree with those of the next chunk.
    QByteArray bake(const GridRect& area, int pixelsPerCell) const;
    /// Of a sample, in that picture.
    static glm::vec2 uvOf(glm::ivec2 sample, const GridRect& area, int pixelsPerCell);

private:
    LayerWeights weightsWithin(glm::ivec2 cell, glm::vec2 share) const;

    const GroundPalette& m_palette;
    GridRect m_samples;
    std::vector<LayerWeights> m_weights;
    std::vector<LayerSet> m_layers;
};

} // namespace diorama
