#include "core/geometry/Material.h"

#include <glm/gtc/color_space.hpp>

namespace diorama {

glm::mat3 Texture::matrix() const {
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    return {glm::vec3(cosine, -sine, 0) * scale.x, glm::vec3(sine, cosine, 0) * scale.y,
            glm::vec3(offset, 1)};
}

glm::vec3 linearOf(Color color) {
    return glm::convertSRGBToLinear(glm::dvec3(color.red, color.green, color.blue) / 255.0);
}

Color colorFromLinear(glm::vec3 linear) {
    const glm::vec3 bytes = glm::round(glm::convertLinearToSRGB(linear, 2.4F) * 255.0F);
    return {quint8(bytes.r), quint8(bytes.g), quint8(bytes.b)};
}

} // namespace diorama
