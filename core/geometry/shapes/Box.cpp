// A cube.
#include "core/geometry/shapes/Faces.h"
#include "core/geometry/shapes/Generators.h"

namespace diorama::shapes {

Mesh box(const Parameters&) {
    Mesh mesh;
    for (int face = 0; face < 6; ++face) {
        glm::vec3 normal(0);
        normal[face / 2] = face % 2 == 0 ? 1 : -1;
        addSquare(mesh, normal / 2.0F, normal);
    }
    return mesh;
}

} // namespace diorama::shapes
