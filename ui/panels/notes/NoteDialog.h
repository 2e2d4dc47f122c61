// Asks for a note's text. It stays open, with the text, if the note cannot be written.
#pragma once

#include "ui/panels/notes/Notes.h"

class QWidget;

namespace diorama {

/// Both return at once.
void askForNote(Workspace& workspace, const NoteSpot& spot, QWidget* window);
void askToReword(Workspace& workspace, Key note, QWidget* window);

} // namespace diorama
