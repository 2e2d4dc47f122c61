#include "core/authoring/Replying.h"

#include "core/base/IsoTime.h"
#include "core/base/Text.h"

namespace diorama {
namespace {

QString timeAsStored(WallTime time) {
    return time == WallTime() ? QString() : isoTime(qint64(time));
}

Result<Edit> puttingMessage(const Node& note, const NoteMessage& message) {
    if (message.text.trimmed().isEmpty() || message.text.size() > maxTextLength) {
        return failure(Text::tr("the text needs from 1 to %L1 characters").arg(maxTextLength));
    }
    if (message.id.isEmpty()) {
        return Edit(Set{{note.key}, Field::Text, message.text});
    }
    const Properties entry = entryOf(message);
    const qsizetype room = maxBytesOf(Field::Replies);
    if (!note.get<Properties>(Field::Replies).withEntriesOf(entry, {message.id}, room)) {
        return failure(Text::tr("a note holds %1 KiB of replies; go on in a new note").arg(room >> 10));
    }
    return Edit(Set{{note.key}, Field::Replies, entry, message.id});
}

} // namespace

Node signedNote(Node note, const Person& author, WallTime now) {
    const auto fill = [&](Field field, const QString& text) {
        if (!note.has(field)) {
            note.set(field, text);
        }
    };
    fill(Field::Author, author.name);
    fill(Field::Person, toHex(author.id));
    fill(Field::Time, timeAsStored(now));
    return note;
}

bool isWrittenBy(const NoteMessage& message, const Person& person) {
    return message.by.simplified() == person.name.simplified() &&
           (message.person.isEmpty() || fromHex<PersonId>(message.person) == person.id);
}

bool mayReword(const NoteMessage& message, const Person& person) {
    return isWrittenBy(message, person) || (message.by.isEmpty() && message.person.isEmpty());
}

Result<Edit> replying(const Node& note, const QString& text, const Person& author, WallTime now) {
    return puttingMessage(note, {.id = hexOf(randomBits()),
                                 .by = author.name,
                                 .person = toHex(author.id),
                                 .time = timeAsStored(now),
                                 .text = text,
                                 .number = std::min(conversationOf(note).last().number + 1, maxReplyNumber)});
}

Result<Edit> rewording(const Node& note, NoteMessage message, const QString& text) {
    message.text = text;
    return puttingMessage(note, message);
}

Edit deletingReply(Key note, const QString& id) {
    return Set{{note}, Field::Replies, Properties(), id};
}

} // namespace diorama
