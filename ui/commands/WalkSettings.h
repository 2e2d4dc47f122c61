// The dialog for the measures of the body that one walks in, and for what stops it.
#pragma once

class QWidget;

namespace diorama {

class Workspace;

void askForWalkSettings(Workspace& workspace, QWidget* parent);

} // namespace diorama
