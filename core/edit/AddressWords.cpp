#include "core/edit/AddressWords.h"

#include "core/base/Text.h"
#include "core/edit/FieldWords.h"
#include "core/scene/Conversation.h"
#include "core/scene/Overrides.h"
#include "core/scene/References.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {
namespace {

QString referenceInWords(const Scene& scene, Key key) {
    const Node* named = scene.find(key);
    return named ? displayName(*named) : displayText(key);
}

/// The node in the definition that an override is about. Null if it is gone.
const Node* partNamedBy(const Scene& scene, const QString& entry) {
    const PartPath path = PartPath::parse(entry.section(u':', 0, 0)).value_or(PartPath());
    return path.keys.isEmpty() ? nullptr : scene.find(path.keys.last());
}

QString typeFieldInWords(const Node& type, const QString& id, const Node* otherVersion) {
    const QList<TypeField> own = fieldsOfType(type);
    const QList<TypeField> others = otherVersion ? fieldsOfType(*otherVersion) : QList<TypeField>();
    const TypeField* field = fieldWithId(own, id);
    return field ? fieldInWords(*field, fieldWithId(others, id)) : Text::tr("not there");
}

/// Nothing for a loose property.
std::optional<QString> typedValueInWords(const Scene& scene, const Node& node, const QString& id) {
    for (const auto& [field, json, isSet] : typedValuesOf(scene, node)) {
        if (field.id == id) {
            const QString text = field.type == ValueType::Text && !field.isList
                                     ? QString::fromUtf8(json)
                                     : typedValueText(scene, field, json);
            return isSet ? text : Text::tr("%1 (default)").arg(text);
        }
    }
    return std::nullopt;
}

QString replyInWords(const Node& note, const QString& id) {
    const QList<NoteMessage> messages = conversationOf(note);
    const auto found = std::ranges::find(messages, id, &NoteMessage::id);
    if (found == messages.end()) {
        return Text::tr("no reply");
    }
    const QString quoted = Text::tr("“%1”").arg(found->text.simplified());
    return found->by.isEmpty() ? quoted : Text::tr("%1 by %2", "a reply").arg(quoted, found->by.simplified());
}

} // namespace

QString propertyNameOf(const Scene& scene, const Node& node, const QString& entry) {
    const QList<TypeField> fields = typeFieldsOf(scene, node);
    const TypeField* field = fieldWithId(fields, entry);
    return field ? field->name : entry;
}

QString addressInWords(const Scene& scene, const Node& node, const Address& address) {
    const auto& [field, entry] = address;
    if (!entry) {
        return labelOf(field);
    }
    if (field == Field::Fields) {
        const QList<TypeField> fields = fieldsOfType(node);
        const TypeField* named = fieldWithId(fields, *entry);
        return Text::tr("field \"%1\"").arg(named ? named->name : *entry);
    }
    if (field == Field::Properties && fieldWithId(typeFieldsOf(scene, node), *entry)) {
        return Text::tr("value \"%1\"").arg(propertyNameOf(scene, node, *entry));
    }
    if (field == Field::Replies) {
        return Text::tr("Reply", "a noun");
    }
    if (field != Field::Overrides) {
        return (field == Field::Materials ? Text::tr("material for \"%1\"") : Text::tr("property \"%1\""))
            .arg(*entry);
    }
    const Node* part = partNamedBy(scene, *entry);
    const Field inner = fieldNamed(entry->section(u':', 1, 1).toStdString()).value_or(Field::Name);
    const QString what =
        addressInWords(scene, part ? *part : Node(),
                       {inner, isMap(inner) ? std::optional(entry->section(u':', 2)) : std::nullopt});
    const QString name = part ? displayName(*part) : Text::tr("a part");
    return inner == Field::Removed ? name : Text::tr("%1 of %2", "a field of a part").arg(what, name);
}

QString valueInWords(const Scene& scene, const Node& node, const Address& address, const Node* otherVersion) {
    const auto& [field, entry] = address;
    if (!entry) {
        const Value value = node.value(field);
        const auto* key = std::get_if<Key>(&value);
        return key ? referenceInWords(scene, *key) : displayText(value);
    }
    if (field == Field::Fields) {
        return typeFieldInWords(node, *entry, otherVersion);
    }
    if (const auto typed =
            field == Field::Properties ? typedValueInWords(scene, node, *entry) : std::nullopt) {
        return *typed;
    }
    if (field == Field::Replies) {
        return replyInWords(node, *entry);
    }
    const auto map = node.get<Properties>(field);
    const std::optional<QByteArray> json = map.jsonOf(*entry);
    if (!json) {
        return field == Field::Overrides ? Text::tr("as in the prefab") : Text::tr("not set");
    }
    if (field == Field::Materials) {
        return referenceInWords(scene, Key{json->toULongLong()});
    }
    const auto overrides = readOverrides(field == Field::Overrides
                                             ? *Properties().withEntriesOf(map, {*entry}, maxOverridesBytes)
                                             : Properties());
    if (!overrides || overrides->isEmpty()) {
        return QString::fromUtf8(*json);
    }
    const PartOverride& only = overrides->first();
    if (only.field == Field::Removed) {
        return only.value == Value(true) ? Text::tr("removed") : Text::tr("as in the prefab");
    }
    // A model's null colour, metallic and roughness are what a node of that kind has by default.
    const Node* part = partNamedBy(scene, *entry);
    const Node holder =
        Node{.kind = Kind::Mesh}.with(Field::Type, part ? part->get<Key>(Field::Type) : noKey);
    return valueInWords(scene, holder.with(only.field, only.value), {only.field, only.entry});
}

} // namespace diorama
