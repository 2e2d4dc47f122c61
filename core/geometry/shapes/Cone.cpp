// A cone with its tip at the top.
#include "core/geometry/shapes/Generators.h"
#include "core/geometry/shapes/Revolve.h"

namespace diorama::shapes {

Mesh cone(const Parameters& parameters) {
    const int segments = parameters.segments;
    Mesh mesh;
    // In two bands: with one, the normals that meet at the tip streak the whole side.
    addRevolved(mesh, straight({0, -0.5}, {0.5, -0.5}), segments);
    addRevolved(mesh, straight({0.5, -0.5}, {0.0625, 0.375}), segments);
    addRevolved(mesh, straight({0.0625, 0.375}, {0, 0.5}), segments);
    return mesh;
}

} // namespace diorama::shapes
