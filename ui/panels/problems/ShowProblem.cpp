#include "ui/panels/problems/ShowProblem.h"

#include "core/base/Text.h"

#include "core/problems/ProblemList.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

namespace diorama {
namespace {

QList<Key> objectsToShow(const ProblemList& list, const Problem& problem) {
    if (problem.cause == Problem::Cause::MissingResource || problem.cause == Problem::Cause::Nesting) {
        const QList<Key> affected = problem.ofResource().affected(list.stored);
        return affected.isEmpty() ? QList{problem.key} : affected;
    }
    return problem.objects.isEmpty() ? QList{problem.key} : problem.objects;
}

/// Returns whether the node, which lies in a definition, can then be selected.
bool openPrefabAround(Workspace& workspace, Key key) {
    if (workspace.shown().contains(key) && isInReach(workspace.previews(), key)) {
        return true;
    }
    workspace.previews().open({});
    const Key prefab = prefabAround(workspace.evaluated().stored(), key);
    if (const QList<Key> instances = workspace.shown().instancesOf(prefab); !instances.isEmpty()) {
        openPrefabAt(workspace, instances.first());
    }
    return workspace.shown().contains(key);
}

} // namespace

void showProblem(Workspace& workspace, const ProblemList& list, const Problem& problem) {
    QList<Key> keys = objectsToShow(list, problem);
    const auto isInScene = [&](Key key) { return list.shown.contains(key); };
    const Node* prefab = list.stored.find(prefabAround(list.stored, keys.first()));
    if (!prefab || std::ranges::any_of(keys, isInScene)) {
        workspace.previews().open({});
    } else if (!openPrefabAround(workspace, keys.first())) {
        workspace.selection().set({prefab->key});
        workspace.notices().post(
            {Text::tr("Place an instance of “%1” to get at what is in it.").arg(displayName(*prefab))});
        return;
    }
    const Scene& shown = workspace.shown();
    if (const Key part = partKey(problem.key, problem.part); part != problem.key && shown.contains(part)) {
        keys = {part};
    }
    keys.removeIf([&](Key key) { return !shown.contains(key) || key == environmentKey; });
    for (Key& key : keys) {
        key = shown.find(key, Kind::Stroke) ? shown.find(key)->parent : key;
    }
    workspace.selection().set(keys);
    if (!workspace.selection().isEmpty()) {
        workspace.actions().find("view.frameSelection")->trigger();
    }
}

} // namespace diorama
