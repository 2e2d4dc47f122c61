#include "ui/commands/owners/OwnerDialogs.h"

#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "core/session/Governing.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/workspace/Owners.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

#include <algorithm>

namespace diorama {
namespace {

QList<Actor> peopleByName(const RoomRules& rules) {
    QList<Actor> people;
    for (const PublicKey& key : rules.people()) {
        people.append(rules.actorOf(key));
    }
    std::sort(people.begin(), people.end(), [](const Actor& one, const Actor& other) {
        return one.person.name.localeAwareCompare(other.person.name) < 0;
    });
    return people;
}

DialogFrame* ownersSheet(Workspace& workspace, const QString& heading, const QString& explanation,
                         QWidget* window) {
    auto* sheet = new DialogFrame(heading, explanation, window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&workspace, &Workspace::modelSwapped, sheet, &QDialog::reject);
    return sheet;
}

} // namespace

void chooseRole(Workspace& workspace, const PublicKey& person, RoomRole role) {
    const QString name = shownName(workspace.draft().rules->actorOf(person).person);
    const QString question =
        Text::tr("As an owner, %1 can change anyone's role, yours too, and remove anyone.");
    if (role != RoomRole::Owner || workspace.notices().confirm(question.arg(name), Text::tr("Make Owner"))) {
        workspace.submitOrTell(givingRole(workspace.shared(), person, role));
    }
}

void askForRoles(Workspace& workspace, QWidget* window) {
    DialogFrame* sheet = ownersSheet(
        workspace, Text::tr("Everyone's Roles"),
        Text::tr(
            "All who have been in this room. A role stays with a person when they come back. Someone who "
            "was removed also needs the room's new link."),
        window);
    auto* rows = new QWidget;
    auto* form = new QFormLayout(rows);
    form->setContentsMargins(0, 0, 8, 0);
    QList<std::pair<Actor, QComboBox*>> choices;
    for (const Actor& actor : peopleByName(*workspace.draft().rules)) {
        auto* box = new QComboBox;
        for (int role = 0; role <= int(std::max(actor.role, RoomRole::Watcher)); ++role) {
            box->addItem(roleInWords(RoomRole(role)));
        }
        box->setCurrentIndex(int(actor.role));
        box->setAccessibleName(shownName(actor.person));
        form->addRow(paragraph(shownName(actor.person)), box);
        choices.append({actor, box});
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    sheet->addForm()->addRow(scroller);
    sheet->addCancelAnd(Text::tr("Apply"));
    QObject::connect(sheet, &QDialog::accepted, &workspace, [&workspace, choices] {
        QList<Ruling> rulings;
        for (const auto& [actor, box] : choices) {
            if (const auto role = RoomRole(box->currentIndex()); role != actor.role) {
                // One's own comes last, since it may end the right to make the others.
                const bool isOwn = actor.key == workspace.shared().keys()->publicKey();
                rulings.insert(isOwn ? rulings.size() : 0, Ruling{.person = actor.key, .role = role});
            }
        }
        workspace.submitOrTell(ruling(workspace.shared(), rulings));
    });
    sheet->open();
}

void askWhoMayChange(Workspace& workspace, QWidget* window) {
    const RulesRef rules = workspace.draft().rules;
    const QList<Key> groups = topmost(workspace.shown(), workspace.selection().keys());
    if (groups.isEmpty()) {
        return;
    }
    DialogFrame* sheet = ownersSheet(
        workspace,
        groups.size() == 1
            ? Text::tr("Who May Change “%1”?").arg(displayName(*workspace.shown().find(groups.first())))
            : Text::tr("Who May Change These %n Objects?", nullptr, int(groups.size())),
        Text::tr("The lock holds all that lies inside, and the materials and prefabs that are used there. "
                 "Others can still pin notes to it."),
        window);
    auto* box = new QComboBox;
    box->addItems({Text::tr("Anyone who may edit"), Text::tr("Only owners")});
    QList<PublicKey> holders{{}, {}};
    for (const Actor& actor : peopleByName(*rules)) {
        if (actor.role == RoomRole::Editor || actor.role == RoomRole::Watcher) {
            box->addItem(Text::tr("%1 and owners").arg(shownName(actor.person)));
            holders.append(actor.key);
        }
    }
    const auto lock = rules->locks().find(groups.first());
    box->setCurrentIndex(
        lock == rules->locks().end() ? 1 : int(std::max<qsizetype>(holders.lastIndexOf(lock->second), 1)));
    sheet->addForm()->addRow(Text::tr("&Who"), box);
    sheet->addCancelAnd(Text::tr("Apply"));
    QObject::connect(sheet, &QDialog::accepted, &workspace, [&workspace, groups, holders, box] {
        workspace.submitOrTell(box->currentIndex() == 0 ? unlockingGroups(workspace.shared(), groups)
                                                        : lockingGroups(workspace.shared(), groups,
                                                                        holders.at(box->currentIndex())));
    });
    sheet->open();
}

} // namespace diorama
