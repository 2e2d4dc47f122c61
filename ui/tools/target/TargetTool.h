// Picks the target of a reference in the viewport.
#pragma once

namespace diorama {

class ToolController;
class Workspace;

/// The tool is on for just as long as the workspace's TargetPicking is.
void provideTargetTool(Workspace& workspace, ToolController& tools);

} // namespace diorama
