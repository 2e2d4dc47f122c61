// The actions that open the dialogs of ToolDialogs.h.
#pragma once

class QWidget;

namespace diorama {

class Workspace;

void addToolDialogActions(Workspace& workspace, QWidget* window);

} // namespace diorama
