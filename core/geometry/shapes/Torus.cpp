// A ring that lies flat, a quarter of a metre thick.
#include "core/geometry/shapes/Generators.h"
#include "core/geometry/shapes/Revolve.h"

namespace diorama::shapes {

Mesh torus(const Parameters& parameters) {
    const int segments = parameters.segments;
    Mesh mesh;
    addRevolved(mesh, arc(0.375F, 0.125F, 0, segments / 2, segments / 2), segments);
    return mesh;
}

} // namespace diorama::shapes
