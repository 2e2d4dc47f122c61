// What an OBJ, a PLY or an STL holds: faces whose corners index lists of positions, normals and so on. All is
// as the file has it, in its own unit and axes.
#pragma once

#include <QString>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <limits>
#include <span>
#include <vector>

namespace diorama {

inline constexpr quint32 noIndex = std::numeric_limits<quint32>::max();
inline constexpr qsizetype maxFaceCorners = 32'767;

struct IndexedCorner {
    quint32 position = 0;
    quint32 uv = noIndex;
    quint32 normal = noIndex;
    quint32 color = noIndex;
};

struct IndexedFace {
    quint32 firstCorner = 0;
    /// At least three.
    quint32 cornerCount = 0;
    /// Its meaning is the reader's own.
    quint32 material = noIndex;
    /// Zero for none.
    quint32 smoothingGroup = 0;
};

/// It becomes one node.
struct FaceGroup {
    /// If it is empty, the node is named after the file.
    QString name;
    std::vector<IndexedFace> faces;
};

struct IndexedModel {
    /// Doubles, since a float at map coordinates is only good to half a metre.
    std::vector<glm::dvec3> positions;
    /// (0, 0) is the picture's bottom left corner.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
    /// In sRGB, from 0 to 1.
    std::vector<glm::vec4> colors;
    std::vector<IndexedCorner> corners;
    std::vector<FaceGroup> groups;

    std::span<const IndexedCorner> cornersOf(const IndexedFace& face) const {
        return std::span(corners).subspan(face.firstCorner, face.cornerCount);
    }
};

} // namespace diorama
