// The numbers that some tools ask for. Each blocks until it is answered, and then acts on the workspace.
#pragma once

class QWidget;

namespace diorama {

class Workspace;

/// The copies show in the viewport while the numbers are chosen.
void askForArray(Workspace& workspace, QWidget* parent);

void askForSnapSteps(Workspace& workspace, QWidget* parent);

} // namespace diorama
