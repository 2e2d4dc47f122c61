// What a scene stands in: the sky behind it, and the grid.
#pragma once

#include "ui/viewport/draw/Shot.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

/// After the solid shapes, as it fills only what they leave. Shadows fall on a ground at that height.
void drawBackdrop(Pass& pass, const Shot& shot, const Sight& sight, int shadowMaps, double groundHeight);

/// After the backdrop. Its lines stand out against `behind`.
void drawGrid(Pass& pass, const Shot& shot, glm::vec3 behind, float gain);

} // namespace diorama::drawing
