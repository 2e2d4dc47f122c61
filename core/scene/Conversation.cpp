#include "core/scene/Conversation.h"

#include "core/base/IsoTime.h"
#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"

#include <tuple>

namespace diorama {
namespace {

using TextRule = std::optional<QString> (*)(const QString&);

std::optional<QString> unmetNeedOfWords(const QString& text) {
    if (text.size() > maxTextLength) {
        return Text::tr("at most %1 characters").arg(maxTextLength);
    }
    return std::nullopt;
}

QString readReplyText(const Json& json, TextRule unmetNeedOf) {
    QString text = json.toString();
    if (const std::optional<QString> need = unmetNeedOf(text)) {
        json.needs(*need);
    }
    return text;
}

NoteMessage readReply(const Json& object) {
    const QString id = toQString(object.name());
    if (id.isEmpty() || id.size() > maxReplyIdLength) {
        object.fail(Text::tr("a reply's id needs from 1 to %1 characters").arg(maxReplyIdLength));
    }
    const auto optional = [&](std::string_view name, TextRule rule) {
        const auto member = object.find(name);
        return member ? readReplyText(*member, rule) : QString();
    };
    const auto number = object.find("number");
    if (number && number->toCount() > maxReplyNumber) {
        number->needs(Text::tr("a whole number from %1 to %2").arg(0).arg(maxReplyNumber));
    }
    return {.id = id,
            .by = optional("by", unmetNeedOfWords),
            .person = optional("person", unmetNeedOfPerson),
            .time = optional("time", unmetNeedOfTime),
            .text = readReplyText(object["text"], unmetNeedOfWords),
            .number = number ? number->toCount() : 0};
}

bool comesBefore(const NoteMessage& one, const NoteMessage& other) {
    if (one.number != other.number) {
        return one.number < other.number;
    }
    return std::tuple(secondsOfIsoTime(one.time).value_or(0), one.id) <
           std::tuple(secondsOfIsoTime(other.time).value_or(0), other.id);
}

} // namespace

Result<QList<NoteMessage>> readReplies(const Properties& map) {
    QList<NoteMessage> replies;
    if (map.isEmpty()) {
        return replies;
    }
    const auto error = readJson(map.toJson(), [&](const Json& object) {
        for (qsizetype index = 0; index < object.memberCount(); ++index) {
            replies.append(readReply(object.member(index)));
        }
    });
    if (error) {
        return failure(error->reason);
    }
    std::ranges::sort(replies, comesBefore);
    return replies;
}

QList<NoteMessage> conversationOf(const Node& note) {
    const NoteMessage first{.by = note.get<QString>(Field::Author),
                            .person = note.get<QString>(Field::Person),
                            .time = note.get<QString>(Field::Time),
                            .text = note.get<QString>(Field::Text)};
    return QList{first} + readReplies(note.get<Properties>(Field::Replies)).value_or(QList<NoteMessage>());
}

Properties entryOf(const NoteMessage& reply) {
    JsonWriter out;
    out.beginObject().userName(reply.id).beginObject();
    out.name("by").text(reply.by).name("person").text(reply.person).name("time").text(reply.time);
    out.name("number").count(reply.number).name("text").text(reply.text);
    return Properties::fromJson(out.endObject().endObject().bytes()).value_or(Properties());
}

std::optional<QString> unmetNeedOfPerson(const QString& text) {
    if (!text.isEmpty() && !bitsFromHex(text)) {
        return Text::tr("a person's id, which is 16 hexadecimal digits");
    }
    return std::nullopt;
}

std::optional<QString> unmetNeedOfTime(const QString& text) {
    if (!text.isEmpty() && !secondsOfIsoTime(text)) {
        return Text::tr("a time such as \"2026-03-01T09:30:00Z\"");
    }
    return std::nullopt;
}

} // namespace diorama
