// Add > Terrain. The ground shows in the viewport while its numbers are chosen.
#pragma once

class QWidget;

namespace diorama {

class Workspace;

/// It blocks until it is answered, and then acts on the workspace.
void askForTerrain(Workspace& workspace, QWidget* parent);

} // namespace diorama
