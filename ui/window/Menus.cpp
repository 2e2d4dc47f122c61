#include "ui/window/Menus.h"

#include "core/base/Text.h"
#include "ui/panels/palette/CommandPalette.h"
#include "ui/widgets/MenuText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Workspace.h"

#include <QCursor>
#include <QHash>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace diorama {
namespace {

/// A dash is a separator.
template <typename Holder>
void addByIds(Holder& holder, const Actions& actions, const QString& ids) {
    for (const QString& id : ids.split(u' ')) {
        holder.addAction(id == "-" ? holder.addSeparator() : actions.find(id));
    }
}

/// It follows all but the action's text. A change to any action of a toolbar lays out the whole window anew,
/// and the texts of Undo and Redo change with every step.
void addStandIn(QToolBar& bar, QAction* action) {
    auto* standIn = new QAction(action->iconText(), &bar);
    const auto follow = [standIn, action] {
        standIn->setEnabled(action->isEnabled());
        standIn->setToolTip(action->toolTip());
        if (standIn->icon().cacheKey() != action->icon().cacheKey()) {
            standIn->setIcon(action->icon());
        }
    };
    follow();
    QObject::connect(action, &QAction::changed, standIn, follow);
    QObject::connect(standIn, &QAction::triggered, action, &QAction::trigger);
    bar.addAction(standIn);
}

QMenu* passingMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace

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

QToolBar* makeToolBar(const Actions& actions, const QList<QWidget*>& trailing) {
    auto* bar = new QToolBar(Actions::tr("Toolbar"));
    // Its name in the stored layout.
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    addStandIn(*bar, actions.find("edit.undo"));
    addStandIn(*bar, actions.find("edit.redo"));
    addByIds(*bar, actions,
             "- tool.select tool.move tool.rotate tool.scale - tool.local tool.ownOrigins "
             "tool.snap tool.surface -");
    auto* add = new QToolButton;
    add->setText(asShown(titleOf(Menu::Add)));
    add->setIcon(icon("add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setFocusPolicy(Qt::NoFocus);
    add->setMenu(new QMenu(add));
    fillFromActions(*add->menu(), Menu::Add, actions);
    bar->addWidget(add);
    addByIds(*bar, actions, "- view.frameSelection view.isolate view.orthographic view.grid - help.palette");
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    for (QWidget* widget : trailing) {
        bar->addWidget(widget);
    }
    return bar;
}

void popUpMenu(Menu which, const Actions& actions, QPoint globalPosition, QWidget* parent) {
    QMenu* menu = passingMenu(parent);
    fillFromActions(*menu, which, actions);
    menu->popup(globalPosition);
}

void addPopUpActions(Actions& actions, QWidget* window) {
    actions.add({"tool.addMenu",
                 Text::tr("Add Menu at the Pointer"),
                 {Menu::Tools, 50},
                 "Shift+A",
                 "add",
                 [&actions, window] { popUpMenu(Menu::Add, actions, QCursor::pos(), window); }});
    auto* palette = new CommandPalette(actions, window);
    actions.add({"help.palette",
                 Text::tr("Find a Command…"),
                 {Menu::Help, 10},
                 "Ctrl+K; Ctrl+Shift+P; F3",
                 "search",
                 [palette] { palette->open(); }});
}

void popUpContextMenu(Workspace& workspace, QPoint globalPosition, QWidget* parent) {
    const Actions& actions = workspace.actions();
    QMenu* menu = passingMenu(parent);
    if (workspace.selection().isEmpty()) {
        fillFromActions(*menu->addMenu(icon("add"), titleOf(Menu::Add)), Menu::Add, actions);
        addByIds(*menu, actions, "file.import edit.paste - select.all view.frameAll object.showAll");
    } else {
        addByIds(*menu, actions,
                 "edit.cut edit.copy edit.paste edit.duplicate edit.rename edit.delete - object.group "
                 "object.ungroup object.turn object.drop object.array - view.frameSelection view.isolate "
                 "object.hide object.lock - object.texture object.replace file.exportSelection");
    }
    addByIds(*menu, actions, "- add.note people.point");
    menu->popup(globalPosition);
}

} // namespace diorama
