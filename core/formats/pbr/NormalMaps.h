// Green points up the picture in an OpenGL normal map, as glTF wants it, and down in a DirectX one.
#pragma once

#include "core/formats/TexturePixels.h"

#include <optional>

namespace diorama {

/// Judged from the pixels. Nothing if they do not tell, as when the map is flat or has only straight grooves.
std::optional<bool> isDirectXNormalMap(const TexturePixels& normals);

TexturePixels withGreenFlipped(TexturePixels normals);

} // namespace diorama
