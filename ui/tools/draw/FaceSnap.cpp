#include "ui/tools/draw/FaceSnap.h"

#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// In pixels.
constexpr double sideReach = 12;
/// In metres.
constexpr double sameLevel = 1e-4;

bool isFree(const Pointer& pointer) {
    return pointer.modifiers.testFlag(Qt::ControlModifier);
}

} // namespace

double drawingStep(const Workspace& workspace, const Pointer& pointer) {
    return isFree(pointer) ? 0.01 : workspace.view().settings().moveStep;
}

FaceSnap::FaceSnap(Workspace& workspace, glm::dvec3 around, double radius) : m_workspace(workspace) {
    for (const auto& [mesh, matrix] : workspace.picker().meshesIn({around - radius, around + radius})) {
        if (mesh && !mesh->bounds.isEmpty()) {
            m_neighbours.push_back({mesh->bounds, matrix, mesh->bounds.transformed(matrix)});
        }
    }
}

double FaceSnap::shift(const Pointer& pointer, glm::dvec3 point, glm::dvec3 direction, double toGrid) const {
    return nearestOf(sidesAlong(point, direction, [](const Neighbour&) { return true; }), pointer, point,
                     toGrid);
}

double FaceSnap::shiftOnSurface(const Pointer& pointer, glm::dvec3 point, glm::dvec3 direction, double toGrid,
                                glm::dvec3 normal) const {
    const auto sidesOfThose = [&](bool areUnder) {
        return sidesAlong(point, direction, [&](const Neighbour& neighbour) {
            const Bounds& box = neighbour.inWorld;
            const double rise =
                glm::dot(box.center() - point, normal) + glm::dot(box.size() / 2.0, glm::abs(normal));
            return (rise < sameLevel) == areUnder &&
                   glm::distance(point, glm::clamp(point, box.min, box.max)) <= outlineRange;
        });
    };
    const std::vector<double> under = sidesOfThose(true);
    const bool isEdgeOnGrid =
        std::ranges::any_of(under, [&](double toSide) { return std::abs(toSide - toGrid) < sameLevel; });
    return nearestOf(sidesOfThose(false), pointer, point,
                     isEdgeOnGrid ? toGrid : nearestOf(under, pointer, point, toGrid));
}

std::vector<double> FaceSnap::sidesAlong(glm::dvec3 point, glm::dvec3 direction,
                                         const std::function<bool(const Neighbour&)>& accepts) const {
    std::vector<double> sides;
    for (const Neighbour& neighbour : m_neighbours) {
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 column(neighbour.matrix[axis]);
            if (std::abs(glm::dot(column, direction)) <= glm::length(column) * (1 - 1e-8) ||
                !accepts(neighbour)) {
                continue;
            }
            for (glm::dvec3 corner : {neighbour.own.min, neighbour.own.max}) {
                sides.push_back(
                    glm::dot(glm::dvec3(neighbour.matrix * glm::dvec4(corner, 1)) - point, direction));
            }
        }
    }
    return sides;
}

double FaceSnap::nearestOf(const std::vector<double>& sides, const Pointer& pointer, glm::dvec3 point,
                           double toGrid) const {
    const double reach = isFree(pointer) ? 0 : sideReach * m_workspace.view().camera().metresPerPixel(point);
    double best = toGrid;
    for (double toSide : sides) {
        // The grid wins where the two agree, as its numbers are the rounder.
        if (std::abs(toSide) < std::min(reach, std::abs(best) - sameLevel)) {
            best = toSide;
        }
    }
    return best;
}

} // namespace diorama
