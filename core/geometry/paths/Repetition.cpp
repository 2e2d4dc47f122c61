#include "core/geometry/paths/Repetition.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// In metres. An end that is this near to a spacing falls on it, as positions are only floats.
constexpr double endTolerance = 1e-3;
constexpr double shortestPiece = 0.01;

int longerSideOf(const Bounds& piece) {
    return piece.size().z > piece.size().x * 1.01 ? 2 : 0;
}

bool liesEndToEnd(const Repetition& repetition) {
    return repetition.isEndToEnd && !repetition.piece.isEmpty() &&
           repetition.piece.size()[longerSideOf(repetition.piece)] >= shortestPiece;
}

double piecesInSpan(const Centreline& line, size_t span, const Bounds& piece) {
    const double length = line.distances[line.corners[span]] - line.distances[line.corners[span - 1]];
    return std::max(std::round(length / piece.size()[longerSideOf(piece)]), 1.0);
}

/// It turns X to the direction, and does not roll.
glm::dquat facing(glm::dvec3 direction, bool isUpright, double degrees) {
    const double pitch = isUpright ? 0 : std::atan2(direction.y, std::hypot(direction.x, direction.z));
    return glm::angleAxis(std::atan2(-direction.z, direction.x), glm::dvec3(0, 1, 0)) *
           glm::angleAxis(pitch, glm::dvec3(0, 0, 1)) *
           glm::angleAxis(glm::radians(degrees), glm::dvec3(0, 1, 0));
}

Transform spanning(glm::dvec3 from, glm::dvec3 to, const Repetition& repetition) {
    if (repetition.isUpright) {
        // On a slope it digs in at one end, and does not float at the other.
        from.y = to.y = std::min(from.y, to.y);
    }
    const int axis = longerSideOf(repetition.piece);
    const glm::dquat rotation = facing(to - from, repetition.isUpright, axis == 2 ? 90 : 0);
    glm::dvec3 scale(1);
    scale[axis] = glm::distance(from, to) / repetition.piece.size()[axis];
    glm::dvec3 start(0);
    start[axis] = repetition.piece.min[axis] * scale[axis];
    return {from - rotation * start, glm::quat(rotation), scale};
}

} // namespace

double copyCountAlong(const Centreline& line, const Repetition& repetition) {
    if (line.points.empty()) {
        return 0;
    }
    if (!liesEndToEnd(repetition)) {
        // A closed line's end is its start, which has one already.
        const double length = line.length() + (line.isClosed ? -endTolerance : endTolerance);
        return std::max(std::floor(length / repetition.spacing), 0.0) + 1;
    }
    double count = 0;
    for (size_t span = 1; span < line.corners.size(); ++span) {
        count += piecesInSpan(line, span, repetition.piece);
    }
    return count;
}

std::vector<Transform> copiesAlong(const Centreline& line, const Repetition& repetition) {
    std::vector<Transform> copies;
    if (!liesEndToEnd(repetition)) {
        const auto count = int(copyCountAlong(line, repetition));
        for (int copy = 0; copy < count; ++copy) {
            const double distance = copy * repetition.spacing;
            copies.push_back({line.at(distance), glm::quat(facing(line.directionAt(distance),
                                                                  repetition.isUpright, repetition.turn))});
        }
        return copies;
    }
    for (size_t span = 1; span < line.corners.size(); ++span) {
        const auto count = int(piecesInSpan(line, span, repetition.piece));
        const auto joint = [&](int index) {
            return line.at(glm::mix(line.distances[line.corners[span - 1]],
                                    line.distances[line.corners[span]], double(index) / count));
        };
        for (int copy = 0; copy < count; ++copy) {
            copies.push_back(spanning(joint(copy), joint(copy + 1), repetition));
        }
    }
    return copies;
}

} // namespace diorama
