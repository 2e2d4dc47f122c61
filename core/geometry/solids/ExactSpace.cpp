#include "core/geometry/solids/ExactSpace.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace diorama::solids {
namespace {

/// A plane's coefficients are below twice this. So a determinant of four planes is below 2^125, as are its
/// terms.
constexpr double unit = 1 << 30;
/// In reaches. A plane beyond the space's corners may as well be this near.
constexpr double farthestOffset = 1.9;
/// In radians. However small a cut is, its sides are not snapped to a plane that leans by more.
constexpr double maxSnappedAngle = 1e-3;

/// One number that is near for normals that are near, and seldom for the others that shapes have.
double bearingOf(glm::dvec3 normal) {
    return glm::dot(normal, glm::dvec3(0.31, 0.53, 0.78));
}

constexpr size_t maxWork = 40'000'000;
constexpr size_t workOfPoint = 150;

} // namespace

ExactSpace::ExactSpace(double reach) : m_reach(std::exp2(std::ceil(std::log2(reach)))) {}

PlaneId ExactSpace::add(glm::dvec3 normal, double offset) {
    const glm::dvec4 rounded =
        glm::round(glm::dvec4(normal, -std::clamp(offset / m_reach, -farthestOffset, farthestOffset)) * unit);
    const auto keyOf = [](glm::dvec4 numbers) {
        const auto pack = [](double high, double low) {
            return quint64(quint32(qint32(high))) << 32 | quint32(qint32(low));
        };
        return std::pair(pack(numbers.x, numbers.y), pack(numbers.z, numbers.w));
    };
    if (!m_planeIds.contains(keyOf(rounded))) {
        for (const glm::dvec4 each : {rounded, -rounded}) {
            m_planeIds.insert(keyOf(each), PlaneId(m_planes.size()));
            m_byBearing.emplace(bearingOf(glm::dvec3(each) / unit), PlaneId(m_planes.size()));
            m_planes.push_back({{qint64(each.x), qint64(each.y), qint64(each.z), qint64(each.w)},
                                glm::dvec3(each) / unit,
                                -each.w / unit * m_reach});
        }
    }
    return m_planeIds.value(keyOf(rounded));
}

PlaneId ExactSpace::addSnapped(glm::dvec3 normal, double offset, const Bounds& region, double tolerance) {
    std::optional<PlaneId> first;
    const double bearing = bearingOf(normal);
    for (auto each = m_byBearing.lower_bound(bearing - maxSnappedAngle);
         each != m_byBearing.end() && each->first <= bearing + maxSnappedAngle; ++each, ++m_work) {
        const Plane& plane = m_planes[size_t(each->second)];
        const glm::dvec3 lean = plane.normal - normal;
        const double gapAtCenter = glm::dot(lean, region.center()) - (plane.offset - offset);
        if (std::abs(gapAtCenter) + glm::dot(glm::abs(lean), region.size()) / 2 <= tolerance &&
            glm::length(lean) < maxSnappedAngle) {
            first = std::min(first.value_or(each->second), each->second);
        }
    }
    return first ? *first : add(normal, offset);
}

PointId ExactSpace::meet(PlaneId first, PlaneId second, PlaneId third) {
    std::array<quint32, 3> ids{quint32(first) & ~1U, quint32(second) & ~1U, quint32(third) & ~1U};
    std::ranges::sort(ids);
    const std::pair key{quint64(ids[0]) << 32 | ids[1], ids[2]};
    if (const auto found = m_pointIds.constFind(key); found != m_pointIds.cend()) {
        return *found;
    }
    const auto& a = m_planes[ids[0]].coefficients;
    const auto& b = m_planes[ids[1]].coefficients;
    const auto& c = m_planes[ids[2]].coefficients;
    const auto determinant = [&](size_t i, size_t j, size_t k) {
        return a[i] * (Wide(b[j]) * c[k] - Wide(b[k]) * c[j]) -
               a[j] * (Wide(b[i]) * c[k] - Wide(b[k]) * c[i]) +
               a[k] * (Wide(b[i]) * c[j] - Wide(b[j]) * c[i]);
    };
    // Cramer's rule.
    Point point{{-determinant(3, 1, 2), -determinant(0, 3, 2), -determinant(0, 1, 3), determinant(0, 1, 2)}};
    auto& [x, y, z, w] = point.homogeneous;
    if (w < 0) {
        point.homogeneous = {-x, -y, -z, -w};
    }
    point.position = glm::dvec3(double(x), double(y), double(z)) / double(w) * m_reach;
    m_work += workOfPoint;
    m_points.push_back(point);
    return *m_pointIds.insert(key, PointId(m_points.size() - 1));
}

int ExactSpace::sideOf(PointId point, PlaneId plane) {
    ++m_work;
    const auto& [x, y, z, w] = m_points[size_t(point)].homogeneous;
    const auto& [a, b, c, d] = m_planes[size_t(plane)].coefficients;
    const Wide sum = a * x + b * y + c * z + d * w;
    return int(sum > 0) - int(sum < 0);
}

int ExactSpace::sideOf(const Bounds& box, PlaneId plane) {
    ++m_work;
    const Plane& held = m_planes[size_t(plane)];
    const double distance = glm::dot(held.normal, box.center()) - held.offset;
    const double radius = glm::dot(glm::abs(held.normal), box.size()) / 2 + slack();
    return int(distance > radius) - int(distance < -radius);
}

bool ExactSpace::isExhausted() const {
    return m_work > maxWork;
}

} // namespace diorama::solids
