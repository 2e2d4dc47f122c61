// All that a picture depends on, beside the scene.
#pragma once

#include "ui/viewport/batching/Frustum.h"
#include "ui/viewport/batching/Grid.h"
#include "ui/viewport/batching/Quality.h"
#include "ui/workspace/Settings.h"

namespace diorama::drawing {

/// Effects look at most this many pixels to the side, so tiles that overlap by as much leave no seam.
inline constexpr int maxEffectReach = 96;

/// The light of edges and of the grid over shapes. It is dark, but still shows on black.
inline constexpr float inkOverShapes = 0.03F;

struct RenderParams {
    Viewpoint viewpoint;
    /// The whole picture in device pixels, and the part of it that is drawn.
    QSize size;
    QRect tile{{0, 0}, size};
    double pixelRatio = 1;
    Shading shading = Shading::Lit;
    bool showsGrid = false;
    /// And volumes.
    bool showsCuts = false;
    bool showsColliders = false;
    /// A saved picture and a scene camera's view stay as they are from any side.
    bool showsPlans = false;
    Quality quality;

    /// Whether shapes have their edges drawn, and the grid over them.
    bool isPlan() const { return showsPlans && isStraight(viewpoint); }

    /// The shaders' places are relative to this, which floats hold exactly.
    glm::dvec3 origin() const { return glm::vec3(viewpoint.target); }
};

} // namespace diorama::drawing
