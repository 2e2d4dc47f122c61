#include "core/formats/thumbnail/Raster.h"

#include "core/geometry/Material.h"

#include <stb_image_write.h>

namespace diorama {

Raster::Raster(int side) : m_side(side), m_pixels(size_t(side) * size_t(side)) {}

QByteArray Raster::halvedPng() const {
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
    QByteArray png;
    const auto append = [](void* target, void* data, int size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &png, int(side), int(side), 4, halved.data(), 0);
    return png;
}

} // namespace diorama
