#include "ui/commands/ObjectCommands.h"

#include "core/base/Text.h"
#include "core/edit/Authoring.h"
#include "core/edit/Changes.h"
#include "core/edit/Names.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Extent.h"
#include "ui/workspace/Motion.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// A Batch whose later parts are worked out from what the earlier ones did.
struct BatchInMaking {
    Scene scene;
    Batch batch;
    QList<Key> distorted;

    void add(Edit edit) {
        Transaction transaction(scene);
        if (!change(transaction, {}, edit)) {
            transaction.commit();
        }
        batch.edits.append(std::move(edit));
    }

    void reparent(const QList<Key>& keys, Key parent, Key before = noKey) {
        Reparenting result = reparenting(scene, keys, parent, before);
        distorted.append(result.distorted);
        add(std::move(result.edit));
    }
};

Key sharedAncestor(const Scene& scene, const QList<Key>& keys) {
    Key ancestor = scene.find(keys.first())->parent;
    for (Key key : keys) {
        while (ancestor != noKey && !isWithin(scene, key, ancestor)) {
            ancestor = scene.find(ancestor)->parent;
        }
    }
    return ancestor;
}

void setOnSelection(Workspace& workspace, Field field, bool isOn) {
    workspace.submit(Set{selectedTops(workspace), field, isOn});
    workspace.selection().clear();
}

void setOnAll(Workspace& workspace, Field field, bool isOn) {
    QList<Key> keys;
    for (const NodeRef& node : workspace.draft().scene.nodes()) {
        if (node->get<bool>(field) != isOn) {
            keys.append(node->key);
        }
    }
    if (!keys.isEmpty()) {
        workspace.submit(Set{keys, field, isOn});
    }
}

} // namespace

void reparent(Workspace& workspace, const QList<Key>& keys, Key parent, Key before) {
    Reparenting result = reparenting(workspace.draft().scene, keys, parent, before);
    workspace.submit(std::move(result.edit));
    reportDistortion(workspace, result.distorted);
}

void duplicateSelection(Workspace& workspace) {
    workspace.submit(
        duplicating(workspace.draft().scene, selectedTops(workspace), workspace.shared().freshKeys()));
}

void groupSelection(Workspace& workspace) {
    QList<Key> keys = selectedTops(workspace);
    if (keys.isEmpty()) {
        return;
    }
    BatchInMaking making{workspace.draft().scene, {.verb = Verb::Group}};
    const Scene& scene = making.scene;
    std::ranges::stable_sort(keys, {}, [&](Key key) { return scene.find(key)->order; });
    const Node& first = *scene.find(keys.first());
    Node group{.key = workspace.shared().freshKeys().next(),
               .name = Names(scene).claim(labelOf(Kind::Group)),
               .parent = sharedAncestor(scene, keys)};
    group.order = first.parent == group.parent ? first.order : orderAtEnd(scene, group.parent);

    // Its origin is under the middle of what it holds, so that it turns on the spot and grows upwards.
    const Bounds extent = extentOf(workspace, keys);
    const glm::vec3 base = glm::inverse(worldMatrix(scene, group.parent)) *
                           glm::dvec4(extent.center().x, extent.min.y, extent.center().z, 1);
    if (check(Field::Position, base)) {
        group.transform.position = base;
    }
    making.add(Add{{share(group)}});
    making.reparent(keys, group.key);
    workspace.submit(std::move(making.batch));
    reportDistortion(workspace, making.distorted);
}

void ungroupSelection(Workspace& workspace) {
    BatchInMaking making{workspace.draft().scene, {.verb = Verb::Ungroup}};
    QList<Key> freed;
    for (Key key : selectedTops(workspace)) {
        const NodeRef group = making.scene.shared(key);
        if (group->kind == Kind::Group) {
            const QList<Key> children = making.scene.children(key);
            freed.append(children);
            making.reparent(children, group->parent, key);
            // Unlike a Delete, this spares a child that someone else has put into the group meanwhile.
            making.add(Amend{{{group, nullptr}}});
        }
    }
    if (making.batch.edits.isEmpty()) {
        workspace.notices().post({Text::tr("No group is selected.")});
        return;
    }
    // Asked first, as the groups leave the isolation when they go.
    const bool wasIsolated = !workspace.view().isolation().isEmpty();
    if (workspace.submit(std::move(making.batch)).isNull()) {
        return;
    }
    if (wasIsolated) {
        workspace.view().setIsolation(workspace.view().isolation() + QSet(freed.begin(), freed.end()));
    }
    workspace.selection().set(freed);
    reportDistortion(workspace, making.distorted);
}

void addObjectActions(Workspace& workspace) {
    const MenuGroup editing{Menu::Edit, 30};
    const MenuGroup grouping{Menu::Object, 10};
    const MenuGroup guarding{Menu::Object, 50};
    addSelectionAction(workspace, {"edit.duplicate", Text::tr("Duplicate"), editing, "Ctrl+D", "duplicate",
                                   repeatable(workspace, [&] { duplicateSelection(workspace); })});
    addSelectionAction(workspace, {"edit.delete", Text::tr("Delete"), editing, "Del; Backspace", "delete",
                                   [&] { workspace.submit(Delete{selectedTops(workspace)}); }});
    addSelectionAction(workspace, {"object.group", Text::tr("Group"), grouping, "Ctrl+G", "group",
                                   [&] { groupSelection(workspace); }});
    addSelectionAction(workspace, {"object.ungroup", Text::tr("Ungroup"), grouping, "Ctrl+Shift+G", "ungroup",
                                   [&] { ungroupSelection(workspace); }});
    addSelectionAction(workspace, {"object.hide", Text::tr("Hide"), guarding, "H", "hidden",
                                   [&] { setOnSelection(workspace, Field::Visible, false); }});
    workspace.actions().add({"object.showAll", Text::tr("Show All"), guarding, "Shift+H", "visible",
                             [&] { setOnAll(workspace, Field::Visible, true); }});
    addSelectionAction(workspace, {"object.lock", Text::tr("Lock"), guarding, "L", "locked",
                                   [&] { setOnSelection(workspace, Field::Locked, true); }});
    workspace.actions().add({"object.unlockAll", Text::tr("Unlock All"), guarding, "Shift+L", "unlocked",
                             [&] { setOnAll(workspace, Field::Locked, false); }});
}

} // namespace diorama
