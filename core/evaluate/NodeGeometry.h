// A node's own geometry and material, which follow from its kind and its fields.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/scene/Node.h"

namespace diorama {

/// Around a shape or a mesh node in its own space, with no need for its asset. Empty for other kinds, for a
/// cut, and where cuts leave nothing.
Bounds boundsOf(const Node& node);

struct PlacedMesh {
    std::shared_ptr<const Mesh> mesh;
    glm::dmat4 matrix{1};
};

/// For a node that has a surface. The matrix gains a shape's size. While its `mesh` is null, its box stands
/// in, as it does in the picture.
PlacedMesh placedMesh(const Node& node, const glm::dmat4& matrix, std::shared_ptr<const Mesh> mesh);

/// What a shape or a mesh node makes of one of its mesh's materials, once its own fields are laid over it.
Material materialOf(const Node& node, Material own);

} // namespace diorama
