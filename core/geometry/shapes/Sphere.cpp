// A sphere with its poles on the Y axis.
#include "core/geometry/shapes/Generators.h"
#include "core/geometry/shapes/Revolve.h"

namespace diorama::shapes {

Mesh sphere(const Parameters& parameters) {
    const int segments = parameters.segments;
    Mesh mesh;
    addRevolved(mesh, arc(0, 0.5F, -segments / 4, segments / 4, segments), segments);
    return mesh;
}

} // namespace diorama::shapes
