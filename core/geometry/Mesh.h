// Triangles as they are drawn and picked, and the mesh of each built-in shape.
#pragma once

#include "core/geometry/Material.h"
#include "core/geometry/TriangleTree.h"
#include "core/scene/Kind.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <vector>

namespace diorama {

struct Vertex {
    glm::vec3 position;
    /// Zero where a model gives none: that triangle is shaded flat.
    glm::vec3 normal;
    glm::vec2 uv;
};

/// A run of indices with one material.
struct MeshPart {
    quint32 firstIndex = 0;
    quint32 indexCount = 0;
    /// The mesh's own: pass it through `materialOf`.
    Material material;
};

/// The directions in a shape along which a picture's width and height run. Each has length 1.
struct UvAxes {
    glm::vec3 across;
    glm::vec3 up;
};

struct Mesh {
    std::vector<Vertex> vertices;
    /// Three to a triangle, anticlockwise from outside.
    std::vector<quint32> indices;
    Bounds bounds;
    /// These two are empty, or have one for each vertex. Colours are linear, and 65535 is 1.
    std::vector<glm::u16vec4> colors;
    std::vector<glm::vec2> secondUvs;
    std::vector<MeshPart> parts;
    TriangleTree tree;
    /// One for each vertex of a unit shape that is stretched to a size, and otherwise empty. See
    /// `repeatedUv`.
    std::vector<UvAxes> uvAxes;

    qsizetype triangleCount() const { return std::ssize(indices) / 3; }
};

/// Coarse is for drawing what is small on screen.
enum class Detail { Full, Coarse };

/// Null for a kind that is no shape. Shapes are centred, a metre across, and upright along Y; the plane faces
/// up.
const Mesh* meshOf(Kind kind, Detail detail = Detail::Full);

/// Where a point of a unit cube lies in a picture that is shown upright on each side.
glm::vec2 boxProjection(glm::vec3 point, glm::vec3 normal);
/// Those that show a picture upright on a flat face.
UvAxes uvAxesOf(glm::vec3 normal);
/// Once a unit shape is stretched to a size, its picture repeats from the bottom left, and is not stretched
/// with it. resources/shaders/shape.vert does the same.
glm::vec2 repeatedUv(glm::vec2 uv, const UvAxes& axes, glm::vec3 size);

} // namespace diorama
