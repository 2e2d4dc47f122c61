// The actions that turn on the tools for blocking out.
#pragma once

namespace diorama {

class ToolController;
class Workspace;

/// Their ids begin with `draw.`.
void addDrawActions(Workspace& workspace, ToolController& tools);

} // namespace diorama
