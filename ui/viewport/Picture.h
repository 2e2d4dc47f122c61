// A scene drawn once, with no window, grid or markers.
#pragma once

#include "core/scene/Scene.h"

#include <QImage>

namespace diorama {

class ViewCamera;

inline constexpr int maxPictureSide = 16384;

/// Through a camera node, or with `noKey` the whole scene, framed. Blocks; call it on the GUI thread.
Result<QImage> renderPicture(const Scene& scene, QSize size, Key camera = noKey);

/// What a viewport of that size would show.
Result<QImage> renderPicture(const Scene& scene, QSize size, const ViewCamera& camera);

} // namespace diorama
