// The rows of View > Hide by Type that come from the scene: one for each of its types.
#pragma once

namespace diorama {

class Workspace;

/// The menu bar must have been built.
void listTypesInHidingMenu(Workspace& workspace);

} // namespace diorama
