#include "ui/commands/owners/OwnerCommands.h"

#include "core/base/Text.h"
#include "core/session/Governing.h"
#include "ui/commands/owners/OwnerDialogs.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/PastView.h"

#include <QMenu>

namespace diorama {
namespace {

QString nameInRoom(const Workspace& workspace, const PublicKey& person) {
    return shownName(workspace.draft().rules->actorOf(person).person);
}

void takeBackAll(Workspace& workspace, PersonId person, const QString& name, StepId since) {
    workspace.pastView().end();
    const EditId id = workspace.submit(RevertAll{person, since});
    auto* waiting = new QObject(&workspace);
    QObject::connect(&workspace, &Workspace::settled, waiting, [=, &workspace](const Outcome& outcome) {
        if (outcome.id != id) {
            return;
        }
        waiting->deleteLater();
        if (outcome.effect == Outcome::Effect::NewStep) {
            workspace.notices().post(
                {Text::tr("Took back what %1 did to %Ln object(s).", nullptr, int(outcome.patch.size()))
                     .arg(name),
                 Text::tr("Undo"), [&workspace, id] { workspace.submit(Revert{id}); }});
        } else if (outcome.effect == Outcome::Effect::Nothing) {
            workspace.notices().post({Text::tr("Nothing by %1 is left to take back.").arg(name)});
        }
    });
}

void stopAndTakeBack(Workspace& workspace, const PublicKey& key) {
    const Actor actor = workspace.draft().rules->actorOf(key);
    const QString name = shownName(actor.person);
    const QString question =
        Text::tr("This makes %1 a watcher, and takes back all that they have done in this room, as one step. "
                 "Everyone else's work stays, and what %1 deleted or undid comes back.");
    if (workspace.notices().confirm(question.arg(name), Text::tr("Take Back"))) {
        if (actor.role <= RoomRole::Watcher) {
            workspace.submitOrTell(givingRole(workspace.shared(), key, RoomRole::Watcher));
        }
        takeBackAll(workspace, actor.person.id, name, {});
    }
}

void removeFromRoom(Workspace& workspace, const PublicKey& key) {
    const auto session = [&workspace]() -> Session& { return dynamic_cast<Session&>(workspace.shared()); };
    const QString question =
        session().room().secret().isEmpty()
            ? Text::tr("%1 keeps a copy of the scene, and can change nothing here any more.")
            : Text::tr(
                  "%1 keeps a copy of the scene, and sees nothing new. The room gets a new link. Everyone "
                  "who is here follows by themselves, and anyone who is away has to be let in again.");
    if (workspace.notices().confirm(question.arg(nameInRoom(workspace, key)), Text::tr("Remove Them"))) {
        workspace.submitOrTell(removing(session(), key));
    }
}

void addRuleSwitch(Workspace& workspace, ActionSpec spec, Ruling::Topic topic,
                   bool (RoomRules::*isOn)() const) {
    spec.isEnabled = [&workspace] { return ownsRoom(workspace); };
    spec.isChecked = [&workspace, isOn] {
        return workspace.model().rules && (*workspace.model().rules.*isOn)();
    };
    spec.run = [&workspace, topic, isChecked = spec.isChecked] {
        workspace.submitOrTell(switchingRule(workspace.shared(), topic, !isChecked()));
    };
    workspace.actions().add(std::move(spec));
}

} // namespace

void addOwnerActions(Workspace& workspace, QWidget* window) {
    Actions& actions = workspace.actions();
    const MenuGroup group{Menu::Room, 60, Text::tr("Rules of the Room")};
    const auto isOwner = [&workspace] { return ownsRoom(workspace); };
    const auto doNewcomersWatch = [&workspace] {
        return workspace.model().rules && workspace.model().rules->roleOfNewcomers() == RoomRole::Watcher;
    };
    actions.add({.id = "owners.newcomersWatch",
                 .text = Text::tr("Newcomers Start as Watchers"),
                 .group = group,
                 .run =
                     [&workspace, doNewcomersWatch] {
                         const RoomRole role = doNewcomersWatch() ? RoomRole::Editor : RoomRole::Watcher;
                         workspace.submitOrTell(settingNewcomers(workspace.shared(), role));
                     },
                 .isEnabled = isOwner,
                 .isChecked = doNewcomersWatch});
    addRuleSwitch(workspace, {"owners.watchersLeaveNotes", Text::tr("Watchers May Leave Notes"), group},
                  Ruling::Topic::WatchersLeaveNotes, &RoomRules::mayWatchersLeaveNotes);
    addRuleSwitch(workspace, {"owners.ownUndoOnly", Text::tr("Everyone Undoes Only Their Own Steps"), group},
                  Ruling::Topic::OwnUndoOnly, &RoomRules::isUndoOwnOnly);
    actions.add({"owners.roles", Text::tr("Everyone's Roles…"), group, "", "people",
                 [&workspace, window] { askForRoles(workspace, window); }, isOwner});
    actions.add({"owners.lock", Text::tr("Who May Change This…"), group, "", "owner",
                 [&workspace, window] { askWhoMayChange(workspace, window); },
                 [&workspace] { return ownsRoom(workspace) && !workspace.selection().isEmpty(); }});
}

void addPersonItems(QMenu& menu, Workspace& workspace, const PublicKey& person) {
    if (!ownsRoom(workspace) || person.isNull() || person == workspace.shared().keys()->publicKey()) {
        return;
    }
    // The window may be in another room, or no longer an owner's, by the time that an item is chosen.
    const auto add = [&](const QIcon& picture, const QString& text, const std::function<void()>& run) {
        return menu.addAction(picture, text, &workspace, [&workspace, run] {
            if (ownsRoom(workspace)) {
                run();
            }
        });
    };
    menu.addSeparator();
    for (const RoomRole role : {RoomRole::Owner, RoomRole::Editor, RoomRole::Watcher}) {
        QAction* item =
            add({}, roleInWords(role), [&workspace, person, role] { chooseRole(workspace, person, role); });
        item->setCheckable(true);
        item->setChecked(workspace.draft().rules->roleOf(person) == role);
    }
    menu.addSeparator();
    add(icon("reset"), Text::tr("Stop Them and Take Back Their Work…"),
        [&workspace, person] { stopAndTakeBack(workspace, person); });
    add(icon("close"), Text::tr("Remove from the Room…"),
        [&workspace, person] { removeFromRoom(workspace, person); });
}

void addStepItems(QMenu& menu, Workspace& workspace, StepId step) {
    const History& history = workspace.model().history;
    const History::Entry* entry = history.find(step);
    if (!entry || !ownsRoom(workspace)) {
        return;
    }
    const auto add = [&](const QString& text, const Person& person, StepId since) {
        const QString name = shownName(person);
        menu.addAction(
            icon("reset"), withoutMnemonics(text.arg(name)), &workspace,
            [&workspace, id = person.id, name, since] { takeBackAll(workspace, id, name, since); });
    };
    menu.addSeparator();
    // The step that was made just before, which its parent need not be.
    const qsizetype row = history.rowOf(step);
    add(Text::tr("Take Back All by %1 from This Step On"), entry->step->author,
        row == 0 ? StepId() : history.at(row - 1).step->id);
    const RoomRules& rules = *workspace.model().rules;
    if (const PublicKey undoer = rules.keyNamed(entry->undoneBy.value_or(QString()));
        !undoer.isNull() && rules.actorOf(undoer).person.id != entry->step->author.id) {
        add(Text::tr("Take Back All by %1 After This Step"), rules.actorOf(undoer).person, step);
    }
}

} // namespace diorama
