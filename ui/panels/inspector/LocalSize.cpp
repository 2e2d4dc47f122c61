#include "ui/panels/inspector/LocalSize.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/geometry/Mesh.h"

namespace diorama {
namespace {

void includeShapes(Bounds& bounds, const Scene& scene, const Node& node, const glm::dmat4& matrix,
                   qsizetype& budget) {
    bounds.include(boundsOf(node).transformed(matrix));
    const qsizetype children = scene.childCount(node.key);
    budget -= children;
    if (children > 0 && budget >= 0) {
        for (Key key : scene.children(node.key)) {
            const Node& child = *scene.find(key);
            includeShapes(bounds, scene, child, matrix * child.transform.matrix(), budget);
        }
    }
}

} // namespace

glm::dvec3 unscaledSize(const Scene& scene, const Node& node, qsizetype& budget) {
    Bounds bounds;
    includeShapes(bounds, scene, node, glm::dmat4(1), --budget);
    if (bounds.isEmpty()) {
        return glm::dvec3(0);
    }
    const glm::dmat3 axes(worldMatrix(scene, node.parent) *
                          Transform{.rotation = node.transform.rotation}.matrix());
    return bounds.size() * glm::dvec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
}

} // namespace diorama
