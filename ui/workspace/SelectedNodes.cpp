#include "ui/workspace/SelectedNodes.h"

#include "core/authoring/Authored.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/Locks.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

QList<Key> selectedTops(const Workspace& workspace) {
    return objectsAmong(workspace.shown(), workspace.selection().keys());
}

QList<Key> movableSelection(const Workspace& workspace) {
    const Scene& scene = workspace.shown();
    QList<Key> keys = selectedTops(workspace);
    keys.removeIf([&](Key key) { return isLocked(scene, key); });
    return keys;
}

QList<Key> selectionToMove(Workspace& workspace) {
    const Scene& scene = workspace.shown();
    QList<Key> keys = selectedTops(workspace);
    const auto isHeld = [&](Key key) { return isLocked(scene, key); };
    if (const auto held = std::ranges::find_if(keys, isHeld); held != keys.end()) {
        workspace.notices().post({lockNotice(scene, *held)});
        keys.removeIf(isHeld);
    }
    return keys;
}

} // namespace diorama
