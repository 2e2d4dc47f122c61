// The File menu's actions that open, save and close a scene.
#pragma once

class QWidget;

namespace diorama {

class Document;
class Opening;
class Saving;

void addFileActions(Document& document, Saving& saving, Opening& opening, QWidget* window);

} // namespace diorama
