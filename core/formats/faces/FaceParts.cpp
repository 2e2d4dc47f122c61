#include "core/formats/faces/FaceParts.h"

#include "core/formats/PackageBuilder.h"
#include "core/formats/faces/Triangulation.h"

#include <QHash>
#include <glm/gtc/color_space.hpp>

#include <cstring>

namespace diorama {
namespace {

struct FaceVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec4 color{1};

    bool operator==(const FaceVertex& other) const { return std::memcmp(this, &other, sizeof(other)) == 0; }
};

size_t qHash(const FaceVertex& vertex, size_t seed) {
    return qHashBits(&vertex, sizeof(vertex), seed);
}

class FaceWelder {
public:
    FaceWelder(const IndexedModel& model, std::span<const IndexedFace> faces, const FileToMesh& space)
        : m_model(model), m_space(space), m_turn(space.matrix / glm::length(space.matrix[0])) {
        for (const IndexedFace& face : faces) {
            for (const IndexedCorner& corner : model.cornersOf(face)) {
                m_hasNormals = m_hasNormals || hasNormal(corner);
                m_hasUvs = m_hasUvs || corner.uv != noIndex;
                m_hasColors = m_hasColors || corner.color != noIndex;
            }
        }
        m_places.reserve(qsizetype(faces.size() / 2));
    }

    void add(const IndexedFace& face) {
        const auto corners = m_model.cornersOf(face);
        m_points.clear();
        for (const IndexedCorner& corner : corners) {
            m_points.push_back(m_model.positions[corner.position] - m_space.origin);
        }
        const glm::dvec3 ownNormal = m_hasNormals ? glm::normalize(areaNormalOf(m_points)) : glm::dvec3(0);
        m_vertices.clear();
        for (size_t place = 0; place < corners.size(); ++place) {
            m_vertices.push_back(indexOf(vertexAt(corners[place], m_points[place], ownNormal)));
        }
        triangulate(m_points, m_triangles);
        for (quint32 place : m_triangles) {
            m_part.indices.push_back(m_vertices[place]);
        }
    }

    StoredPart finish() {
        mendAttributes(m_part);
        return std::move(m_part);
    }

private:
    bool hasNormal(const IndexedCorner& corner) const {
        return corner.normal != noIndex && std::isnormal(glm::length(m_model.normals[corner.normal]));
    }

    FaceVertex vertexAt(const IndexedCorner& corner, glm::dvec3 point, glm::dvec3 ownNormal) const {
        // Adding zero makes a negative zero plain.
        FaceVertex vertex{m_space.matrix * point + 0.0};
        if (m_hasNormals) {
            vertex.normal =
                m_turn * (hasNormal(corner) ? glm::dvec3(m_model.normals[corner.normal]) : ownNormal) + 0.0;
        }
        if (corner.uv != noIndex) {
            vertex.uv = m_model.uvs[corner.uv];
        }
        if (corner.color != noIndex) {
            vertex.color = m_model.colors[corner.color];
        }
        return vertex;
    }

    quint32 indexOf(const FaceVertex& vertex) {
        quint32& countThen = m_places[vertex];
        if (countThen == 0) {
            m_part.positions.push_back(vertex.position);
            if (m_hasNormals) {
                m_part.normals.push_back(vertex.normal);
            }
            if (m_hasUvs) {
                m_part.uvs.emplace_back(vertex.uv.x, 1 - vertex.uv.y);
            }
            if (m_hasColors) {
                m_part.colors.push_back(vertexColorOf(glm::convertSRGBToLinear(vertex.color)));
            }
            countThen = quint32(m_part.positions.size());
        }
        return countThen - 1;
    }

    const IndexedModel& m_model;
    FileToMesh m_space;
    glm::dmat3 m_turn;
    bool m_hasNormals = false;
    bool m_hasUvs = false;
    bool m_hasColors = false;
    StoredPart m_part;
    QHash<FaceVertex, quint32> m_places;
    /// These three are of the present face, and are kept for their memory.
    std::vector<glm::dvec3> m_points;
    std::vector<quint32> m_vertices;
    std::vector<quint32> m_triangles;
};

} // namespace

StoredPart partOfFaces(const IndexedModel& model, std::span<const IndexedFace> faces,
                       const FileToMesh& space) {
    FaceWelder welder(model, faces, space);
    for (const IndexedFace& face : faces) {
        welder.add(face);
    }
    return welder.finish();
}

} // namespace diorama
