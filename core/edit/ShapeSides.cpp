#include "core/edit/ShapeSides.h"

namespace diorama {

JoinedSides withSidesJoined(Node target, const Node& base, const Node& winner, const Node& loser) {
    glm::vec3 size(0);
    glm::vec3 centre(0);
    bool isDisputed = false;
    for (int axis = 0; axis < 3; ++axis) {
        const auto spanOf = [axis](const Node& node) {
            return std::pair(node.get<glm::vec3>(Field::Size)[axis],
                             node.get<glm::vec3>(Field::Centre)[axis]);
        };
        const bool isWinners = spanOf(winner) != spanOf(base);
        std::tie(size[axis], centre[axis]) = spanOf(isWinners ? winner : loser);
        isDisputed =
            isDisputed || (isWinners && spanOf(loser) != spanOf(base) && spanOf(loser) != spanOf(winner));
    }
    target.set(Field::Size, size);
    target.set(Field::Centre, centre);
    return {std::move(target), isDisputed};
}

} // namespace diorama
