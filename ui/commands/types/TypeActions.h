// The scene's types in the menus and the command palette. They come and go with the scene, so their actions
// are not among the window's own, and are made whenever a menu or the palette opens.
#pragma once

#include <QPointF>

#include <memory>
#include <optional>

class QIcon;
class QMenu;
class QWidget;

namespace diorama {

class Actions;
class Workspace;
struct Node;

/// Further ones are only in the Types panel and the inspector.
inline constexpr qsizetype maxTypesInMenus = 200;

/// In its colour.
QIcon iconOfType(const Node& type);

/// Those that are always there, such as New Type. Their dialogs open over the window.
void addTypeActions(Workspace& workspace, QWidget* window);

/// For each type as it is now: adding a marker, adding a volume, and giving it to the selection. What is
/// added goes to that pixel of the viewport, or else to the middle of the view.
std::unique_ptr<Actions> actionsOfTypes(Workspace& workspace, std::optional<QPointF> pixel = {});

/// For menus that hold the window's own actions already.
void listTypesInAddMenu(QMenu& menu, Workspace& workspace, std::optional<QPointF> pixel = {});
void listTypesInObjectMenu(QMenu& menu, Workspace& workspace);

} // namespace diorama
