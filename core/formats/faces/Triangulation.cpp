#include "core/formats/faces/Triangulation.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// An *ear* is a corner that can be cut off as a triangle with no other corner in it.
class EarClipper {
public:
    explicit EarClipper(std::span<const glm::dvec3> corners) {
        const glm::dvec3 normal = areaNormalOf(corners);
        const glm::dvec3 extent = glm::abs(normal);
        const int along = extent.x > std::max(extent.y, extent.z) ? 0 : (extent.y > extent.z ? 1 : 2);
        const auto count = quint32(corners.size());
        m_ring.reserve(count);
        for (quint32 index = 0; index < count; ++index) {
            const glm::dvec3 point = corners[index] - corners[0];
            // Seen from the side on which it runs anticlockwise.
            const glm::dvec2 flat(point[(along + 1) % 3], point[(along + 2) % 3] * glm::sign(normal[along]));
            m_ring.push_back({flat, (index + count - 1) % count, (index + 1) % count});
        }
        for (quint32 index = 0; index < count; ++index) {
            if (turnOf(index) <= 0) {
                m_concave.push_back(index);
            }
        }
    }

    void clipAll(std::vector<quint32>& indices) {
        quint32 corner = 1;
        size_t misses = 0;
        for (size_t left = m_ring.size(); left >= 3;) {
            const Link& link = m_ring[corner];
            // A face that crosses itself may have no ear, and the rest of it then becomes a fan.
            const bool isStuck = misses > left + 1;
            if (left == 3 || isStuck || isEar(corner)) {
                indices.insert(indices.end(), {link.before, corner, link.after});
                m_ring[link.before].after = link.after;
                m_ring[link.after].before = link.before;
                std::erase_if(m_concave, [&](quint32 other) {
                    return other == corner ||
                           ((other == link.before || other == link.after) && turnOf(other) > 0);
                });
                misses = isStuck ? misses : 0;
                --left;
                corner = link.after;
            } else {
                // A cut makes new ears only beside it, so the other side is tried before going round.
                corner = misses++ == 0 && left < m_ring.size() ? link.before : link.after;
            }
        }
    }

private:
    struct Link {
        glm::dvec2 point;
        quint32 before;
        quint32 after;
    };

    double turnOf(quint32 corner) const {
        const Link& link = m_ring[corner];
        return turnAt(m_ring[link.before].point, link.point, m_ring[link.after].point);
    }

    bool isEar(quint32 corner) const {
        const glm::dvec2 a = m_ring[m_ring[corner].before].point;
        const glm::dvec2 b = m_ring[corner].point;
        const glm::dvec2 c = m_ring[m_ring[corner].after].point;
        const auto isInside = [&](quint32 other) {
            const glm::dvec2 point = m_ring[other].point;
            return point != a && point != b && point != c && turnAt(a, b, point) >= 0 &&
                   turnAt(b, c, point) >= 0 && turnAt(c, a, point) >= 0;
        };
        const double turn = turnOf(corner);
        return turn == 0 || (turn > 0 && std::ranges::none_of(m_concave, isInside));
    }

    std::vector<Link> m_ring;
    /// If any corner lies in a triangle, one of these does.
    std::vector<quint32> m_concave;
};

} // namespace

glm::dvec3 areaNormalOf(std::span<const glm::dvec3> corners) {
    glm::dvec3 normal(0);
    for (size_t index = 2; index < corners.size(); ++index) {
        normal += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    return normal;
}

void triangulate(std::span<const glm::dvec3> corners, std::vector<quint32>& indices) {
    if (corners.size() == 3) {
        indices = {0, 1, 2};
        return;
    }
    indices.clear();
    EarClipper(corners).clipAll(indices);
}

} // namespace diorama
