// The actions for walking, measuring and cutting away. None of them changes the scene.
#pragma once

namespace diorama {

class ToolController;
class Workspace;

void addViewingActions(Workspace& workspace, ToolController& tools);

} // namespace diorama
