#include "ui/viewport/batching/Grid.h"

namespace diorama::drawing {

bool isStraight(const Viewpoint& viewpoint) {
    const glm::dvec3 forward = glm::abs(viewpoint.forward());
    return viewpoint.isOrthographic && std::max({forward.x, forward.y, forward.z}) > 0.9999;
}

Grid gridFor(const Viewpoint& viewpoint) {
    Grid grid;
    const glm::dvec3 forward = glm::abs(viewpoint.forward());
    if (isStraight(viewpoint) && forward.y < 0.5) {
        grid.axes = forward.x > forward.z ? glm::ivec3(2, 1, 0) : glm::ivec3(0, 1, 2);
    }
    const double height = viewpoint.isOrthographic ? 0 : std::abs(viewpoint.eye().y);
    const double power = std::log10(std::max({viewpoint.halfHeight(), height / 2, 1e-9}) / 4);
    grid.cell = std::pow(10, std::floor(power));
    grid.fade = power - std::floor(power);
    return grid;
}

} // namespace diorama::drawing
