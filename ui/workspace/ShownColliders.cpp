#include "ui/workspace/ShownColliders.h"

#include "core/evaluate/WorldTransform.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

Collision ShownColliders::collisionOf(Key shape) const {
    const Scene& scene = m_workspace.previews().scene();
    return collisionOfSurface(scene, *scene.find(shape));
}

std::optional<PlacedCollider> ShownColliders::of(Key shape) {
    const Collision collision = collisionOf(shape);
    if (collision == Collision::None) {
        return std::nullopt;
    }
    const Scene& scene = m_workspace.previews().scene();
    const Node& node = *scene.find(shape);
    return m_colliders.of(node, collision,
                          placedMesh(node, worldMatrix(scene, shape), m_workspace.assets().meshOf(node)));
}

std::vector<PlacedMesh> ShownColliders::piecesIn(const Bounds& box) {
    std::vector<PlacedMesh> pieces;
    for (const RayCastIndex::Entry& entry : m_workspace.picker().shapesIn(box)) {
        if (const std::optional<PlacedCollider> placed = of(entry.key)) {
            for (const auto& piece : placed->collider->pieces()) {
                pieces.push_back({piece, placed->matrix});
            }
        }
    }
    return pieces;
}

bool ShownColliders::isEmpty() const {
    return std::ranges::all_of(
        m_workspace.picker().shapesWhere([](const Bounds&) { return true; }),
        [&](const RayCastIndex::Entry& entry) { return collisionOf(entry.key) == Collision::None; });
}

} // namespace diorama
