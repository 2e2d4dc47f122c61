// The picture of one of a terrain's layers, in linear light, and no finer than a baked picture can show.
#pragma once

#include "core/formats/TexturePixels.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace diorama {

class LayerPicture {
public:
    enum class Encoding { Srgb, Linear };

    /// White.
    LayerPicture() = default;
    /// Each of its texels is the mean of those that it stands for, so fine detail does not turn into noise.
    LayerPicture(const TexturePixels& pixels, glm::ivec2 largest, Encoding encoding);

    /// It repeats, and is filtered as a graphics card does it.
    glm::vec3 at(glm::dvec2 place, bool isPixelated) const;
    glm::vec3 mean() const { return m_mean; }

private:
    glm::ivec2 m_size{1};
    std::vector<glm::vec3> m_texels{glm::vec3(1)};
    glm::vec3 m_mean{1};
};

} // namespace diorama
