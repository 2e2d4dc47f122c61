#include "ui/workspace/StandardActions.h"

#include "ui/workspace/Workspace.h"

namespace diorama {

void addSelectionAction(Workspace& workspace, ActionSpec spec, int count) {
    spec.isEnabled = [&workspace, count] { return workspace.selection().keys().size() >= count; };
    workspace.actions().add(std::move(spec));
}

std::function<void()> repeatable(Workspace& workspace, std::function<void()> command) {
    return [&workspace, command = std::move(command)] {
        command();
        workspace.setLastAction(command);
    };
}

} // namespace diorama
