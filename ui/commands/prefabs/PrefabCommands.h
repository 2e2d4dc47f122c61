// What Object > Prefab does with the selection. Each is one step, and leaves its result selected.
#pragma once

#include "core/authoring/prefabs/Prefabs.h"

namespace diorama {

class Workspace;

void makePrefab(Workspace& workspace, const std::optional<QString>& name = {});
void unpackSelection(Workspace& workspace, Unpacking depth);
void makeSelectionUnique(Workspace& workspace);
void replaceSelectionWith(Workspace& workspace, Key prefab);
/// With one object selected, it finds that one's copies.
void linkCopies(Workspace& workspace);

void revertSelection(Workspace& workspace);
/// With the children that were added.
void applySelection(Workspace& workspace);

/// Those that are selected themselves, and those of the selected instances and parts, once each.
QList<Key> selectedPrefabs(const Workspace& workspace);
/// It leaves an opened prefab, since they lie outside it.
void selectInstances(Workspace& workspace, const QList<Key>& prefabs);

/// Opens the instance that is nearest to the middle of the view, and looks at it. If there is none, it first
/// places one.
void editPrefab(Workspace& workspace, Key prefab);
/// In place, if an instance or a part was selected last.
void editSelectedPrefab(Workspace& workspace);
/// On what is in the middle of the view.
void placePrefab(Workspace& workspace, Key prefab);
/// Its only instance is renamed with it, if that was called the same.
void renamePrefab(Workspace& workspace, Key prefab, const QString& name);
void removeUnusedPrefabs(Workspace& workspace);

} // namespace diorama
