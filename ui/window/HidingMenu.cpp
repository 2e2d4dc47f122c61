#include "ui/window/HidingMenu.h"

#include "ui/commands/types/TypeEditing.h"
#include "ui/workspace/Workspace.h"

#include <QMenu>

namespace diorama {
namespace {

void refillHidingMenu(QMenu& menu, Workspace& workspace) {
    // The window's own actions have other parents.
    qDeleteAll(menu.findChildren<QAction*>("hiding.row", Qt::FindDirectChildrenOnly));
    menu.addSeparator()->setObjectName("hiding.row");
    for (const NodeRef& node : sortedTypes(workspace.shown())) {
        const Key type = node->key;
        QAction* row = menu.addAction(displayName(*node).simplified().left(60).replace(u'&', "&&"));
        row->setObjectName("hiding.row");
        row->setCheckable(true);
        row->setChecked(workspace.view().hidden().types.contains(type));
        QObject::connect(row, &QAction::triggered, &workspace, [&workspace, type] {
            HiddenNodes hidden = workspace.view().hidden();
            if (!hidden.types.remove(type)) {
                hidden.types.insert(type);
            }
            workspace.view().setHidden(hidden);
        });
    }
}

} // namespace

void listTypesInHidingMenu(Workspace& workspace) {
    for (QObject* holder : workspace.actions().find("view.hideMarkers")->associatedObjects()) {
        if (auto* menu = qobject_cast<QMenu*>(holder)) {
            QObject::connect(menu, &QMenu::aboutToShow, &workspace,
                             [menu, &workspace] { refillHidingMenu(*menu, workspace); });
        }
    }
}

} // namespace diorama
