// Adds a terrain whose fields have been chosen.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

class Workspace;

/// With its name, its order and its place: centred on the origin, or edge to edge with the terrain that
/// reaches furthest along X.
Node placedTerrain(const Workspace& workspace, Node terrain);

void frameTerrain(Workspace& workspace, const Node& placed);

} // namespace diorama
