#include "ui/commands/ObjectCommands.h"

#include "core/authoring/Clone.h"
#include "core/authoring/Flags.h"
#include "core/authoring/Grouping.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/SceneActions.h"
#include "ui/commands/prefabs/PrefabCommands.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/People.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

void setOnSelection(Workspace& workspace, Field field, bool isOn) {
    workspace.submit(Set{selectedTops(workspace), field, isOn});
    workspace.selection().clear();
}

/// While a prefab is opened, just its nodes and those that they hang from.
Scene sceneInReach(const Workspace& workspace) {
    const Scene& shown = workspace.shown();
    const Key opened = openedInstance(workspace.previews());
    if (opened == noKey) {
        return shown;
    }
    Scene reached;
    for (Key key = shown.find(opened)->parent; key != noKey; key = shown.find(key)->parent) {
        reached.put(shown.shared(key));
    }
    for (Key key : withDescendants(shown, {opened})) {
        reached.put(shown.shared(key));
    }
    return reached;
}

void setOnAll(Workspace& workspace, Field field, bool isOn) {
    if (const std::optional<Edit> edit = settingOnAll(sceneInReach(workspace), field, isOn)) {
        workspace.submit(*edit);
    }
}

void hideOthers(Workspace& workspace) {
    if (const std::optional<Edit> edit = hidingOthers(sceneInReach(workspace), selectedTops(workspace))) {
        workspace.submit(*edit);
    }
}

void duplicateSelection(Workspace& workspace) {
    workspace.submit(duplicating(workspace.shown(), selectedTops(workspace), workspace.shared().freshKeys()));
}

void groupSelection(Workspace& workspace) {
    if (const QList<Key> keys = selectedTops(workspace); !keys.isEmpty()) {
        workspace.submit(
            grouping(workspace.shown(), keys, {workspace.shared().freshKeys().next()}, meshesOf(workspace)));
    }
}

void ungroupSelection(Workspace& workspace) {
    // A copy, since others go on editing while the question is open.
    const Scene scene = workspace.shown();
    const QList<Key> groups = groupsAmong(scene, workspace.selection().keys());
    if (groups.isEmpty() && !instancesAmong(scene, workspace.selection().keys()).isEmpty()) {
        workspace.notices().post(
            {Text::tr("An instance is no group. Unpack it first, which parts it from its prefab."),
             Text::tr("Unpack"), [&workspace] { unpackSelection(workspace, Unpacking::OneLevel); }});
        return;
    }
    if (groups.isEmpty()) {
        workspace.notices().post({Text::tr("No group is selected.")});
        return;
    }
    if (const qsizetype used = groupsUsedByGame(scene, groups).size();
        used > 0 && !(workspace.people().allowsEditing() &&
                      workspace.notices().confirm(ungroupingWarning(used), Text::tr("Ungroup")))) {
        return;
    }
    QList<Key> freed;
    for (Key group : groups) {
        freed.append(scene.children(group));
    }
    // Asked first, as the groups leave the isolation when they go.
    const bool wasIsolated = !workspace.view().isolation().isEmpty();
    if (workspace.submit(ungrouping(workspace.shown(), groups)).isNull()) {
        return;
    }
    if (wasIsolated) {
        workspace.view().setIsolation(workspace.view().isolation() + QSet(freed.begin(), freed.end()));
    }
    workspace.selection().set(freed);
}

} // namespace

void reparent(Workspace& workspace, const QList<Key>& keys, Key parent, Key before) {
    workspace.submit(reparenting(workspace.shown(), keys, parent, before));
}

void addObjectActions(Workspace& workspace) {
    const MenuGroup editing{Menu::Edit, 30};
    const MenuGroup structure{Menu::Object, 10};
    const MenuGroup guarding{Menu::Object, 50};
    addSelectionAction(workspace, {"edit.duplicate", Text::tr("Duplicate"), editing, "Ctrl+D", "duplicate",
                                   repeatable(workspace, [&] { duplicateSelection(workspace); })});
    addSelectionAction(workspace, {"edit.delete", Text::tr("Delete"), editing, "Del; Backspace", "delete",
                                   [&] { workspace.submit(Delete{selectedTops(workspace)}); }});
    addSelectionAction(workspace, {"object.group", Text::tr("Group"), structure, "Ctrl+G", "group",
                                   [&] { groupSelection(workspace); }});
    addSelectionAction(workspace, {"object.ungroup", Text::tr("Ungroup"), structure, "Ctrl+Shift+G",
                                   "ungroup", [&] { ungroupSelection(workspace); }});
    addSelectionAction(workspace, {"object.hide", Text::tr("Hide"), guarding, "H", "hidden",
                                   [&] { setOnSelection(workspace, Field::Visible, false); }});
    addSelectionAction(workspace, {"object.hideOthers", Text::tr("Hide Others"), guarding, "", "",
                                   [&] { hideOthers(workspace); }});
    workspace.actions().add({"object.showAll", Text::tr("Show All"), guarding, "Shift+H", "visible",
                             [&] { setOnAll(workspace, Field::Visible, true); }});
    addSelectionAction(workspace, {"object.lock", Text::tr("Lock"), guarding, "L", "locked",
                                   [&] { setOnSelection(workspace, Field::Locked, true); }});
    workspace.actions().add({"object.unlockAll", Text::tr("Unlock All"), guarding, "Shift+L", "unlocked",
                             [&] { setOnAll(workspace, Field::Locked, false); }});
}

} // namespace diorama
