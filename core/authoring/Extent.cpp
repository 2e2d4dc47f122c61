#include "core/authoring/Extent.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/geometry/RayCast.h"
#include "core/scene/Hierarchy.h"

#include <array>

namespace diorama {
namespace {

/// Beyond this many turned shapes, the box around each stands in for its vertices.
constexpr int maxMeasuredShapes = 200;
constexpr double clearance = 0.01;

bool holds(const Bounds& outer, const Bounds& inner) {
    return glm::min(outer.min, inner.min) == outer.min && glm::max(outer.max, inner.max) == outer.max;
}

bool isSquareToAxes(const glm::dmat4& matrix) {
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int column) {
        const glm::dvec3 reach = glm::abs(matrix[column]);
        return reach.x + reach.y + reach.z <= reach[longestAxis(reach)] * (1 + 1e-6);
    });
}

void includeVertices(Bounds& extent, const Mesh& mesh, const glm::dmat4& matrix) {
    const auto include = [&](const Vertex& vertex) {
        extent.include(glm::dvec3(matrix * glm::dvec4(vertex.position, 1)));
    };
    // A sample comes close, which spares the search most of the tree.
    for (size_t index = 0; index < mesh.indices.size(); index += 1 + mesh.indices.size() / 256) {
        include(mesh.vertices[mesh.indices[index]]);
    }
    mesh.tree.search([&](const Bounds& box) { return !holds(extent, box.transformed(matrix)); },
                     [&](size_t first) {
                         for (size_t index = first; index < first + 3; ++index) {
                             include(mesh.vertices[mesh.indices[index]]);
                         }
                     });
}

} // namespace

std::shared_ptr<const Mesh> meshOf(const Node& node, const MeshLookup& meshes) {
    if (node.kind == Kind::Mesh) {
        return meshes ? meshes(node.get<MeshRef>(Field::Mesh).name) : nullptr;
    }
    return meshOfShape(node);
}

Bounds extentOf(const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes) {
    Bounds shapes;
    Bounds cuts;
    Bounds origins;
    int measured = 0;
    Key top = noKey;
    const auto include = [&](const Node& node, const glm::dmat4& matrix) {
        if (node.kind == Kind::Volume) {
            // A door is not stood on the floor by the trigger that it brings along.
            (node.key == top ? shapes : cuts).include(sizeBoxOf(node).transformed(matrix));
            return true;
        }
        if (!hasSurface(node.kind) || (isLand(node.kind) && boundsOf(node).isEmpty())) {
            origins.include(glm::dvec3(matrix[3]));
            return true;
        }
        if (boundsOf(node).isEmpty()) {
            cuts.include(sizeBoxOf(node).transformed(matrix));
            return true;
        }
        const bool isMeasured = !isSquareToAxes(matrix) && ++measured <= maxMeasuredShapes;
        if (const auto mesh = isMeasured ? meshOf(node, meshes) : nullptr) {
            includeVertices(shapes, *mesh, meshMatrix(node, matrix));
        } else {
            shapes.include(boundsOf(node).transformed(matrix));
        }
        return true;
    };
    for (Key key : topmost(scene, keys)) {
        if (!isResource(scene.find(key)->kind)) {
            top = key;
            include(*scene.find(key), worldMatrix(scene, key));
            walk(scene, key, include);
        }
    }
    return !shapes.isEmpty() ? shapes : !cuts.isEmpty() ? cuts : origins;
}

Bounds withClearance(Bounds extent) {
    const glm::dvec3 size = extent.size();
    const double longest = size[longestAxis(size)];
    const glm::dvec3 isFlat = glm::lessThan(size, glm::dvec3(longest * 1e-6));
    return {extent.min - isFlat * clearance, extent.max + isFlat * clearance};
}

Bounds visibleExtent(const Scene& scene) {
    Bounds extent;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4& matrix) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (isVisible) {
            extent.include(boundsOf(node).transformed(matrix));
        }
        return isVisible;
    });
    return extent;
}

} // namespace diorama
