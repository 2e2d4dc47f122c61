// The Room menu's actions that join, host, share and leave a room.
#pragma once

class QWidget;

namespace diorama {

class Document;
class Opening;
class Saving;

void addRoomActions(Document& document, Saving& saving, Opening& opening, QWidget* window);

/// Opens the dialog with the link to the window's room.
void showInvitation(Document& document, QWidget* window);

} // namespace diorama
