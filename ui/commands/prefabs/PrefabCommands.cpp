#include "ui/commands/prefabs/PrefabCommands.h"

#include "core/authoring/DeletingResources.h"
#include "core/authoring/prefabs/FindCopies.h"
#include "core/authoring/prefabs/LinkCopies.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/authoring/prefabs/Specimen.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

KeySource& freshKeysOf(Workspace& workspace) {
    return workspace.shared().freshKeys();
}

/// Selects what the Edit makes, along with what it leaves of the selection.
bool submitAndKeepSelected(Workspace& workspace, Result<Edit> edit) {
    QList<Key> kept = workspace.selection().keys();
    if (workspace.submitOrTell(std::move(edit)).isNull()) {
        return false;
    }
    kept.removeIf([&](Key key) { return !workspace.shown().contains(key); });
    workspace.selection().set(kept + workspace.selection().keys());
    return true;
}

QList<ListedOverride> selectedOverrides(const Workspace& workspace) {
    QList<ListedOverride> all;
    QSet<std::pair<Key, QString>> known;
    for (Key key : workspace.selection().keys()) {
        for (const ListedOverride& listed : overridesAt(workspace.evaluated(), key)) {
            if (const std::pair name(listed.instance, listed.override.name()); !known.contains(name)) {
                known.insert(name);
                all.append(listed);
            }
        }
    }
    return all;
}

/// One that can be seen and changed comes before any other.
Key handiestInstance(const Workspace& workspace, Key prefab) {
    const Scene& shown = workspace.shown();
    const glm::dvec3 target = workspace.view().camera().viewpoint().target;
    std::optional<std::tuple<bool, double, Key>> best;
    for (Key key : shown.instancesOf(prefab)) {
        const std::tuple rank(!isShown(shown, key) || isLocked(shown, key),
                              glm::distance(glm::dvec3(worldMatrix(shown, key)[3]), target), key);
        best = std::min(best.value_or(rank), rank);
    }
    return best ? std::get<Key>(*best) : noKey;
}

} // namespace

void makePrefab(Workspace& workspace, const std::optional<QString>& name) {
    const Result<MadePrefab> made = makingPrefab(workspace.evaluated(), selectedTops(workspace), {name},
                                                 meshesOf(workspace), freshKeysOf(workspace));
    if (!made) {
        workspace.submitOrTell(failure(made.error()));
    } else if (!workspace.submit(Authored{made->edit, made->distorted}).isNull()) {
        workspace.selection().set({made->instance});
    }
}

void unpackSelection(Workspace& workspace, Unpacking depth) {
    submitAndKeepSelected(workspace, unpacking(workspace.evaluated(), workspace.selection().keys(), depth,
                                               freshKeysOf(workspace)));
}

void makeSelectionUnique(Workspace& workspace) {
    const bool isDone = submitAndKeepSelected(
        workspace, makingUnique(workspace.evaluated(), workspace.selection().keys(), freshKeysOf(workspace)));
    // Nothing looks different afterwards.
    if (const QList<Key> prefabs = selectedPrefabs(workspace); isDone && prefabs.size() == 1) {
        workspace.notices().post({Text::tr("The selection now has a prefab of its own, “%1”.")
                                      .arg(displayName(*workspace.shown().find(prefabs.first())))});
    }
}

void replaceSelectionWith(Workspace& workspace, Key prefab) {
    submitAndKeepSelected(workspace, replacingWithPrefab(workspace.evaluated(), selectedTops(workspace),
                                                         prefab, freshKeysOf(workspace)));
}

void linkCopies(Workspace& workspace) {
    QList<Key> keys = selectedTops(workspace);
    if (keys.size() == 1) {
        keys += copiesOf(workspace.shown(), keys.first(), openedInstance(workspace.previews()));
    }
    if (keys.size() == 1) {
        workspace.notices().post(
            {Text::tr("No copies of “%1” were found. Select them with it, and try again.")
                 .arg(displayName(*workspace.shown().find(keys.first())))});
        return;
    }
    const Result<LinkedCopies> linked =
        linkingCopies(workspace.evaluated(), keys, {}, meshesOf(workspace), freshKeysOf(workspace));
    if (workspace.submitOrTell(linked.map([](const LinkedCopies& each) { return each.edit; })).isNull()) {
        return;
    }
    workspace.selection().set(linked->instances);
    const QString done = Text::tr("%Ln object(s) are now instances.", nullptr, int(linked->instances.size()));
    workspace.notices().post({linked->unlike.isEmpty() ? done : done + u' ' + linked->notice()});
}

void revertSelection(Workspace& workspace) {
    if (const QList<ListedOverride> overrides = selectedOverrides(workspace); overrides.isEmpty()) {
        workspace.notices().post({Text::tr("The selection has no overrides.")});
    } else {
        workspace.submit(reverting(overrides));
    }
}

void applySelection(Workspace& workspace) {
    const Evaluator draft = workspace.evaluated();
    QList<Key> children;
    QList<Key> selected;
    for (Key key : workspace.selection().keys()) {
        const Node* node = draft.shown().find(key);
        const QList<Key> added = childrenAddedTo(draft, key);
        const Node* adopter = node && added.isEmpty() && !node->has(Field::Overrides)
                                  ? adopterOf(draft.shown(), *node)
                                  : nullptr;
        children += adopter ? QList{key} : added;
        selected.append(adopter ? adopter->key : key);
    }
    QList<ListedOverride> overrides = selectedOverrides(workspace);
    overrides.removeIf([](const ListedOverride& listed) { return !listed.original; });
    if (children.isEmpty() && overrides.isEmpty()) {
        workspace.notices().post({Text::tr("The selection has nothing that could go into its prefab.")});
        return;
    }
    const Batch both{{applyingChildren(draft, children, freshKeysOf(workspace)), applying(draft, overrides)},
                     Verb::ApplyOverride};
    if (!workspace.submit(both).isNull()) {
        workspace.selection().set(selected);
    }
}

QList<Key> selectedPrefabs(const Workspace& workspace) {
    const Scene& shown = workspace.shown();
    QList<Key> prefabs;
    for (Key key : workspace.selection().keys()) {
        const Node* instance = nearestInstance(shown, key);
        const Key prefab = instance ? instance->get<Key>(Field::Prefab) : key;
        if (shown.find(prefab, Kind::Prefab) && !prefabs.contains(prefab)) {
            prefabs.append(prefab);
        }
    }
    return prefabs;
}

void selectInstances(Workspace& workspace, const QList<Key>& prefabs) {
    workspace.previews().open({});
    QList<Key> instances;
    for (Key prefab : prefabs) {
        instances += workspace.shown().usersOf(prefab);
    }
    instances.removeIf([&](Key key) { return workspace.shown().find(key, Kind::Type) != nullptr; });
    if (instances.isEmpty()) {
        workspace.notices().post({Text::tr("The scene has no instance of that prefab.")});
    } else {
        workspace.selection().set(instances);
    }
}

void editPrefab(Workspace& workspace, Key prefab) {
    workspace.previews().open({});
    if (instanceCount(workspace, prefab) == 0) {
        placePrefab(workspace, prefab);
        if (instanceCount(workspace, prefab) == 0) {
            return;
        }
        workspace.notices().post({Text::tr("“%1” had no instance, so one was placed for you to edit it in.")
                                      .arg(displayName(*workspace.shown().find(prefab)))});
    }
    const Key instance = handiestInstance(workspace, prefab);
    workspace.view().camera().frame(extentOf(workspace, {instance}));
    openPrefabAt(workspace, instance);
}

void editSelectedPrefab(Workspace& workspace) {
    const Key active = workspace.selection().active();
    if (nearestInstance(workspace.shown(), active)) {
        openPrefabAt(workspace, active);
    } else if (const QList<Key> prefabs = selectedPrefabs(workspace); !prefabs.isEmpty()) {
        editPrefab(workspace, prefabs.last());
    }
}

void placePrefab(Workspace& workspace, Key prefab) {
    if (!workspace.shown().find(prefab, Kind::Prefab)) {
        return;
    }
    Node instance = newInstance(workspace.shown(), prefab, freshKeysOf(workspace).next());
    instance.transform.position =
        landingOffset(workspace, extentOfPrefab(workspace.evaluated().stored(), prefab));
    workspace.submit(Add{{share(std::move(instance))}});
}

void renamePrefab(Workspace& workspace, Key prefab, const QString& name) {
    const Scene& stored = workspace.evaluated().stored();
    Set renaming{{prefab}, Field::Name, name};
    if (const Node* old = stored.find(prefab);
        old && stored.userCount(prefab) == 1 && stored.find(stored.firstUserOf(prefab))->name == old->name) {
        renaming.keys.append(stored.firstUserOf(prefab));
    }
    workspace.submit(renaming);
}

void removeUnusedPrefabs(Workspace& workspace) {
    const QList<Key> unused = unusedResources(workspace.evaluated().stored(), Kind::Prefab);
    if (unused.isEmpty()) {
        workspace.notices().post({Text::tr("Every prefab is in use.")});
    } else if (!workspace.submit(DeleteUnused{unused}).isNull()) {
        workspace.notices().post({Text::tr("Removed %Ln unused prefab(s).", nullptr, int(unused.size()))});
    }
}

} // namespace diorama
