#include "core/geometry/solids/ShapeMesh.h"

#include "core/geometry/RayCast.h"
#include "core/geometry/solids/Face.h"
#include "core/geometry/solids/SolidMesh.h"

#include <array>

namespace diorama {
namespace {

bool isMadeFromPieces(Kind kind) {
    return kind == Kind::Wedge || kind == Kind::Stairs || kind == Kind::Arch;
}

/// For the other kinds, whose faces can be told apart by the way that they look.
Face faceTowards(const QList<Face>& faces, glm::vec3 normal) {
    constexpr std::array boxFaces{Face::Left, Face::Right, Face::Bottom, Face::Top, Face::Back, Face::Front};
    const int axis = longestAxis(normal);
    const Face nearest = boxFaces[size_t(axis) * 2 + (normal[axis] > 0 ? 1 : 0)];
    return faces.contains(nearest) ? nearest : faces.last();
}

Mesh withFacesApart(const Mesh& joined, const QList<Face>& faces) {
    Mesh mesh = joined;
    mesh.indices.clear();
    mesh.parts.clear();
    for (Face face : faces) {
        MeshPart& part = mesh.parts.emplace_back(joined.parts.front());
        part.material.name = nameOf(face);
        part.firstIndex = quint32(mesh.indices.size());
        for (auto first = joined.indices.begin(); first != joined.indices.end(); first += 3) {
            if (faceTowards(faces, joined.vertices[*first].normal) == face) {
                mesh.indices.insert(mesh.indices.end(), first, first + 3);
            }
        }
        part.indexCount = quint32(mesh.indices.size()) - part.firstIndex;
    }
    mesh.tree = TriangleTree(mesh);
    return mesh;
}

} // namespace

Mesh stretchableMesh(const Shape& shape, Faces faces) {
    if (!isMadeFromPieces(shape.kind)) {
        const Mesh& joined = *meshOf(shape.kind);
        return faces == Faces::Joined ? joined : withFacesApart(joined, facesOf(shape.kind));
    }
    Mesh mesh = meshOfSolid({shape}).value_or(Mesh());
    for (const Vertex& vertex : mesh.vertices) {
        mesh.uvAxes.push_back(uvAxesOf(vertex.normal));
    }
    if (faces == Faces::Joined) {
        joinFaces(mesh);
    }
    return mesh;
}

void joinFaces(Mesh& mesh) {
    if (!mesh.parts.empty()) {
        mesh.parts = {{0, quint32(mesh.indices.size()), {}}};
    }
}

} // namespace diorama
