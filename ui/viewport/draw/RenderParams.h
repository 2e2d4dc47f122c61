// All that a picture depends on, beside the scene.
#pragma once

#include "ui/viewport/batching/Frustum.h"
#include "ui/viewport/batching/Quality.h"
#include "ui/workspace/Settings.h"

namespace diorama::drawing {

/// Effects look at most this many pixels to the side, so tiles that overlap by as much leave no seam.
inline constexpr int maxEffectReach = 96;

struct RenderParams {
    Viewpoint viewpoint;
    /// The whole picture in device pixels, and the part of it that is drawn.
    QSize size;
    QRect tile{{0, 0}, size};
    double pixelRatio = 1;
    Shading shading = Shading::Lit;
    bool showsGrid = false;
    Quality quality;

    /// The shaders' places are relative to this, which floats hold exactly.
    glm::dvec3 origin() const { return glm::vec3(viewpoint.target); }
};

} // namespace diorama::drawing
