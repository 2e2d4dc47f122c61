#include "ui/commands/ToolDialogCommands.h"

#include "core/base/Text.h"
#include "ui/commands/ToolDialogs.h"
#include "ui/commands/WalkSettings.h"
#include "ui/commands/land/TerrainDialog.h"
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
    actions.add({"add.terrain",
                 Text::tr("Terrain…"),
                 {Menu::Add, 10 * int(AddSection::Shapes) + 5},
                 "",
                 "terrain",
                 [&workspace, window] { askForTerrain(workspace, window); }});
    actions.add({"view.walkSettings",
                 Text::tr("Walk Settings…"),
                 {Menu::View, 35},
                 "",
                 "settings",
                 [&workspace, window] { askForWalkSettings(workspace, window); }});
    actions.add(
        {"tool.snapSteps", Text::tr("Snap Steps…"), {Menu::Tools, 40}, "", "settings", [&workspace, window] {
             askForSnapSteps(workspace, window);
         }});
}

} // namespace diorama
