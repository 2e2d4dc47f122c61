#include "ui/commands/help/HelpCommands.h"

#include "core/base/Text.h"
#include "ui/dialogs/HelpDialogs.h"
#include "ui/workspace/Actions.h"

namespace diorama {

void addHelpActions(Actions& actions, QWidget* window) {
    actions.add(
        {"help.shortcuts", Text::tr("Shortcuts"), {Menu::Help, 11}, "Shift+F1", "", [&actions, window] {
             showShortcuts(actions, window);
         }});
    actions.add({"help.about", Text::tr("About Diorama"), {Menu::Help, 20}, "", "info", [window] {
                     showAbout(window);
                 }});
}

} // namespace diorama
