#include "ui/window/start/Templates.h"

#include "core/base/Text.h"
#include "core/store/SceneFile.h"

namespace diorama {

Result<Destination> SceneTemplate::destination() const {
    return readSceneFile(file).map(
        [](const Scene& scene) { return Destination{.seed = Model::startingFrom(scene)}; });
}

QList<SceneTemplate> sceneTemplates() {
    return {
        {"island", Text::tr("Lighthouse Island"), Text::tr("A small scene of shapes, prefabs and materials"),
         ":/example.diorama"},
        {"building", Text::tr("Block-Out Building"), Text::tr("Rooms, stairs and doors to walk through"),
         ":/examples/building.diorama"},
        {"valley", Text::tr("Valley"), Text::tr("Terrain with a road, a fence and a wood"),
         ":/examples/valley.diorama"},
        {"dungeon", Text::tr("Dungeon"), Text::tr("A playable level with enemies and a trigger"),
         ":/examples/dungeon.diorama"},
        {"classroom", Text::tr("Classroom"), Text::tr("A village with a plot for each pupil"),
         ":/examples/classroom.diorama"},
    };
}

} // namespace diorama
