// The one colour that stands for a mesh from afar.
#pragma once

#include "core/geometry/Mesh.h"

namespace diorama {
class AssetCache;
}

namespace diorama::drawing {

/// Linear, from a sample of the triangles, weighted by their areas. Unless it is null, `picture` takes the
/// place of each part's colour picture.
glm::vec3 meanColorOf(const Mesh& mesh, const AssetName& picture, AssetCache& assets);

} // namespace diorama::drawing
