#include "ui/commands/types/TypeActions.h"

#include "core/base/Text.h"
#include "core/scene/types/TypedValues.h"
#include "ui/commands/AddCommands.h"
#include "ui/commands/types/TypeEditing.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QMenu>

namespace diorama {
namespace {

MenuGroup typedMarkersGroup() {
    return {Menu::Add, 70};
}

MenuGroup typedVolumesGroup() {
    return {Menu::Add, 70, Text::tr("Volume of a Type")};
}

MenuGroup setTypeGroup() {
    return {Menu::Object, 41, Text::tr("Set Type")};
}

/// Each time that the menu opens. Deleting the last ones takes them out of it.
void listTypeGroup(QMenu& menu, QAction* before, const MenuGroup& group, Workspace& workspace,
                   std::optional<QPointF> pixel) {
    QObject::connect(
        &menu, &QMenu::aboutToShow, &menu,
        [&menu, before, group, &workspace, pixel, listed = std::shared_ptr<Actions>()]() mutable {
            listed = actionsOfTypes(workspace, pixel);
            for (const Actions::Entry& entry : listed->entries()) {
                if (entry.spec.group == group) {
                    menu.insertAction(before, entry.action);
                }
            }
        });
}

} // namespace

QIcon iconOfType(const Node& type) {
    return icon(iconNameOf({}, type), QColor(type.get<Color>(Field::Color).rgb()));
}

void addTypeActions(Workspace& workspace, QWidget* window) {
    workspace.actions().add({addActionId(Kind::Type), Text::tr("New Type…"), typedMarkersGroup(), "", "type",
                             [&workspace, window] { askForNewType(workspace, {}, window); }});
    addSelectionAction(workspace, {"type.takeOff", Text::tr("No Type"), setTypeGroup(), "", "", [&workspace] {
                                       assignType(workspace, workspace.selection().keys(), noKey);
                                   }});
    addSelectionAction(workspace, {"type.assignNew", Text::tr("New Type…"), setTypeGroup(), "", "type",
                                   [&workspace, window] {
                                       askForNewType(workspace, QList(workspace.selection().keys()), window);
                                   }});
}

std::unique_ptr<Actions> actionsOfTypes(Workspace& workspace, std::optional<QPointF> pixel) {
    auto actions = std::make_unique<Actions>();
    QObject::connect(actions.get(), &Actions::aboutToRun, &workspace.actions(), &Actions::aboutToRun);
    const bool mayEdit = !workspace.people().isReadOnly();
    const Node* active = workspace.shown().find(workspace.selection().active());
    for (const NodeRef& type : sortedTypes(workspace.shown()).mid(0, maxTypesInMenus)) {
        const Key key = type->key;
        const auto add = [&](const QString& id, const MenuGroup& group, bool isEnabled,
                             const std::function<void()>& run) {
            actions
                ->add({id.arg(quint64(key)), withoutMnemonics(displayName(*type).simplified().left(80)),
                       group, "", iconNameOf({}, *type), run, [isEnabled] { return isEnabled; }})
                ->setIcon(iconOfType(*type));
        };
        add("add.marker.%1", typedMarkersGroup(), mayEdit,
            [&workspace, pixel, key] { addNode(workspace, Kind::Marker, pixel, key); });
        add("add.volume.%1", typedVolumesGroup(), mayEdit,
            [&workspace, pixel, key] { addNode(workspace, Kind::Volume, pixel, key); });
        add("type.assign.%1", setTypeGroup(), mayEdit && active && !isResource(active->kind),
            repeatable(workspace,
                       [&workspace, key] { assignType(workspace, workspace.selection().keys(), key); }));
    }
    return actions;
}

void listTypesInAddMenu(QMenu& menu, Workspace& workspace, std::optional<QPointF> pixel) {
    auto* volumes = new QMenu(typedVolumesGroup().submenu, &menu);
    volumes->setIcon(iconOf(Kind::Volume));
    menu.insertMenu(workspace.actions().find(addActionId(Kind::Type)), volumes);
    listTypeGroup(menu, volumes->menuAction(), typedMarkersGroup(), workspace, pixel);
    listTypeGroup(*volumes, nullptr, typedVolumesGroup(), workspace, pixel);
    QObject::connect(&menu, &QMenu::aboutToShow, volumes, [volumes, &workspace] {
        volumes->menuAction()->setVisible(!workspace.shown().resources(Kind::Type).isEmpty());
    });
}

void listTypesInObjectMenu(QMenu& menu, Workspace& workspace) {
    QAction* first = workspace.actions().find("type.takeOff");
    for (QMenu* submenu : menu.findChildren<QMenu*>()) {
        if (submenu->actions().contains(first)) {
            listTypeGroup(*submenu, submenu->insertSeparator(first), setTypeGroup(), workspace, {});
        }
    }
}

} // namespace diorama
