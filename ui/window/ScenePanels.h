// The panels that show the scene and its history, with the actions that lead into them.
#pragma once

namespace diorama {

class DockLayout;
class Document;

void addScenePanels(DockLayout& docks, Document& document);

} // namespace diorama
