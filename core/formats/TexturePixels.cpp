#include "core/formats/TexturePixels.h"

#include "core/base/Text.h"
#include "core/formats/PictureEncoding.h"

#include <glm/vec3.hpp>
#include <stb_image.h>

#include <algorithm>
#include <memory>

namespace diorama {

Result<TexturePixels> TexturePixels::decode(QByteArrayView picture) {
    QSize size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(picture.data()), int(picture.size()),
                              &size.rwidth(), &size.rheight(), nullptr, 4),
        stbi_image_free);
    if (!decoded) {
        return failure(Text::tr("the picture is cut off or damaged"));
    }
    const auto* first = reinterpret_cast<const glm::u8vec4*>(decoded.get());
    return TexturePixels{size, {first, first + qsizetype{size.width()} * size.height()}};
}

QByteArray TexturePixels::toPng() const {
    return encodeAsPng(values.data(), size);
}

bool TexturePixels::hasTransparency() const {
    return std::ranges::any_of(values, [](glm::u8vec4 value) { return value.a < 255; });
}

bool TexturePixels::looksLikeNormals() const {
    glm::dvec3 sum(0);
    double count = 0;
    for (glm::u8vec4 value : values) {
        // Bakers leave black where no face lies.
        if (glm::u8vec3(value) != glm::u8vec3(0)) {
            sum += glm::dvec3(value);
            ++count;
        }
    }
    // A flat one is (128, 128, 255).
    return sum.b > 160 * count && sum.b - (sum.r + sum.g) / 2 > 30 * count;
}

} // namespace diorama
