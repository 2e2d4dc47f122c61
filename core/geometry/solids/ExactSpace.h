// Planes, and the points where three of them meet, in whole numbers.
//
// Cutting goes wrong when rounding puts one point on both sides of a plane, or a corner beside the edge that
// it was made on. So rounding happens once, when a plane is added. A point is never rounded: it is the
// quotient of two determinants of its planes. Which side of a plane it lies on is the sign of another
// determinant, which fits in 128 bits. Every answer is thus exact for the rounded planes, and no two answers
// contradict each other.
#pragma once

#include "core/geometry/Bounds.h"

#include <QHash>

#include <array>
#include <map>
#include <vector>

namespace diorama::solids {

enum class PlaneId : quint32 {};
enum class PointId : quint32 {};

/// The same plane, facing the other way.
inline PlaneId flipped(PlaneId plane) {
    return PlaneId(quint32(plane) ^ 1U);
}

class ExactSpace {
public:
    /// It is for what lies within `reach` of the origin along each axis, and rounds to 2 billionths of that.
    explicit ExactSpace(double reach);

    double reach() const { return m_reach; }

    /// `normal` has length 1, and `dot(normal, point) == offset` on the plane.
    PlaneId add(glm::dvec3 normal, double offset);
    /// The same, but gives the first earlier plane that is within `tolerance` of it throughout `region`, if
    /// there is one.
    PlaneId addSnapped(glm::dvec3 normal, double offset, const Bounds& region, double tolerance);
    /// The three must meet in one point.
    PointId meet(PlaneId first, PlaneId second, PlaneId third);

    /// 1 in front of the plane, -1 behind it, and 0 on it.
    int sideOf(PointId point, PlaneId plane);
    /// 1 or -1 if the box is clear of the plane, and 0 if it may touch it.
    int sideOf(const Bounds& box, PlaneId plane);

    glm::dvec3 normalOf(PlaneId plane) const { return m_planes[size_t(plane)].normal; }
    glm::dvec3 positionOf(PointId point) const { return m_points[size_t(point)].position; }
    /// More than `positionOf` can be off by.
    double slack() const { return m_reach * 1e-12; }

    /// Counts work that is done outside, in units of about one `sideOf`.
    void spend(size_t work) { m_work += work; }
    /// Whether the solid has taken more work than any one may. It is counted and not timed, so every machine
    /// gives up on the same solids.
    bool isExhausted() const;

private:
    __extension__ using Wide = __int128;

    struct Plane {
        /// Of x, y, z and 1. Their sum is positive in front.
        std::array<qint64, 4> coefficients;
        glm::dvec3 normal;
        double offset;
    };

    struct Point {
        /// x, y and z times the last, which is positive.
        std::array<Wide, 4> homogeneous;
        glm::dvec3 position;
    };

    /// A power of two, so that dividing by it rounds nothing.
    double m_reach;
    /// Each is followed by its flipped twin.
    std::vector<Plane> m_planes;
    QHash<std::pair<quint64, quint64>, PlaneId> m_planeIds;
    std::multimap<double, PlaneId> m_byBearing;
    std::vector<Point> m_points;
    QHash<std::pair<quint64, quint32>, PointId> m_pointIds;
    size_t m_work = 0;
};

} // namespace diorama::solids
