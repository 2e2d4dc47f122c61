// The prefab commands that first ask something.
#pragma once

#include "core/scene/Key.h"

class QWidget;

namespace diorama {

class Workspace;

void askToMakePrefab(Workspace& workspace, QWidget* window);
void askToReplaceWithPrefab(Workspace& workspace, QWidget* window);
/// It asks only if the prefab has instances.
void askToDeletePrefab(Workspace& workspace, Key prefab, QWidget* window);

} // namespace diorama
