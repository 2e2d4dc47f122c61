// What a scene stands in: the sky behind it, and the grid.
#pragma once

#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

/// After the solid shapes, as it fills only what they leave. Shadows fall on a ground at that height.
void drawBackdrop(Pass& pass, const RenderParams& params, const Frustum& frustum, int shadowMaps,
                  double groundHeight);

/// After the backdrop. Its lines stand out against `behind`.
void drawGrid(Pass& pass, const RenderParams& params, glm::vec3 behind, float gain);

} // namespace diorama::drawing
