// The menu bar, the toolbar and the context menu, all made from the window's Actions.
#pragma once

#include "ui/workspace/Actions.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace diorama {

class Workspace;

void fillFromActions(QMenu& menu, Menu which, const Actions& actions);

/// Also gives the actions their icons, and makes their shortcuts work.
void buildMenuBar(QMainWindow& window, const Actions& actions);

/// `trailing` widgets stand at its far end.
QToolBar* makeToolBar(const Actions& actions, const QList<QWidget*>& trailing);

/// The actions that bring up the command palette, and the Add menu at the pointer.
void addPopUpActions(Actions& actions, QWidget* window);

/// These two return at once.
void popUpMenu(Menu which, const Actions& actions, QPoint globalPosition, QWidget* parent);
void popUpContextMenu(Workspace& workspace, QPoint globalPosition, QWidget* parent);

} // namespace diorama
