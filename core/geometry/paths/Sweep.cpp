#include "core/geometry/paths/Sweep.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama {
namespace {

constexpr int maxColumns = 16;

class Sweeper {
public:
    Sweeper(const Centreline& line, const SweepProfile& profile)
        : m_line(line), m_profile(profile), m_unit(profile.isWall ? profile.height : profile.width),
          m_columns(profile.drape ? std::clamp(int(std::ceil(profile.width / 0.75)), 2, maxColumns) : 1) {
        for (size_t point = 0; point < line.points.size(); ++point) {
            for (int column = 0; column <= m_columns; ++column) {
                const glm::dvec3 place = line.points[point] + line.rights[point] * offsetOf(column);
                m_places.push_back(profile.drape ? profile.drape(place) : place);
            }
        }
    }

    Mesh run() {
        for (size_t span = 1; span < m_line.corners.size(); ++span) {
            addSpan(m_line.corners[span - 1], m_line.corners[span]);
        }
        if (!m_line.isClosed) {
            addEnd(0, false);
            addEnd(m_line.points.size() - 1, true);
        }
        for (Vertex& vertex : m_mesh.vertices) {
            vertex.normal =
                glm::length(vertex.normal) > 0 ? glm::normalize(vertex.normal) : glm::vec3(0, 1, 0);
            m_mesh.bounds.include(vertex.position);
        }
        m_mesh.parts = {{0, quint32(m_mesh.indices.size()), {.metresPerUv = float(m_unit)}}};
        return std::move(m_mesh);
    }

private:
    double offsetOf(int column) const { return m_profile.width * (double(column) / m_columns - 0.5); }

    /// `metres` are its texture coordinates.
    Vertex vertexAt(size_t point, int column, bool isTop, glm::dvec2 metres) const {
        const glm::dvec3 rise(0, isTop ? m_profile.height : -m_profile.footing, 0);
        return {m_places[point * size_t(m_columns + 1) + size_t(column)] + rise, glm::vec3(0),
                metres / m_unit};
    }

    double depthOf(bool isTop) const { return isTop ? 0 : m_profile.height + m_profile.footing; }

    /// A face that is shaded as one. Seen from outside, its columns run to the right and its rows upwards.
    void addFace(int columns, int rows, const std::function<Vertex(int column, int row)>& vertexOf) {
        const auto first = quint32(m_mesh.vertices.size());
        for (int row = 0; row <= rows; ++row) {
            for (int column = 0; column <= columns; ++column) {
                m_mesh.vertices.push_back(vertexOf(column, row));
            }
        }
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const quint32 low = first + quint32(row * (columns + 1) + column);
                const quint32 high = low + quint32(columns) + 1;
                addTriangle({low, low + 1, high + 1});
                addTriangle({low, high + 1, high});
            }
        }
    }

    void addTriangle(const std::array<quint32, 3>& corners) {
        const auto position = [&](size_t corner) { return m_mesh.vertices[corners[corner]].position; };
        const glm::vec3 normal = glm::cross(position(1) - position(0), position(2) - position(0));
        for (quint32 corner : corners) {
            m_mesh.vertices[corner].normal += normal;
            m_mesh.indices.push_back(corner);
        }
    }

    void addSpan(size_t first, size_t last) {
        const auto pieces = int(last - first);
        for (bool isTop : {true, false}) {
            addFace(m_columns, pieces, [&](int across, int row) {
                const int column = isTop ? across : m_columns - across;
                const size_t point = first + size_t(row);
                return vertexAt(point, column, isTop,
                                {offsetOf(across) + m_profile.width / 2, -m_line.distances[point]});
            });
        }
        for (bool isRight : {true, false}) {
            addFace(pieces, 1, [&](int along, int row) {
                const size_t point = isRight ? first + size_t(along) : last - size_t(along);
                const double distance = m_line.distances[point];
                return vertexAt(point, isRight ? m_columns : 0, row == 1,
                                {isRight ? distance : -distance, depthOf(row == 1)});
            });
        }
    }

    void addEnd(size_t point, bool isLast) {
        addFace(m_columns, 1, [&](int across, int row) {
            return vertexAt(point, isLast ? m_columns - across : across, row == 1,
                            {offsetOf(across), depthOf(row == 1)});
        });
    }

    const Centreline& m_line;
    const SweepProfile& m_profile;
    double m_unit;
    int m_columns;
    /// On the line's level, from left to right at each of its points.
    std::vector<glm::dvec3> m_places;
    Mesh m_mesh;
};

} // namespace

Mesh sweep(const Centreline& line, const SweepProfile& profile) {
    return line.points.empty() ? Mesh() : Sweeper(line, profile).run();
}

} // namespace diorama
