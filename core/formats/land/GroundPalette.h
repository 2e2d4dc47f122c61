// The layers of one terrain, and the colours that they make together.
#pragma once

#include "core/evaluate/land/GroundLooks.h"
#include "core/formats/Package.h"
#include "core/formats/land/LayerPicture.h"

#include <bitset>

namespace diorama {

using LayerSet = std::bitset<groundLayerCount>;

class GroundPalette {
public:
    GroundPalette(const Scene& shown, const Node& terrain);

    const Ground& ground() const { return m_ground; }
    const ResolvedMaterial& look(size_t layer) const { return m_looks[layer]; }
    /// Where several layers look alike, the first has the weight of all.
    LayerWeights weights(glm::ivec2 sample) const;
    bool hasPicture(LayerSet layers) const;

    /// The functions below need this first. `pixel` is the size of a baked pixel, in metres.
    void readPictures(Package& package, glm::dvec2 pixel);

    /// In linear light.
    glm::vec3 colorAt(const LayerWeights& weights, glm::dvec2 place) const;
    /// As it looks from far away.
    glm::vec3 meanColor(const LayerWeights& weights) const;
    /// White, and as rough and as metallic as the layers are in those shares.
    Material blendOf(const LayerWeights& shares) const;

private:
    struct Layer {
        size_t firstAlike = 0;
        glm::dmat3 toPicture{1};
        LayerPicture picture;
        float roughness = 1;
        float metallic = 0;
    };

    Ground m_ground;
    std::array<ResolvedMaterial, groundLayerCount> m_looks;
    std::array<Layer, groundLayerCount> m_layers;
};

} // namespace diorama
