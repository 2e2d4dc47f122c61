// A cylinder with both ends closed.
#include "core/geometry/shapes/Generators.h"
#include "core/geometry/shapes/Revolve.h"

namespace diorama::shapes {

Mesh cylinder(const Parameters& parameters) {
    const int segments = parameters.segments;
    Mesh mesh;
    addRevolved(mesh, straight({0, -0.5}, {0.5, -0.5}), segments);
    addRevolved(mesh, straight({0.5, -0.5}, {0.5, 0.5}), segments);
    addRevolved(mesh, straight({0.5, 0.5}, {0, 0.5}), segments);
    return mesh;
}

} // namespace diorama::shapes
