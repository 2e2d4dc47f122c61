// A small picture of a model in its own colours, seen from the front, the right and above.
#pragma once

#include "core/formats/Package.h"

namespace diorama {

/// Meshes beyond this many triangles are left out of the picture.
inline constexpr qint64 maxThumbnailTriangles = 50'000'000;

/// A square PNG with a transparent ground; empty if there is nothing to draw.
QByteArray thumbnailOf(Package& package, int side);

} // namespace diorama
