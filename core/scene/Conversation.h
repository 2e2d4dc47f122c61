// A note and its replies. Each reply is an entry of the note's `replies` under a random id, so two that were
// written apart are changes to different addresses, and both stay.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

/// The note's own words, or a reply.
struct NoteMessage {
    /// Empty for the note's own words.
    QString id;
    QString by;
    /// These two are as the file has them, and may be empty.
    QString person;
    QString time;
    QString text;
    /// One more than the highest that its author had seen. So an answer comes after what it answers, whatever
    /// the two clocks said.
    qint64 number = 0;

    bool operator==(const NoteMessage&) const = default;
};

inline constexpr qsizetype maxReplyIdLength = 80;
inline constexpr qint64 maxReplyNumber = 1'000'000;

/// By their numbers, then their times, then their ids.
Result<QList<NoteMessage>> readReplies(const Properties& map);
/// Of a note that has been checked: its own words, and then the replies.
QList<NoteMessage> conversationOf(const Node& note);
/// A map that holds just this reply.
Properties entryOf(const NoteMessage& reply);

/// What a note's `person` or `time` lacks, if anything. Either may be empty.
std::optional<QString> unmetNeedOfPerson(const QString& text);
std::optional<QString> unmetNeedOfTime(const QString& text);

} // namespace diorama
