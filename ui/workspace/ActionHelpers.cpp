#include "ui/workspace/ActionHelpers.h"

#include "ui/workspace/Workspace.h"

namespace diorama {

Rebindings blenderKeys() {
    return {{"grab.rotate", "R"},
            {"tool.scale", "Shift+S"},
            {"edit.delete", "X; Del; Backspace"},
            {"tool.local", ","}};
}

void addSelectionAction(Workspace& workspace, ActionSpec spec, int count) {
    spec.isEnabled = [&workspace, count] { return workspace.selection().keys().size() >= count; };
    workspace.actions().add(std::move(spec));
}

std::function<void()> repeatable(Workspace& workspace, std::function<void()> command) {
    return [&workspace, command = std::move(command)] {
        command();
        workspace.actions().setLastAction(command);
    };
}

} // namespace diorama
