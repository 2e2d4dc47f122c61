#include "ui/commands/prefabs/PrefabDialogs.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/DeletingResources.h"
#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/prefabs/PrefabCommands.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/dialogs/Questions.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace diorama {

namespace {

/// What becomes of the prefab's users that are no instances.
QString fateOfOtherUsers(const Scene& stored, Key prefab) {
    const auto usersBy = [&](Field field) {
        return int(std::ranges::count(stored.usersOf(prefab), prefab,
                                      [&](Key user) { return stored.find(user)->get<Key>(field); }));
    };
    QStringList sentences;
    if (const int paths = usersBy(Field::Repeat); paths > 0) {
        sentences.append(Text::tr("%Ln path(s) will lose their copies of it.", nullptr, paths));
    }
    if (const int types = usersBy(Field::Model); types > 0) {
        sentences.append(Text::tr("%Ln type(s) will lose it as their model.", nullptr, types));
    }
    return sentences.join(u' ');
}

} // namespace

void askToMakePrefab(Workspace& workspace, QWidget* window) {
    const QList<Key> tops = selectedTops(workspace);
    const QString usual =
        tops.size() == 1 ? displayName(*workspace.shown().find(tops.first())) : labelOf(Kind::Prefab);
    DialogFrame sheet(Text::tr("Make a prefab"),
                      Text::tr("An instance of it takes the selection's place. Place more from the Prefabs "
                               "panel, and all of them follow when you edit the prefab."),
                      window);
    auto* name = new QLineEdit(freeResourceName(workspace.shown(), Kind::Prefab, usual));
    name->setMaxLength(int(maxTextLength));
    name->selectAll();
    sheet.addForm()->addRow(labelOf(Field::Name), name);
    sheet.addCancelAnd(Text::tr("Make Prefab"));
    name->setFocus();
    if (sheet.exec() == QDialog::Accepted) {
        const QString typed = name->text().trimmed();
        makePrefab(workspace, typed.isEmpty() ? std::nullopt : std::optional(typed));
    }
}

void askToReplaceWithPrefab(Workspace& workspace, QWidget* window) {
    DialogFrame sheet(Text::tr("Replace the selection with a prefab"),
                      Text::tr("Each selected object gives way to an instance at its place."), window);
    auto* choices = new QComboBox;
    choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const QIcon sign = iconOf(Kind::Prefab);
    for (Key prefab : workspace.shown().resources(Kind::Prefab)) {
        choices->addItem(sign, displayName(*workspace.shown().find(prefab)), quint64(prefab));
    }
    choices->model()->sort(0);
    // Nobody means the one that they have.
    const Key present = selectedPrefabs(workspace).value(0);
    choices->setCurrentIndex(choices->count() > 1 && choices->findData(quint64(present)) == 0 ? 1 : 0);
    sheet.addForm()->addRow(labelOf(Kind::Prefab), choices);
    sheet.addCancelAnd(Text::tr("Replace"));
    choices->setFocus();
    if (sheet.exec() == QDialog::Accepted) {
        replaceSelectionWith(workspace, Key{choices->currentData().toULongLong()});
    }
}

void askToDeletePrefab(Workspace& workspace, Key prefab, QWidget* window) {
    // The answer is about this scene. An instance that someone adds meanwhile makes the room refuse the Edit.
    const Scene stored = workspace.evaluated().stored();
    const Node* node = stored.find(prefab, Kind::Prefab);
    const auto deletion = [&](FateOfInstances fate) {
        return [&, fate] { workspace.submit(deletingResources(stored, {prefab}, fate)); };
    };
    if (!node) {
        return;
    }
    if (stored.userCount(prefab) == 0) {
        workspace.submit(DeleteUnused{{prefab}});
        return;
    }
    const QList<Key> instances = stored.instancesOf(prefab);
    const QString question = Text::tr("Delete the prefab “%1”?").arg(displayName(*node));
    const QString ofOthers = fateOfOtherUsers(stored, prefab);
    if (instances.isEmpty()) {
        ask(window, question, ofOthers, {{Text::tr("Delete"), deletion(FateOfInstances::Deleted)}});
        return;
    }
    const auto count = int(std::max(instances.size(), instanceCount(workspace, prefab)));
    QList<Key> added = withDescendants(stored, instances);
    added.removeIf([&](Key key) {
        return stored.find(key)->get<Key>(Field::Prefab) == prefab || stored.find(key)->has(Field::Anchor);
    });
    const QString warning =
        added.isEmpty() ? QString()
                        : u' ' + Text::tr("Deleting them also deletes %Ln other object(s) inside them.",
                                          nullptr, int(added.size()));
    ask(window, question,
        QString(Text::tr("It has %Ln instance(s). Unpacking keeps them as ordinary groups.", nullptr, count) +
                warning + u' ' + ofOthers)
            .trimmed(),
        {{Text::tr("Unpack Instances"), deletion(FateOfInstances::Unpacked)},
         {Text::tr("Delete Instances"), deletion(FateOfInstances::Deleted)}});
}

} // namespace diorama
