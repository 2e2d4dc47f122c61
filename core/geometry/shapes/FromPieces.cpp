// The shapes that have no triangles of their own, and get them from their convex pieces.
#include "core/geometry/shapes/Generators.h"
#include "core/geometry/solids/ShapeMesh.h"

namespace diorama::shapes {

Mesh wedge(const Parameters&) {
    return stretchableMesh(shapeOf({.kind = Kind::Wedge}), Faces::Joined);
}

Mesh stairs(const Parameters&) {
    return stretchableMesh(shapeOf({.kind = Kind::Stairs}), Faces::Joined);
}

Mesh arch(const Parameters&) {
    return stretchableMesh(shapeOf({.kind = Kind::Arch}), Faces::Joined);
}

} // namespace diorama::shapes
