#include "ui/commands/land/NewTerrain.h"

#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// Before any stroke.
Bounds boxOfTerrain(const Node& terrain) {
    const glm::dvec2 half = terrain.get<glm::vec2>(Field::Extent) / 2.0F;
    return {{-half.x, 0, -half.y}, {half.x, terrain.get<float>(Field::Relief), half.y}};
}

} // namespace

Node placedTerrain(const Workspace& workspace, Node terrain) {
    const Scene& scene = workspace.shown();
    terrain.name = Names(scene).claim(labelOf(Kind::Terrain));
    terrain.order = orderAtEnd(scene, noKey);
    std::optional<glm::dvec3> edge;
    for (Key key : workspace.evaluated().land().keys()) {
        if (const Node* other = scene.find(key, Kind::Terrain)) {
            const glm::dmat4 world = worldMatrix(scene, key);
            const double reach = boxOfTerrain(*other).transformed(world).max.x;
            edge = edge && edge->x >= reach ? *edge : glm::dvec3(reach, world[3].y, world[3].z);
        }
    }
    terrain.transform.position = edge ? *edge + glm::dvec3(boxOfTerrain(terrain).max.x, 0, 0) : glm::dvec3(0);
    return terrain;
}

void frameTerrain(Workspace& workspace, const Node& placed) {
    workspace.view().camera().frame(boxOfTerrain(placed).transformed(placed.transform.matrix()));
}

} // namespace diorama
