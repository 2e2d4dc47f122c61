#include "core/geometry/TriangleTree.h"

#include "core/geometry/Mesh.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr size_t runLength = 8;

/// Interleaves ten bits of each coordinate of a point in the unit cube.
quint64 mortonCode(glm::dvec3 point) {
    quint32 code = 0;
    for (int axis = 0; axis < 3; ++axis) {
        auto bits = quint32(std::clamp(point[axis], 0.0, 1.0) * 1023);
        bits = (bits | bits << 16) & 0x030000FF;
        bits = (bits | bits << 8) & 0x0300F00F;
        bits = (bits | bits << 4) & 0x030C30C3;
        bits = (bits | bits << 2) & 0x09249249;
        code |= bits << axis;
    }
    return code;
}

std::vector<quint32> trianglesInSpatialOrder(const Mesh& mesh) {
    const glm::dvec3 size = mesh.bounds.size();
    const double side = std::max({size.x, size.y, size.z, 1e-30});
    std::vector<quint64> keyed(size_t(mesh.triangleCount()));
    for (size_t triangle = 0; triangle < keyed.size(); ++triangle) {
        const glm::dvec3 corner = mesh.vertices[mesh.indices[triangle * 3]].position;
        keyed[triangle] = mortonCode((corner - mesh.bounds.min) / side) << 32 | triangle;
    }
    std::ranges::sort(keyed);
    // Narrowing leaves the triangle's number.
    return {keyed.begin(), keyed.end()};
}

} // namespace

TriangleTree::TriangleTree(const Mesh& mesh) : m_triangles(trianglesInSpatialOrder(mesh)) {
    const auto boxesFor = [](size_t count) { return std::vector<Box>((count + runLength - 1) / runLength); };
    const auto grow = [](Box& box, glm::vec3 min, glm::vec3 max) {
        box = {glm::min(box.min, min), glm::max(box.max, max)};
    };
    m_levels.push_back(boxesFor(m_triangles.size()));
    for (size_t place = 0; place < m_triangles.size(); ++place) {
        for (size_t corner = 0; corner < 3; ++corner) {
            const glm::vec3 point =
                mesh.vertices[mesh.indices[size_t(m_triangles[place]) * 3 + corner]].position;
            grow(m_levels[0][place / runLength], point, point);
        }
    }
    while (m_levels.back().size() > runLength) {
        const std::vector<Box>& below = m_levels.back();
        std::vector<Box> level = boxesFor(below.size());
        for (size_t place = 0; place < below.size(); ++place) {
            grow(level[place / runLength], below[place].min, below[place].max);
        }
        m_levels.push_back(std::move(level));
    }
}

void TriangleTree::search(const Enters& enters, const Visit& visit) const {
    searchWithin(m_levels.size(), 0, enters, visit);
}

void TriangleTree::searchWithin(size_t level, size_t parent, const Enters& enters, const Visit& visit) const {
    const size_t count = level == 0 ? m_triangles.size() : m_levels[level - 1].size();
    for (size_t place = parent * runLength; place < std::min(count, (parent + 1) * runLength); ++place) {
        if (level == 0) {
            visit(size_t(m_triangles[place]) * 3);
        } else if (const Box& box = m_levels[level - 1][place]; enters({box.min, box.max})) {
            searchWithin(level - 1, place, enters, visit);
        }
    }
}

} // namespace diorama
