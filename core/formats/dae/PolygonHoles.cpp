#include "core/formats/dae/PolygonHoles.h"

#include "core/formats/faces/Triangulation.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>

namespace diorama {
namespace {

using CornerLoop = std::vector<size_t>;

class HoleJoiner {
public:
    explicit HoleJoiner(const std::vector<std::vector<glm::dvec3>>& loops) {
        const glm::dvec3 normal = areaNormalOf(loops.front());
        const glm::dvec3 extent = glm::abs(normal);
        const int along = extent.x > std::max(extent.y, extent.z) ? 0 : (extent.y > extent.z ? 1 : 2);
        for (const std::vector<glm::dvec3>& corners : loops) {
            CornerLoop& loop = m_loops.emplace_back(corners.size());
            std::iota(loop.begin(), loop.end(), m_points.size());
            // Seen so that the outline runs anticlockwise, and the surface is to the left of every edge.
            for (const glm::dvec3 corner : corners) {
                m_points.emplace_back(corner[(along + 1) % 3],
                                      corner[(along + 2) % 3] * glm::sign(normal[along]));
            }
            if (m_loops.size() > 1 && glm::dot(areaNormalOf(corners), normal) > 0) {
                std::ranges::reverse(loop);
            }
        }
    }

    /// The rightmost hole goes first, so that no other hole hides the outline from it.
    CornerLoop join() {
        const auto rightOf = [&](size_t corner) { return m_points[corner].x; };
        for (auto hole = m_loops.begin() + 1; hole != m_loops.end(); ++hole) {
            std::rotate(hole->begin(), std::ranges::max_element(*hole, {}, rightOf), hole->end());
        }
        std::ranges::stable_sort(m_loops.begin() + 1, m_loops.end(), {},
                                 [&](const CornerLoop& hole) { return rightOf(hole.front()); });
        for (CornerLoop* outline = &m_loops.front(); m_loops.size() > 1; m_loops.pop_back()) {
            CornerLoop detour = m_loops.back();
            const size_t place = nearestInSight(m_points[detour.front()]);
            detour.insert(detour.end(), {detour.front(), (*outline)[place]});
            outline->insert(outline->begin() + std::ptrdiff_t(place) + 1, detour.begin(), detour.end());
        }
        return m_loops.front();
    }

private:
    /// A place in the outline. If the polygon crosses itself, so that none is in sight, it is just a near
    /// one.
    size_t nearestInSight(glm::dvec2 point) const {
        constexpr size_t mostTried = 500;
        const CornerLoop& outline = m_loops.front();
        std::vector<std::pair<double, size_t>> places;
        for (size_t place = 0; place < outline.size(); ++place) {
            if (const glm::dvec2 corner = m_points[outline[place]];
                corner.x >= point.x && opensTowards(place, point)) {
                places.emplace_back(glm::distance(corner, point), place);
            }
        }
        std::ranges::sort(places);
        places.resize(std::min(places.size(), mostTried));
        const auto found = std::ranges::find_if(
            places, [&](const auto& one) { return isClear(point, m_points[outline[one.second]]); });
        return places.empty() ? 0 : (found == places.end() ? places.front() : *found).second;
    }

    /// The outline may pass a point twice, and the hole must be joined on the side that it lies on.
    bool opensTowards(size_t place, glm::dvec2 point) const {
        const CornerLoop& outline = m_loops.front();
        const glm::dvec2 before = m_points[outline[(place + outline.size() - 1) % outline.size()]];
        const glm::dvec2 corner = m_points[outline[place]];
        const glm::dvec2 after = m_points[outline[(place + 1) % outline.size()]];
        const bool isLeftOfFirst = turnAt(before, corner, point) > 0;
        const bool isLeftOfSecond = turnAt(corner, after, point) > 0;
        const bool isConvex = turnAt(before, corner, after) > 0;
        return corner == point ||
               (isConvex ? isLeftOfFirst && isLeftOfSecond : isLeftOfFirst || isLeftOfSecond);
    }

    /// Whether no edge touches the way, other than at its ends.
    bool isClear(glm::dvec2 from, glm::dvec2 to) const {
        for (const CornerLoop& loop : m_loops) {
            for (size_t place = 0; place < loop.size(); ++place) {
                const glm::dvec2 one = m_points[loop[place]];
                const glm::dvec2 other = m_points[loop[(place + 1) % loop.size()]];
                if (turnAt(one, other, from) * turnAt(one, other, to) < 0 &&
                    turnAt(from, to, one) * turnAt(from, to, other) <= 0) {
                    return false;
                }
            }
        }
        return true;
    }

    std::vector<glm::dvec2> m_points;
    /// The outline, and the holes that are not yet part of it.
    std::vector<CornerLoop> m_loops;
};

} // namespace

std::vector<size_t> joinHoles(const std::vector<std::vector<glm::dvec3>>& loops) {
    return HoleJoiner(loops).join();
}

} // namespace diorama
