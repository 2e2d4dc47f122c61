// The one colour that stands for a mesh from afar.
#pragma once

#include "core/evaluate/NodeMaterial.h"
#include "core/geometry/Mesh.h"

#include <span>

namespace diorama {
class AssetCache;
}

namespace diorama::drawing {

/// Linear.
struct MeanColor {
    /// With the opacity of the blended parts last.
    glm::vec4 paint;
    glm::vec3 glow;
};

/// From a sample of the triangles, weighted by their areas. There is one material for each part.
MeanColor meanColorOf(const Mesh& mesh, std::span<const ResolvedMaterial> materials, AssetCache& assets);

} // namespace diorama::drawing
