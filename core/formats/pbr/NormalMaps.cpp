#include "core/formats/pbr/NormalMaps.h"

#include <cmath>

namespace diorama {

// Red and green are the two slopes of one surface. The change of the slope to the right on going down a row
// must equal the change of the downward slope on going right, since both are the same mixed derivative of the
// height. So the two changes rise and fall together if green points down the picture, and are opposed if it
// points up.
std::optional<bool> isDirectXNormalMap(const TexturePixels& normals) {
    constexpr double clearCorrelation = 0.2;
    const auto width = size_t(normals.size.width());
    const auto& values = normals.values;
    double together = 0;
    double redSquares = 0;
    double greenSquares = 0;
    for (size_t row = 1; row + 1 < size_t(normals.size.height()); ++row) {
        for (size_t index = row * width + 1; index + 1 < (row + 1) * width; ++index) {
            const double red = values[index + width].r - values[index - width].r;
            const double green = values[index + 1].g - values[index - 1].g;
            together += red * green;
            redSquares += red * red;
            greenSquares += green * green;
        }
    }
    const bool isClear = std::abs(together) > clearCorrelation * std::sqrt(redSquares * greenSquares);
    return isClear ? std::optional(together > 0) : std::nullopt;
}

TexturePixels withGreenFlipped(TexturePixels normals) {
    for (glm::u8vec4& value : normals.values) {
        value.g = 255 - value.g;
    }
    return normals;
}

} // namespace diorama
