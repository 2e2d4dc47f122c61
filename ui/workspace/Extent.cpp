#include "ui/workspace/Extent.h"

#include "core/scene/Hierarchy.h"
#include "core/scene/RayCast.h"

namespace diorama {
namespace {

/// Beyond this many shapes, the box around each turned one stands in for its vertices.
constexpr int maxMeasuredShapes = 200;
constexpr double clearance = 0.01;

} // namespace

Bounds extentOf(const Scene& scene, const QList<Key>& keys) {
    Bounds shapes;
    Bounds origins;
    int measured = 0;
    const auto include = [&](const Node& node, const glm::dmat4& matrix) {
        const Mesh* mesh = meshOf(node.kind);
        if (!mesh) {
            origins.include(glm::dvec3(matrix[3]));
        } else if (++measured > maxMeasuredShapes) {
            shapes.include(mesh->bounds.transformed(matrix));
        } else {
            for (const Vertex& vertex : mesh->vertices) {
                shapes.include(glm::dvec3(matrix * glm::dvec4(vertex.position, 1)));
            }
        }
        return true;
    };
    for (Key key : topmost(scene, keys)) {
        if (key != environmentKey) {
            include(*scene.find(key), worldMatrix(scene, key));
            walk(scene, key, include);
        }
    }
    return shapes.isEmpty() ? origins : shapes;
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
        if (const Mesh* mesh = meshOf(node.kind); mesh && isVisible) {
            extent.include(mesh->bounds.transformed(matrix));
        }
        return isVisible;
    });
    return extent;
}

} // namespace diorama
