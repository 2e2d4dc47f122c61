#include "core/evaluate/WorldTransform.h"

namespace diorama {
namespace {

void walkFrom(const Scene& scene, Key parent, const glm::dmat4& parentMatrix,
              const std::function<bool(const Node&, const glm::dmat4&)>& visit) {
    for (Key key : scene.drawnChildren(parent)) {
        const Node& node = *scene.find(key);
        const glm::dmat4 matrix = parentMatrix * node.transform.matrix();
        if (visit(node, matrix)) {
            walkFrom(scene, key, matrix, visit);
        }
    }
}

} // namespace

glm::dmat4 worldMatrix(const Scene& scene, Key key) {
    glm::dmat4 matrix(1);
    for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
        matrix = node->transform.matrix() * matrix;
    }
    return matrix;
}

void walk(const Scene& scene, Key parent, const std::function<bool(const Node&, const glm::dmat4&)>& visit) {
    walkFrom(scene, parent, worldMatrix(scene, parent), visit);
}

} // namespace diorama
