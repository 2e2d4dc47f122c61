// A texture, decoded and no larger than a thumbnail has use for.
#pragma once

#include "core/geometry/Material.h"

#include <vector>

namespace diorama {

class Swatch {
public:
    /// White if the picture is empty or damaged.
    explicit Swatch(QByteArrayView picture);

    /// Linear, with the opacity last.
    glm::vec4 at(glm::vec2 place, const Texture& texture) const;

private:
    int m_width = 1;
    int m_height = 1;
    std::vector<std::array<quint8, 4>> m_texels{{255, 255, 255, 255}};
};

} // namespace diorama
