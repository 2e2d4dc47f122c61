#include "ui/workspace/ActionHelpers.h"

#include "ui/workspace/Workspace.h"

namespace diorama {

Rebindings blenderKeys() {
    return {{"grab.rotate", "R"},
            {"tool.scale", "Shift+S"},
            {"edit.delete", "X; Del; Backspace"},
            {"tool.local", ","},
            {"object.clearPosition", "Alt+G"},
            {"object.clearRotation", "Alt+R"},
            {"object.clearScale", "Alt+S"},
            {"object.hideOthers", "Shift+H"},
            {"object.showAll", "Alt+H"}};
}

void addSelectionAction(Workspace& workspace, ActionSpec spec, int count) {
    // A material or a prefab is selected alone, and its panel has the commands for it.
    spec.isEnabled = [&workspace, count, takesResource = spec.group.menu == Menu::Select] {
        const Node* active = workspace.shown().find(workspace.selection().active());
        return workspace.selection().keys().size() >= count &&
               (takesResource || !active || !isResource(active->kind));
    };
    workspace.actions().add(std::move(spec));
}

std::function<void()> repeatable(Workspace& workspace, std::function<void()> command) {
    return [&workspace, command = std::move(command)] {
        command();
        workspace.actions().setLastAction(command);
    };
}

} // namespace diorama
