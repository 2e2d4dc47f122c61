// Triangles, and the built-in shapes.
#pragma once

#include "core/scene/Bounds.h"
#include "core/scene/Node.h"

#include <vector>

namespace diorama {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
};

struct Mesh {
    std::vector<Vertex> vertices;
    /// Three to a triangle, anticlockwise from outside.
    std::vector<quint32> indices;
    Bounds bounds;

    qsizetype triangleCount() const { return std::ssize(indices) / 3; }
};

/// Coarse is for drawing what is small on screen.
enum class Detail { Full, Coarse };

/// Null for a kind that is no shape. Shapes are centred, a metre across, and upright along Y; the plane faces
/// up.
const Mesh* meshOf(Kind kind, Detail detail = Detail::Full);

} // namespace diorama
