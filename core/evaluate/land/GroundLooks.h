// How each layer of a terrain looks.
#pragma once

#include "core/evaluate/NodeMaterial.h"
#include "core/geometry/terrain/Ground.h"

namespace diorama {

/// Its pictures are placed by `toPicture` of a sample's place, whatever their materials' tiling says. A layer
/// whose material is gone, or that has none, looks as the terrain's own does.
std::array<ResolvedMaterial, groundLayerCount> looksOfLayers(const Scene& scene, const Node& terrain,
                                                             const Ground& ground);

} // namespace diorama
