#include "ui/commands/prefabs/PrefabActions.h"

#include "core/base/Text.h"
#include "ui/commands/prefabs/PrefabCommands.h"
#include "ui/commands/prefabs/PrefabDialogs.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Workspace.h"

#include <QMenu>

namespace diorama {
namespace {

/// Actions are asked at every move of the camera, so a larger selection is taken to have what they need. The
/// command then says if it has not.
constexpr qsizetype maxExaminedNodes = 50;

using NodeTest = bool (*)(const Scene&, const Node&);

std::function<bool()> whenAnySelected(const Workspace& workspace, NodeTest test) {
    return [&workspace, test] {
        const QList<Key>& keys = workspace.selection().keys();
        return keys.size() > maxExaminedNodes || std::ranges::any_of(keys, [&](Key key) {
                   const Node* node = workspace.shown().find(key);
                   return node && test(workspace.shown(), *node);
               });
    };
}

bool isOwnObject(const Scene& /*shown*/, const Node& node) {
    return !isResource(node.kind) && node.kind != Kind::Note && !isPart(node);
}

bool isReplaceable(const Scene& shown, const Node& node) {
    return shown.hasPrefabs() && !isResource(node.kind) && node.kind != Kind::Note;
}

bool isInstance(const Scene& /*shown*/, const Node& node) {
    return node.kind == Kind::Instance;
}

bool leadsToPrefab(const Scene& /*shown*/, const Node& node) {
    return node.kind == Kind::Instance || node.kind == Kind::Prefab || isPart(node);
}

bool mayHaveOverrides(const Scene& shown, const Node& node) {
    return instanceAround(shown, node).has(Field::Overrides);
}

bool mayBeApplied(const Scene& shown, const Node& node) {
    const Node* parent = shown.find(node.parent);
    return node.kind == Kind::Instance || (parent && leadsToPrefab(shown, *parent));
}

} // namespace

void addPrefabActions(Workspace& workspace, QWidget* window) {
    Actions& actions = workspace.actions();
    const MenuGroup group{Menu::Object, 11, labelOf(Kind::Prefab)};
    const auto when = [&](NodeTest test) { return whenAnySelected(workspace, test); };
    actions.add({"prefab.make", Text::tr("Make Prefab…"), group, "Ctrl+B", "prefab",
                 [&workspace, window] { askToMakePrefab(workspace, window); }, when(isOwnObject)});
    actions.add({"prefab.linkCopies", Text::tr("Turn Copies into Instances"), group, "Ctrl+L", "link",
                 [&] { linkCopies(workspace); }, when(isOwnObject)});
    actions.add({"prefab.edit", Text::tr("Edit Prefab"), group, "J", "open",
                 [&] { editSelectedPrefab(workspace); }, when(leadsToPrefab)});
    actions.add({"prefab.close", Text::tr("Stop Editing Prefab"), group, "Shift+J", "check",
                 [&] { closePrefab(workspace); }, [&] { return !workspace.previews().opened().isEmpty(); }});
    actions.add({"prefab.selectInstances", Text::tr("Select Instances"), group, "Shift+I", "select",
                 [&] { selectInstances(workspace, selectedPrefabs(workspace)); }, when(leadsToPrefab)});
    actions.add({"prefab.revert", Text::tr("Revert Overrides"), group, "", "reset",
                 [&] { revertSelection(workspace); }, when(mayHaveOverrides)});
    actions.add({"prefab.apply", Text::tr("Apply to Prefab"), group, "", "apply",
                 [&] { applySelection(workspace); }, when(mayBeApplied)});
    actions.add({"prefab.makeUnique", Text::tr("Make Unique"), group, "Ctrl+U", "duplicate",
                 [&] { makeSelectionUnique(workspace); }, when(isInstance)});
    actions.add({"prefab.replace", Text::tr("Replace With Prefab…"), group, "Ctrl+Shift+R", "",
                 [&workspace, window] { askToReplaceWithPrefab(workspace, window); }, when(isReplaceable)});
    actions.add({"prefab.unpack", Text::tr("Unpack"), group, "Ctrl+Shift+B", "ungroup",
                 [&] { unpackSelection(workspace, Unpacking::OneLevel); }, when(isInstance)});
    actions.add({"prefab.unpackCompletely", Text::tr("Unpack Completely"), group, "", "",
                 [&] { unpackSelection(workspace, Unpacking::Completely); }, when(isInstance)});
}

void addPrefabItems(QMenu& menu, const Actions& actions) {
    QAction* edit = actions.find("prefab.edit");
    if (!edit) {
        return;
    }
    QAction* likeliest = edit->isEnabled() ? edit : actions.find("prefab.make");
    menu.addAction(likeliest);
    QMenu* rest = menu.addMenu(labelOf(Kind::Prefab));
    for (const auto& [spec, action] : actions.entries()) {
        if (spec.id.startsWith("prefab.") && action != likeliest) {
            rest->addAction(action);
        }
    }
    addLibraryItems(*rest, actions);
}

void addLibraryItems(QMenu& menu, const Actions& actions) {
    menu.addSeparator();
    for (const char* id : {"library.saveResource", "library.updateResource"}) {
        if (QAction* action = actions.find(id)) {
            menu.addAction(action);
        }
    }
}

} // namespace diorama
