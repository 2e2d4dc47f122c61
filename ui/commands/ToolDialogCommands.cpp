#include "ui/commands/ToolDialogCommands.h"

#include "core/base/Text.h"
#include "ui/commands/ToolDialogs.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

void addToolDialogActions(Workspace& workspace, QWidget* window) {
    Actions& actions = workspace.actions();
    addSelectionAction(
        workspace,
        {"object.array", Text::tr("Array…"), {Menu::Object, 34}, "", "array", [&workspace, window] {
             askForArray(workspace, window);
         }});
    actions.add(
        {"tool.snapSteps", Text::tr("Snap Steps…"), {Menu::Tools, 40}, "", "settings", [&workspace, window] {
             askForSnapSteps(workspace, window);
         }});
}

} // namespace diorama
