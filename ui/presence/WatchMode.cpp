#include "ui/presence/WatchMode.h"

#include "core/base/Text.h"
#include "core/session/Session.h"
#include "ui/presence/PresenceTracker.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// One that this misjudges is still harmless: the Workspace submits nothing for a watcher.
bool changesTheScene(const ActionSpec& spec) {
    static const QStringList elsewhere{"file.import", "tool.addMenu", "view.cameraFromView",
                                       "view.steerCamera"};
    static const QStringList harmless{"edit.copy", "prefab.close", "prefab.selectInstances"};
    const Menu menu = spec.group.menu;
    const bool isInEditingMenu = menu == Menu::Edit || menu == Menu::Add || menu == Menu::Object;
    return (isInEditingMenu && !harmless.contains(spec.id)) || spec.id.startsWith("grab.") ||
           spec.id.startsWith("draw.") || elsewhere.contains(spec.id);
}

bool concernsOnlyNotes(const ActionSpec& spec, Workspace& workspace) {
    return spec.id == "add.note" || (spec.id == "edit.delete" &&
                                     isAboutNotes(workspace.shown(), Delete{workspace.selection().keys()}));
}

} // namespace

void provideWatching(PresenceTracker& presenceTracker) {
    Workspace& workspace = presenceTracker.workspace();
    People* people = &workspace.people();
    Actions& actions = workspace.actions();
    actions.setGate([people, &workspace](const ActionSpec& spec) {
        return !people->isWatching() || !changesTheScene(spec) ||
               (people->mayLeaveNotes() && concernsOnlyNotes(spec, workspace));
    });
    const auto watches = [&presenceTracker] { return presenceTracker.session().status().isWatching; };
    actions.add({.id = "people.watch",
                 .text = Text::tr("Only Watch"),
                 .group = {Menu::Room, 40},
                 .icon = "visible",
                 .run = [&presenceTracker, watches] { presenceTracker.session().setWatching(!watches()); },
                 // A room needs a member, to hold its scene.
                 .isEnabled =
                     [&presenceTracker, &workspace, watches] {
                         return watches() || (presenceTracker.session().status().members.size() > 1 &&
                                              !isHeldToWatching(workspace));
                     },
                 .isChecked = [people] { return people->isWatching(); }});
    QObject::connect(people, &People::watchingChanged, &presenceTracker, [&actions] { actions.refresh(); });
    QObject::connect(
        people, &People::editingRefused, &presenceTracker, [&presenceTracker, &workspace, people] {
            if (isHeldToWatching(workspace)) {
                const bool mayAsk = workspace.shared().role() == RoomRole::Watcher && !people->asksToEdit();
                workspace.notices().post({Text::tr("An owner has to let you edit, so nothing was changed."),
                                          mayAsk ? Text::tr("Ask to Edit") : QString(),
                                          [people] { people->setAsksToEdit(true); }});
                return;
            }
            workspace.notices().post({Text::tr("You are watching, so nothing was changed."),
                                      Text::tr("Start Editing"),
                                      [&presenceTracker] { presenceTracker.session().setWatching(false); }});
        });
}

} // namespace diorama
