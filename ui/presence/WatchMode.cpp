#include "ui/presence/WatchMode.h"

#include "core/base/Text.h"
#include "core/session/Session.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// One that this misjudges is still harmless: the Workspace submits nothing for a watcher.
bool changesTheScene(const ActionSpec& spec) {
    static const QStringList elsewhere{"file.import", "tool.addMenu", "view.cameraFromView"};
    const Menu menu = spec.group.menu;
    const bool isInEditingMenu = menu == Menu::Edit || menu == Menu::Add || menu == Menu::Object;
    return (isInEditingMenu && spec.id != "edit.copy") || spec.id.startsWith("grab.") ||
           elsewhere.contains(spec.id);
}

} // namespace

void provideWatching(PresenceTracker& presenceTracker) {
    Workspace& workspace = presenceTracker.workspace();
    People* people = &workspace.people();
    Actions& actions = workspace.actions();
    actions.setGate(
        [people](const ActionSpec& spec) { return !people->isWatching() || !changesTheScene(spec); });
    actions.add(
        {.id = "people.watch",
         .text = Text::tr("Only Watch"),
         .group = {Menu::Room, 40},
         .icon = "visible",
         .run = [&presenceTracker, people] { presenceTracker.session().setWatching(!people->isWatching()); },
         // A room needs a member, to hold its scene.
         .isEnabled =
             [&presenceTracker, people] {
                 return people->isWatching() || presenceTracker.session().status().members.size() > 1;
             },
         .isChecked = [people] { return people->isWatching(); }});
    QObject::connect(people, &People::watchingChanged, &presenceTracker, [&actions] { actions.refresh(); });
    QObject::connect(people, &People::editingRefused, &presenceTracker, [&presenceTracker] {
        presenceTracker.workspace().notices().post(
            {Text::tr("You are watching, so nothing was changed."), Text::tr("Start Editing"),
             [&presenceTracker] { presenceTracker.session().setWatching(false); }});
    });
}

} // namespace diorama
