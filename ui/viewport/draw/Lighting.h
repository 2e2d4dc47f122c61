// Tells the shaders about the sky, the sun and the lamps.
#pragma once

#include "ui/viewport/batching/Lamps.h"
#include "ui/viewport/gpu/Uniforms.h"

namespace diorama::drawing {

void setSky(Uniforms& uniforms, const Node& environment);
/// One colour all round, and no sun.
void setPlainSky(Uniforms& uniforms, glm::vec3 light);
/// Those with shadows must come first.
void setLamps(Uniforms& uniforms, const std::vector<Lamp>& lamps, glm::dvec3 origin);

/// The light of one of the environment's three colours.
glm::vec3 skyLightOf(const Node& environment, Field color);

} // namespace diorama::drawing
