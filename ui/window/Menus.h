// The menu bar and the context menu, all made from the window's Actions.
#pragma once

#include "ui/workspace/Actions.h"

class QMainWindow;
class QMenu;
class QMenuBar;

namespace diorama {

class Workspace;

/// The ids are parted by spaces, and a dash is a separator.
void addByIds(QWidget& holder, const Actions& actions, const QString& ids);
void fillFromActions(QMenu& menu, Menu which, const Actions& actions);

/// Also gives the actions their icons, and makes their shortcuts work.
void buildMenuBar(QMainWindow& window, const Actions& actions);

/// A menu goes without its Alt+letter while an action has that as a shortcut. Qt would otherwise run neither.
void freeMnemonics(QMenuBar& bar, const Actions& actions);

/// The actions that bring up the command palette, and the Add menu at the pointer.
void addPopUpActions(Workspace& workspace, QWidget& viewport, QWidget* window);

/// It returns at once.
void popUpContextMenu(Workspace& workspace, const QWidget& viewport, QPoint globalPosition, QWidget* parent);

} // namespace diorama
