#include "ui/workspace/MoveSelection.h"

#include "core/authoring/Clone.h"
#include "core/authoring/Grid.h"
#include "core/authoring/Moving.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

void moveSelection(Workspace& workspace, Motion motion, bool duplicates, std::optional<bool> snaps) {
    const QList<Key> keys = selectionToMove(workspace);
    if (keys.isEmpty()) {
        return;
    }
    const Scene& scene = workspace.shown();
    const Settings& settings = workspace.view().settings();
    motion = about(settings.usesOwnOrigins ? Pivot::OwnOrigins : Pivot::Centre, scene, keys, motion);
    if (snaps.value_or(settings.snapsToSteps)) {
        motion = keptOnGrid(scene, keys, motion, settings.moveStep);
    }
    if (duplicates) {
        workspace.submit(placing(scene, duplicating(scene, keys, workspace.shared().freshKeys()), motion));
    } else {
        workspace.submit(placing(scene, keys, motion));
    }
}

} // namespace diorama
