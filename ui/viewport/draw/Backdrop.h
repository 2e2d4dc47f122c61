// What a scene stands in: the sky behind it, and the grid.
#pragma once

#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/draw/ShapePass.h"

namespace diorama::drawing {

/// After the solid shapes, as it fills only what they leave. Shadows fall on a ground at that height.
void drawBackdrop(ShapePass& pass, const RenderParams& params, const Frustum& frustum, int shadowMaps,
                  double groundHeight);

/// After the backdrop. Its lines stand out against `behind`. In a straight view it also lies over the shapes.
/// In any other, it leaves a gap for each terrain.
void drawGrid(ShapePass& pass, const RenderParams& params, const Instances& instances, glm::vec3 behind,
              float gain);

} // namespace diorama::drawing
