// The list of notes, under a count of those that are open and over the selected one's conversation.
#pragma once

#include <QWidget>

namespace diorama {

class Following;
class Workspace;

class NotesPanel : public QWidget {
    Q_OBJECT

public:
    /// The workspace must have the action `add.note`.
    NotesPanel(Workspace& workspace, Following& following);
};

} // namespace diorama
