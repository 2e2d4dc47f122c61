// A square that faces up.
#include "core/geometry/shapes/Faces.h"
#include "core/geometry/shapes/Generators.h"

namespace diorama::shapes {

Mesh plane(const Parameters&) {
    Mesh mesh;
    addSquare(mesh, glm::vec3(0), {0, 1, 0});
    return mesh;
}

} // namespace diorama::shapes
