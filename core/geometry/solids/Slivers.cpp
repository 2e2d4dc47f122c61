#include "core/geometry/solids/Slivers.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <map>

namespace diorama::solids {
namespace {

/// A sliver that lies along another waits for that one to go.
constexpr int maxRounds = 16;

using Edge = std::pair<PointId, PointId>;

Edge edgeOf(const Triangle& triangle, size_t index) {
    return {triangle.corners[index], triangle.corners[(index + 1) % 3]};
}

struct Proportions {
    /// The index of its longest edge, and its height above that.
    size_t base = 0;
    double height = 0;
};

Proportions proportionsOf(const ExactSpace& space, const Triangle& triangle) {
    const auto at = [&](size_t index) { return space.positionOf(triangle.corners[index % 3]); };
    const std::array lengths{glm::distance(at(0), at(1)), glm::distance(at(1), at(2)),
                             glm::distance(at(2), at(0))};
    const auto base = size_t(std::ranges::max_element(lengths) - lengths.begin());
    return {base, glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / lengths[base]};
}

/// Drops those with two corners in one point, and pairs that lie back to back.
void dropEmpty(std::vector<Triangle>& triangles) {
    for (Triangle& triangle : triangles) {
        auto& corners = triangle.corners;
        std::rotate(corners.begin(), std::ranges::min_element(corners), corners.end());
    }
    const auto pointsOf = [](const Triangle& triangle) {
        const auto& [a, b, c] = triangle.corners;
        return std::array{a, std::min(b, c), std::max(b, c)};
    };
    std::ranges::stable_sort(triangles, {}, pointsOf);
    std::vector<Triangle> kept;
    for (const Triangle& triangle : triangles) {
        const auto [a, b, c] = pointsOf(triangle);
        if (!kept.empty() && pointsOf(kept.back()) == pointsOf(triangle) &&
            kept.back().corners != triangle.corners) {
            kept.pop_back();
        } else if (a != b && b != c) {
            kept.push_back(triangle);
        }
    }
    triangles = std::move(kept);
}

/// A sliver's tip lies all but on its base, like a T-junction. So the sliver goes, and the triangle across
/// the base is split at the tip. It returns whether any went.
bool flipSlivers(const ExactSpace& space, std::vector<Triangle>& triangles, double tolerance) {
    std::map<Edge, size_t> sliverAcross;
    for (size_t index = 0; index < triangles.size(); ++index) {
        if (const auto [base, height] = proportionsOf(space, triangles[index]); height < tolerance) {
            const auto [from, to] = edgeOf(triangles[index], base);
            sliverAcross[{to, from}] = index;
        }
    }
    std::vector<bool> isChanged(triangles.size());
    for (size_t place = 0; place < triangles.size() * 3 && !sliverAcross.empty(); ++place) {
        const size_t index = place / 3;
        const size_t edge = place % 3;
        const auto found = sliverAcross.find(edgeOf(triangles[index], edge));
        if (found == sliverAcross.end() || isChanged[index] || isChanged[found->second]) {
            continue;
        }
        Triangle& neighbour = triangles[index];
        Triangle& sliver = triangles[found->second];
        const Proportions thin = proportionsOf(space, sliver);
        const Proportions other = proportionsOf(space, neighbour);
        const PointId tip = sliver.corners[(thin.base + 2) % 3];
        const PointId far = neighbour.corners[(edge + 2) % 3];
        const Triangle first{{found->first.first, tip, far}, neighbour.polygon};
        const Triangle second{{tip, found->first.second, far}, neighbour.polygon};
        // Either the thinnest triangle gets thicker, or the longest edge goes, so that no flip is undone.
        if (other.height < tolerance ? other.base == edge
                                     : std::min(proportionsOf(space, first).height,
                                                proportionsOf(space, second).height) > thin.height) {
            neighbour = first;
            sliver = second;
            isChanged[index] = isChanged[found->second] = true;
        }
    }
    return std::ranges::count(isChanged, true) > 0;
}

} // namespace

void removeSlivers(const ExactSpace& space, std::vector<Triangle>& triangles, double tolerance) {
    dropEmpty(triangles);
    for (int round = 0; round < maxRounds && flipSlivers(space, triangles, tolerance); ++round) {
        dropEmpty(triangles);
    }
}

} // namespace diorama::solids
