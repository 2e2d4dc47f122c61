// Asks for a note's text. It stays open, with the text, if the note cannot be written.
#pragma once

#include "ui/panels/notes/Notes.h"

class QWidget;

namespace diorama {

/// Both return at once.
void askForNote(Workspace& workspace, const NoteSpot& spot, QWidget* window);
/// The note's own words, or those of the reply with this id. Someone else's get a notice instead.
void askToReword(Workspace& workspace, Key note, const QString& reply, QWidget* window);

} // namespace diorama
