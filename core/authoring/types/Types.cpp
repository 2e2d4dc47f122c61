#include "core/authoring/types/Types.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"
#include "core/scene/types/FreeName.h"

#include <array>
#include <cmath>

namespace diorama {
namespace {

/// Each is far from its neighbours, and can be seen against the sky and against the ground.
constexpr std::array<quint32, 10> typeColors{0xe5484d, 0x30a46c, 0x3e8bf3, 0xf5b81f, 0xa35be0,
                                             0x12b5b0, 0xf2762e, 0xe85aad, 0x8fbf2f, 0x7c86ff};

QString freeId(const QString& name, const std::function<bool(const QString&)>& isTaken) {
    return freeValueName(name, isTaken, maxFieldNameLength - 6);
}

} // namespace

Node newType(const Scene& scene, Key key, const QString& name) {
    const QList<Key> types = scene.resources(Kind::Type);
    const auto uses = [&](quint32 rgb) {
        return std::ranges::count_if(
            types, [&](Key type) { return scene.find(type)->get<Color>(Field::Color).rgb() == rgb; });
    };
    return Node{key, Kind::Type, freeResourceName(scene, Kind::Type, name)}.with(
        Field::Color, Color::fromRgb(*std::ranges::min_element(typeColors, {}, uses)));
}

Node newTypedNode(const Scene& shown, Kind kind, const Node& type, Key key) {
    // The type's own name must not make the first of its objects a second.
    Scene others = shown;
    others.remove(type.key);
    return Node{key, kind, Names(others).claim(displayName(type)), noKey, orderAtEnd(shown, noKey)}.with(
        Field::Type, type.key);
}

QString freeFieldId(const QList<TypeField>& fields, const QString& name) {
    return freeId(name, [&](const QString& id) { return fieldWithId(fields, id) != nullptr; });
}

Result<Set> addingField(const Node& type, TypeField field) {
    const QList<TypeField> fields = fieldsOfType(type);
    field.id = freeFieldId(fields, field.name);
    field.order = fields.isEmpty() ? 0 : fields.last().order;
    return changingField(type, field);
}

Result<Set> changingField(const Node& type, const TypeField& field) {
    const QList<TypeField> fields = fieldsOfType(type);
    if (const TypeField* namesake = fieldCalled(fields, field.name); namesake && namesake->id != field.id) {
        return failure(Text::tr("%1 already has a field \"%2\"").arg(displayName(type), field.name));
    }
    // It is checked under its name, since a mistake is told by that, and people do not see the id.
    return Properties::fromMembers({{field.name, field.toJson()}})
        .and_then(readTypeFields)
        .and_then([&](const QList<TypeField>& /*read*/) {
            return Properties::fromMembers({{field.id, field.toJson()}});
        })
        .map([&](const Properties& entry) {
            return Set{{type.key}, Field::Fields, entry, field.id};
        });
}

Set removingField(const Node& type, const QString& id) {
    return {{type.key}, Field::Fields, Properties(), id};
}

Batch movingField(const Node& type, const QString& id, qsizetype row) {
    QList<TypeField> fields =
        readTypeFields(type.get<Properties>(Field::Fields)).value_or(QList<TypeField>());
    Scene alone;
    alone.put(share(type));
    // It writes other fields anew, and must not take back a change to one of them that crosses it.
    Batch batch{{Expect::asIn(alone, {type.key}, Field::Fields)}};
    if (const TypeField* moved = fieldWithId(fields, id)) {
        fields.move(moved - fields.constData(), std::clamp<qsizetype>(row, 0, fields.size() - 1));
    }
    for (int order = 0; order < fields.size(); ++order) {
        if (TypeField& field = fields[order]; std::exchange(field.order, order) != order) {
            const auto entry = Properties::fromMembers({{field.id, field.toJson()}});
            batch.edits +=
                entry ? QList<Edit>{Set{{type.key}, Field::Fields, *entry, field.id}} : QList<Edit>();
        }
    }
    return batch;
}

TypeField withChoice(TypeField field, const QString& name) {
    const QString id = freeId(name, [&](const QString& each) {
        return std::ranges::count(field.choices, each, &TypeChoice::id) > 0;
    });
    field.choices.append({id, name});
    return field;
}

TypeField withFittingDefault(TypeField field) {
    const bool hasOne = !field.givenDefault.isEmpty() && field.type != ValueType::Node;
    field.givenDefault = hasOne ? field.nearestFit(field.givenDefault).value_or(QByteArray()) : QByteArray();
    return field;
}

TypeField withValueType(TypeField field, ValueType type) {
    field.type = type;
    if (type != ValueType::Choice) {
        field.choices.clear();
    }
    for (std::optional<double>* bound : {&field.minimum, &field.maximum}) {
        if (*bound && type == ValueType::Integer) {
            *bound = std::round(**bound);
        } else if (type != ValueType::Number) {
            bound->reset();
        }
    }
    return withFittingDefault(field);
}

QString StrandedValues::notice() const {
    QStringList sentences;
    if (!misfits.isEmpty()) {
        sentences.append(
            Text::tr("%Ln object(s) keep a value that no longer fits, and are listed as problems.", nullptr,
                     int(misfits.size())));
    }
    if (!loosened.isEmpty()) {
        sentences.append(Text::tr("%Ln object(s) keep their value as an ordinary property.", nullptr,
                                  int(loosened.size())));
    }
    return sentences.join(u' ');
}

StrandedValues strandedBy(const Scene& shown, const Node& changedType) {
    const QList<TypeField> fields = fieldsOfType(changedType);
    StrandedValues stranded;
    for (Key user : shown.usersOf(changedType.key)) {
        const Node& node = *shown.find(user);
        bool hasMisfit = false;
        bool hasLoosened = false;
        // An instance is a user too if it overrides a part's type.
        for (const auto& [old, json, isSet] : node.get<Key>(Field::Type) == changedType.key
                                                  ? typedValuesOf(shown, node)
                                                  : QList<TypedValue>()) {
            const TypeField* field = fieldWithId(fields, old.id);
            hasLoosened |= isSet && !field;
            hasMisfit |= isSet && field && *field != old && field->unmetNeed(json) && !old.unmetNeed(json);
        }
        stranded.misfits += hasMisfit ? QList{user} : QList<Key>();
        stranded.loosened += hasLoosened ? QList{user} : QList<Key>();
    }
    return stranded;
}

} // namespace diorama
