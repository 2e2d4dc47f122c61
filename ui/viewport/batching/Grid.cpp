#include "ui/viewport/batching/Grid.h"

namespace diorama::drawing {

Grid gridFor(const Viewpoint& viewpoint) {
    Grid grid;
    const glm::dvec3 forward = glm::abs(viewpoint.forward());
    if (viewpoint.isOrthographic && std::max(forward.x, forward.z) > 0.9999) {
        grid.axes = forward.x > forward.z ? glm::ivec3(2, 1, 0) : glm::ivec3(0, 1, 2);
    }
    const double height = viewpoint.isOrthographic ? 0 : std::abs(viewpoint.eye().y);
    const double power = std::log10(std::max({viewpoint.halfHeight(), height / 2, 1e-9}) / 4);
    grid.cell = std::pow(10, std::floor(power));
    grid.fade = power - std::floor(power);
    return grid;
}

} // namespace diorama::drawing
