// Commands that select by rule. Like a click, they pass over what is locked, hidden or outside the isolation.
#include "core/base/Text.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <set>

namespace diorama {
namespace {

QList<Key> allWholes(Workspace& workspace) {
    const auto scope = workspace.selection().scope();
    return scope ? *scope : workspace.picker().wholesOf(workspace.picker().pickable());
}

void invertSelection(Workspace& workspace) {
    QList<Key> keys = allWholes(workspace);
    keys.removeIf([&](Key key) { return workspace.selection().contains(key); });
    workspace.selection().set(keys);
}

using Likeness = std::tuple<Kind, QString, QString, AssetName, Key>;

/// A model is of one kind with its copies, and not with every other model. So is an instance with its
/// prefab's.
Likeness likenessOf(const Node& node) {
    return {node.kind, node.get<QString>(Field::Source), node.get<QString>(Field::SourceId),
            node.get<MeshRef>(Field::Mesh).name, node.get<Key>(Field::Prefab)};
}

void selectSameKind(Workspace& workspace) {
    const Scene& scene = workspace.previews().scene();
    std::set<Likeness> kinds;
    for (Key key : workspace.selection().keys()) {
        if (const Node* node = scene.find(key)) {
            kinds.insert(likenessOf(*node));
        }
    }
    QList<Key> keys = workspace.picker().pickable();
    keys.append(workspace.picker().wholesOf(keys));
    keys.removeIf([&](Key key) { return !kinds.contains(likenessOf(*scene.find(key))); });
    workspace.selection().add(keys);
}

/// A node that has no such relatives stays selected.
void selectRelatives(Workspace& workspace, QList<Key> (*relativesOf)(const Scene&, const Node&)) {
    const Scene& scene = workspace.previews().scene();
    QList<Key> keys;
    for (Key key : workspace.selection().keys()) {
        const Node* node = scene.find(key);
        QList<Key> relatives = node ? relativesOf(scene, *node) : QList<Key>();
        relatives.removeIf([&](Key each) { return !isInReach(workspace.previews(), each); });
        keys.append(relatives.isEmpty() ? QList{key} : relatives);
    }
    workspace.selection().set(keys);
}

QList<Key> parentAsList(const Scene& /*scene*/, const Node& node) {
    return node.parent == noKey ? QList<Key>() : QList{node.parent};
}

QList<Key> childrenAsList(const Scene& scene, const Node& node) {
    return objectsAmong(scene, scene.children(node.key));
}

} // namespace

void addSelectActions(Workspace& workspace) {
    const MenuGroup whole{Menu::Select, 10};
    const MenuGroup related{Menu::Select, 20};
    workspace.actions().add({"select.all", Text::tr("Select All"), whole, "Ctrl+A; A", "",
                             [&] { workspace.selection().set(allWholes(workspace)); }});
    addSelectionAction(workspace, {"select.none", Text::tr("Select None"), whole, "Ctrl+Shift+A", "",
                                   [&] { workspace.selection().clear(); }});
    workspace.actions().add({"select.invert", Text::tr("Invert Selection"), whole, "Ctrl+I", "",
                             [&] { invertSelection(workspace); }});
    addSelectionAction(workspace, {"select.sameKind", Text::tr("Select Same Kind"), related, "Shift+G", "",
                                   [&] { selectSameKind(workspace); }});
    addSelectionAction(workspace, {"select.parent", Text::tr("Select Parent"), related, "[", "",
                                   [&] { selectRelatives(workspace, parentAsList); }});
    addSelectionAction(workspace, {"select.children", Text::tr("Select Children"), related, "]", "",
                                   [&] { selectRelatives(workspace, childrenAsList); }});
}

} // namespace diorama
