#include "core/geometry/solids/Solid.h"

namespace diorama {

Shape shapeOf(const Node& node) {
    Shape shape{node.kind, node.get<glm::vec3>(Field::Size)};
    if (node.kind == Kind::Stairs) {
        shape.steps = node.get<int>(Field::Steps);
    } else if (node.kind == Kind::Arch) {
        shape.arch = {node.get<float>(Field::Thickness), node.get<float>(Field::Rise),
                      node.get<int>(Field::Segments), node.get<bool>(Field::FlatTop)};
    }
    return shape;
}

} // namespace diorama
