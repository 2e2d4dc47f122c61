#include "core/geometry/solids/Stitching.h"

#include "core/geometry/RayCast.h"
#include "core/geometry/solids/Slivers.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>
#include <span>

namespace diorama::solids {
namespace {

/// Finds the polygons' corners by where they are.
class PointTree {
public:
    PointTree(ExactSpace& space, const std::vector<Polygon>& polygons) : m_space(space) {
        for (const Polygon& polygon : polygons) {
            std::ranges::transform(polygon.corners, std::back_inserter(m_points), &Corner::point);
        }
        std::ranges::sort(m_points);
        m_points.erase(std::unique(m_points.begin(), m_points.end()), m_points.end());
        m_boxes.resize(m_points.size());
        arrange(0, m_points.size());
    }

    const std::vector<PointId>& points() const { return m_points; }

    /// Visits every point but those in a box that is not entered.
    template <typename Enters, typename Visit>
    void search(const Enters& enters, const Visit& visit) const {
        searchRun(0, m_points.size(), enters, visit);
    }

private:
    static constexpr size_t pointsPerLeaf = 4;

    void arrange(size_t first, size_t end) {
        if (end - first <= pointsPerLeaf) {
            return;
        }
        const size_t middle = (first + end) / 2;
        const std::span run(&m_points[first], end - first);
        for (PointId point : run) {
            m_boxes[middle].include(m_space.positionOf(point));
        }
        const int axis = longestAxis(m_boxes[middle].size());
        std::ranges::nth_element(run, run.begin() + std::ptrdiff_t(middle - first), {},
                                 [&](PointId point) { return m_space.positionOf(point)[axis]; });
        arrange(first, middle);
        arrange(middle, end);
    }

    template <typename Enters, typename Visit>
    void searchRun(size_t first, size_t end, const Enters& enters, const Visit& visit) const {
        const size_t middle = (first + end) / 2;
        if (end - first <= pointsPerLeaf) {
            for (size_t index = first; index < end; ++index) {
                visit(m_points[index]);
            }
        } else if (enters(m_boxes[middle])) {
            searchRun(first, middle, enters, visit);
            searchRun(middle, end, enters, visit);
        }
    }

    ExactSpace& m_space;
    std::vector<PointId> m_points;
    /// The box around a run of points is at the index of its middle.
    std::vector<Bounds> m_boxes;
};

/// For each point, the earliest of those that it is joined to by steps within the tolerance.
class Welds {
public:
    Welds(ExactSpace& space, const PointTree& tree, double tolerance)
        : m_earlier(tree.points().empty() ? 0 : size_t(std::ranges::max(tree.points())) + 1) {
        std::iota(m_earlier.begin(), m_earlier.end(), 0);
        for (size_t index = 0; index < tree.points().size() && !space.isExhausted(); ++index) {
            const PointId point = tree.points()[index];
            const Bounds near{space.positionOf(point) - tolerance, space.positionOf(point) + tolerance};
            tree.search([&](const Bounds& box) { return mayTouch(space, box, near); },
                        [&](PointId other) {
                            if (mayTouch(space, {space.positionOf(other), space.positionOf(other)}, near)) {
                                join(point, other);
                            }
                        });
        }
    }

    PointId of(PointId point) {
        auto index = quint32(point);
        while (m_earlier[index] != index) {
            index = m_earlier[index] = m_earlier[m_earlier[index]];
        }
        return PointId(index);
    }

private:
    void join(PointId one, PointId other) {
        const auto first = quint32(of(one));
        const auto second = quint32(of(other));
        m_earlier[std::max(first, second)] = std::min(first, second);
    }

    std::vector<quint32> m_earlier;
};

/// The polygon's corners, and between them the points that lie on its edges. These are put in order by their
/// rounded positions, which can only confuse points that are welded anyway.
std::vector<PointId> outlineOf(ExactSpace& space, const PointTree& tree, Welds& welds,
                               const Polygon& polygon) {
    std::vector<PointId> outline;
    std::vector<std::pair<double, PointId>> onEdge;
    for (qsizetype index = 0; index < polygon.corners.size(); ++index) {
        const Corner& corner = polygon.corners[index];
        const glm::dvec3 from = space.positionOf(corner.point);
        const glm::dvec3 to = space.positionOf(polygon.corners[(index + 1) % polygon.corners.size()].point);
        const Bounds around{glm::min(from, to), glm::max(from, to)};
        const auto enters = [&](const Bounds& box) {
            return mayTouch(space, box, around) && space.sideOf(box, corner.edge) == 0;
        };
        onEdge.clear();
        tree.search(enters, [&](PointId point) {
            const glm::dvec3 position = space.positionOf(point);
            if (mayTouch(space, {position, position}, around) && space.sideOf(point, corner.edge) == 0 &&
                space.sideOf(point, polygon.plane) == 0) {
                onEdge.emplace_back(glm::dot(position - from, to - from), welds.of(point));
            }
        });
        std::ranges::sort(onEdge);
        std::ranges::transform(onEdge, std::back_inserter(outline),
                               [](const auto& each) { return each.second; });
    }
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    if (outline.front() == outline.back()) {
        outline.pop_back();
    }
    return outline;
}

/// The corner of a convex outline to cut off next. An outline has points in line, so neither the triangle nor
/// the rest may be flat. Of the corners that allow that, the one with the shortest cut makes the plumpest
/// triangles.
size_t bestEar(const ExactSpace& space, const std::vector<PointId>& outline, glm::dvec3 normal,
               double tolerance) {
    const auto at = [&](size_t index) { return space.positionOf(outline[index % outline.size()]); };
    const auto doubleArea = [&](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
        return glm::dot(glm::cross(b - a, c - a), normal);
    };
    double whole = 0;
    for (size_t index = 2; index < outline.size(); ++index) {
        whole += doubleArea(at(0), at(index - 1), at(index));
    }
    size_t best = 0;
    std::pair bestScore(-std::numeric_limits<double>::infinity(), 0.0);
    for (size_t index = 1; index <= outline.size(); ++index) {
        const double ear = doubleArea(at(index - 1), at(index), at(index + 1));
        const double cut = glm::distance(at(index - 1), at(index + 1));
        const double thinnest = cut > 0 ? std::min(ear, whole - ear) / cut : tolerance;
        if (const std::pair score(std::min(thinnest, tolerance), -cut); score > bestScore) {
            best = index % outline.size();
            bestScore = score;
        }
    }
    return best;
}

} // namespace

std::vector<Triangle> stitch(ExactSpace& space, const std::vector<Polygon>& polygons, double tolerance) {
    const PointTree tree(space, polygons);
    Welds welds(space, tree, tolerance);
    std::vector<Triangle> triangles;
    for (quint32 polygon = 0; polygon < polygons.size() && !space.isExhausted(); ++polygon) {
        std::vector<PointId> outline = outlineOf(space, tree, welds, polygons[polygon]);
        const glm::dvec3 normal = space.normalOf(polygons[polygon].plane);
        for (size_t count = outline.size(); count >= 3 && !space.isExhausted(); --count) {
            space.spend(3 * count);
            const size_t ear = count == 3 ? 0 : bestEar(space, outline, normal, tolerance);
            triangles.push_back(
                {{outline[(ear + count - 1) % count], outline[ear], outline[(ear + 1) % count]}, polygon});
            outline.erase(outline.begin() + std::ptrdiff_t(ear));
        }
    }
    removeSlivers(space, triangles, tolerance);
    return triangles;
}

} // namespace diorama::solids
