#include "core/formats/Summary.h"

#include "core/evaluate/solids/Cuts.h"

namespace diorama {

Summary summarize(Package& package) {
    Summary summary{.nodes = package.scene.size() - package.scene.resources().size()};
    for (const NodeRef& node : package.scene.nodes()) {
        summary.nodes -=
            node->kind == Kind::Stroke || (node->kind == Kind::Terrain && isGenerated(node->key)) ? 1 : 0;
    }
    // Copies that differ only in position, as most do, have their vertices measured once.
    QHash<std::pair<const StoredMesh*, QByteArray>, Bounds> measured;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        // A terrain's triangles are in its chunks, and a path may have none.
        const bool isEmptyLand = isLand(node.kind) && !package.mesh(node);
        summary.meshNodes += hasSurface(node.kind) && !isCut(node) && !isEmptyLand ? 1 : 0;
        summary.lights += isLight(node.kind) ? 1 : 0;
        summary.cameras += node.kind == Kind::Camera ? 1 : 0;
        if (const StoredMesh* mesh = package.mesh(node)) {
            const glm::dmat3 axes(world);
            Bounds& bounds = measured[{mesh, QByteArray(reinterpret_cast<const char*>(&axes), sizeof(axes))}];
            if (bounds.isEmpty()) {
                bounds = mesh->bounds(glm::dmat4(axes));
            }
            const glm::dvec3 position(world[3]);
            summary.bounds.include({bounds.min + position, bounds.max + position});
            summary.triangles += mesh->triangleCount();
        }
    });
    return summary;
}

} // namespace diorama
