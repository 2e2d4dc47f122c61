#include "core/geometry/Raster.h"

#include "core/geometry/Material.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama {

Raster::Raster(int side) : m_side(side), m_pixels(size_t(side) * size_t(side)) {}

glm::dmat4 Raster::view() {
    return glm::lookAt(glm::dvec3(0.62, 0.55, 1), glm::dvec3(0), glm::dvec3(0, 1, 0));
}

std::optional<glm::dmat4> Raster::framing(const Bounds& seen) const {
    constexpr double filled = 0.94;
    const double scale = filled * m_side / std::max(seen.size().x, seen.size().y);
    if (!std::isnormal(scale)) {
        return std::nullopt;
    }
    const glm::dmat4 centred = glm::translate(glm::dmat4(1), {m_side / 2.0, m_side / 2.0, 0});
    return glm::translate(glm::scale(centred, {scale, -scale, scale}), -seen.center()) * view();
}

float Raster::lightOn(glm::vec3 normal) {
    static const glm::vec3 key = glm::normalize(glm::vec3(-0.45F, -0.7F, 0.55F));
    normal = glm::normalize(normal.z < 0 ? -normal : normal);
    const float light =
        0.3F - 0.08F * normal.y + 0.12F * normal.z + 0.65F * std::max(glm::dot(normal, key), 0.0F);
    return std::isfinite(light) ? light : 1;
}

std::vector<std::array<quint8, 4>> Raster::halved() const {
    const auto side = size_t(m_side / 2);
    std::vector<std::array<quint8, 4>> halved(side * side);
    for (size_t index = 0; index < halved.size(); ++index) {
        const size_t first = (index / side * 2 * side + index % side) * 2;
        glm::vec3 sum(0);
        int covered = 0;
        for (size_t offset : {size_t{0}, size_t{1}, 2 * side, 2 * side + 1}) {
            if (const Pixel& pixel = m_pixels[first + offset]; std::isfinite(pixel.nearness)) {
                sum += glm::clamp(pixel.color, 0.0F, 1.0F);
                ++covered;
            }
        }
        if (covered > 0) {
            const Color color = colorFromLinear(sum / float(covered));
            halved[index] = {color.red, color.green, color.blue, quint8(covered * 255 / 4)};
        }
    }
    return halved;
}

} // namespace diorama
