// The actions of Object > Prefab, and their place in the right-click menus.
#pragma once

class QMenu;
class QWidget;

namespace diorama {

class Actions;
class Workspace;

/// Their dialogs open over the window.
void addPrefabActions(Workspace& workspace, QWidget* window);

/// Make Prefab or Edit Prefab, whichever suits the selection, and the rest in a submenu.
void addPrefabItems(QMenu& menu, const Actions& actions);

/// Saving to a library folder, and updating from there.
void addLibraryItems(QMenu& menu, const Actions& actions);

} // namespace diorama
