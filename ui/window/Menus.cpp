#include "ui/window/Menus.h"

#include "core/base/Text.h"
#include "ui/commands/AddCommands.h"
#include "ui/commands/prefabs/PrefabActions.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/panels/palette/CommandPalette.h"
#include "ui/widgets/MenuText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Workspace.h"

#include <QCursor>
#include <QHash>
#include <QMainWindow>
#include <QMenuBar>

namespace diorama {
namespace {

QMenu* passingMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

/// If that place is in the viewport, what is chosen goes there, wherever the pointer is by then.
void fillAddMenu(QMenu& menu, Workspace& workspace, const QWidget& viewport, QPoint globalPosition) {
    Actions& actions = workspace.actions();
    fillFromActions(menu, Menu::Add, actions);
    const QPoint pixel = viewport.mapFromGlobal(globalPosition);
    const bool isInView = viewport.rect().contains(pixel);
    listTypesInAddMenu(menu, workspace, isInView ? std::optional<QPointF>(pixel) : std::nullopt);
    if (!isInView) {
        return;
    }
    for (Kind kind : addableKinds()) {
        QAction* usual = actions.find(addActionId(kind));
        auto* here = new QAction(usual->icon(), usual->text(), &menu);
        here->setEnabled(usual->isEnabled());
        QObject::connect(here, &QAction::triggered, &workspace, [&workspace, kind, pixel] {
            emit workspace.actions().aboutToRun({Menu::Add});
            addNode(workspace, kind, pixel);
        });
        menu.insertAction(usual, here);
        menu.removeAction(usual);
    }
}

} // namespace

void addByIds(QWidget& holder, const Actions& actions, const QString& ids) {
    for (const QString& id : ids.split(u' ')) {
        QAction* action = id == "-" ? new QAction(&holder) : actions.find(id);
        if (id == "-") {
            action->setSeparator(true);
        }
        holder.addAction(action);
    }
}

void fillFromActions(QMenu& menu, Menu which, const Actions& actions) {
    QList<Actions::Entry> entries = actions.entries();
    entries.removeIf([which](const Actions::Entry& entry) { return entry.spec.group.menu != which; });
    std::ranges::stable_sort(entries, {}, [](const Actions::Entry& entry) { return entry.spec.group.rank; });
    QHash<QString, QMenu*> submenus;
    int lastDecade = 0;
    for (const auto& [spec, action] : std::as_const(entries)) {
        // Ranks that differ only in their last digit stand together.
        if (std::exchange(lastDecade, spec.group.rank / 10) != spec.group.rank / 10) {
            menu.addSeparator();
        }
        const QString& title = spec.group.submenu;
        if (!title.isEmpty() && !submenus.contains(title)) {
            submenus.insert(title, menu.addMenu(title));
        }
        submenus.value(title, &menu)->addAction(action);
    }
}

void buildMenuBar(QMainWindow& window, const Actions& actions) {
    for (const auto& [spec, action] : actions.entries()) {
        if (!spec.icon.isEmpty()) {
            action->setIcon(icon(spec.icon));
        }
        // A tick says more plainly than a tinted icon that something is on.
        action->setIconVisibleInMenu(!action->isCheckable());
        action->setShortcutVisibleInContextMenu(true);
        if (!spec.isViewportOnly) {
            window.addAction(action);
        }
    }
    for (int menu = 0; menu <= int(Menu::Help); ++menu) {
        fillFromActions(*window.menuBar()->addMenu(titleOf(Menu(menu))), Menu(menu), actions);
    }
}

void freeMnemonics(QMenuBar& bar, const Actions& actions) {
    for (int menu = 0; menu <= int(Menu::Help); ++menu) {
        const QString title = titleOf(Menu(menu));
        const QKeySequence mnemonic = QKeySequence::mnemonic(title);
        const bool isTaken = std::ranges::any_of(actions.entries(), [&](const Actions::Entry& entry) {
            return entry.action->shortcuts().contains(mnemonic);
        });
        bar.actions().at(menu)->setText(isTaken ? asShown(title) : title);
    }
}

void addPopUpActions(Workspace& workspace, QWidget& viewport, QWidget* window) {
    Actions& actions = workspace.actions();
    actions.add({"tool.addMenu",
                 Text::tr("Add Menu at the Pointer"),
                 {Menu::Tools, 50},
                 "Shift+A",
                 "add",
                 [&workspace, &viewport, window] {
                     QMenu* menu = passingMenu(window);
                     fillAddMenu(*menu, workspace, viewport, QCursor::pos());
                     menu->popup(QCursor::pos());
                 }});
    auto* palette = new CommandPalette(actions, window);
    actions.add({"help.palette",
                 Text::tr("Find a Command…"),
                 {Menu::Help, 10},
                 "Ctrl+K; Ctrl+Shift+P; F3",
                 "search",
                 [palette, &workspace] { palette->open(actionsOfTypes(workspace)); }});
}

void popUpContextMenu(Workspace& workspace, const QWidget& viewport, QPoint globalPosition, QWidget* parent) {
    const Actions& actions = workspace.actions();
    QMenu* menu = passingMenu(parent);
    fillAddMenu(*menu->addMenu(icon("add"), titleOf(Menu::Add)), workspace, viewport, globalPosition);
    if (workspace.selection().isEmpty()) {
        addByIds(*menu, actions, "file.import edit.paste - select.all view.frameAll object.showAll");
    } else {
        addByIds(*menu, actions, "- edit.cut edit.copy edit.paste edit.duplicate edit.rename edit.delete -");
        addPrefabItems(*menu, actions);
        addByIds(*menu, actions,
                 "- object.group object.ungroup object.turn object.drop object.settle object.array - "
                 "view.frameSelection view.isolate "
                 "object.hide object.lock - object.texture object.replace file.exportSelection");
    }
    if (actions.find("owners.lock")->isEnabled()) {
        addByIds(*menu, actions, "- owners.lock");
    }
    addByIds(*menu, actions, "- add.note people.point");
    menu->popup(globalPosition);
}

} // namespace diorama
