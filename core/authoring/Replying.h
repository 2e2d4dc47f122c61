// Signing a note, and the Edits that add, reword and delete its replies.
#pragma once

#include "core/edit/Edit.h"
#include "core/scene/Conversation.h"

namespace diorama {

/// With those of `author`, `person` and `time` that it lacks.
Node signedNote(Node note, const Person& author, WallTime now);

/// As for steps, that takes the same id and the same name. Words with no id go by the name alone.
bool isWrittenBy(const NoteMessage& message, const Person& person);
/// One's own words, and those that nobody has signed.
bool mayReword(const NoteMessage& message, const Person& person);

/// These fail for a text that is empty or too long, and if the note has no room for it.
Result<Edit> replying(const Node& note, const QString& text, const Person& author, WallTime now);
Result<Edit> rewording(const Node& note, NoteMessage message, const QString& text);

Edit deletingReply(Key note, const QString& id);

} // namespace diorama
