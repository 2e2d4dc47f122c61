#include "ui/people/Watching.h"

#include "core/base/Text.h"
#include "core/session/Session.h"
#include "ui/people/Gathering.h"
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

void provideWatching(Gathering& gathering) {
    Workspace& workspace = gathering.workspace();
    People* people = &workspace.people();
    Actions& actions = workspace.actions();
    actions.setGate(
        [people](const ActionSpec& spec) { return !people->isWatching() || !changesTheScene(spec); });
    actions.add({.id = "people.watch",
                 .text = Text::tr("Only Watch"),
                 .group = {Menu::Room, 40},
                 .icon = "visible",
                 .run = [&gathering, people] { gathering.session().setWatching(!people->isWatching()); },
                 // A room needs a member, to hold its scene.
                 .isEnabled =
                     [&gathering, people] {
                         return people->isWatching() || gathering.session().status().members.size() > 1;
                     },
                 .isChecked = [people] { return people->isWatching(); }});
    QObject::connect(people, &People::watchingChanged, &gathering, [&actions] { actions.refresh(); });
    QObject::connect(people, &People::editingRefused, &gathering, [&gathering] {
        gathering.workspace().notify({Text::tr("You are watching, so nothing was changed."),
                                      Text::tr("Start Editing"),
                                      [&gathering] { gathering.session().setWatching(false); }});
    });
}

} // namespace diorama
