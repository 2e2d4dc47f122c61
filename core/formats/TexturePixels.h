// A picture decoded, for a texture that has to be looked at or combined with another.
#pragma once

#include "core/base/Result.h"

#include <QSize>
#include <glm/ext/vector_uint4_sized.hpp>

#include <vector>

namespace diorama {

struct TexturePixels {
    QSize size;
    /// Row by row from the top.
    std::vector<glm::u8vec4> values;

    /// The picture's size must have been checked.
    static Result<TexturePixels> decode(QByteArrayView picture);
    QByteArray toPng() const;

    bool hasTransparency() const;
    /// Whether it is blue as a map of normals is, and so no grey map of heights.
    bool looksLikeNormals() const;
};

} // namespace diorama
