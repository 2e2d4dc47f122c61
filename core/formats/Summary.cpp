#include "core/formats/Summary.h"

namespace diorama {

Summary summarize(Package& package) {
    Summary summary{.nodes = package.scene.size()};
    // Copies that differ only in position, as most do, have their vertices measured once.
    QHash<std::pair<const StoredMesh*, QByteArray>, Bounds> measured;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        summary.meshNodes += hasSurface(node.kind) ? 1 : 0;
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
