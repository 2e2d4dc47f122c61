// FBX and DAE give a light no unit. This turns what programs mean by its strength into our candela and lux.
#pragma once

#include "core/formats/parsed/ParsedScene.h"

namespace diorama {

/// `color` is linear, and may exceed 1. At 1 it shows a surface that faces it in that surface's own colour.
/// `shareAt` gives how much of that is left so many metres from a lamp.
ParsedNode lightFromStrength(Kind kind, glm::dvec3 color, const std::function<double(double)>& shareAt);

/// Blender multiplies the colour by a lamp's watts, or by a sun's strength.
ParsedNode lightFromBlender(Kind kind, glm::dvec3 color);

} // namespace diorama
