// How a field is spelled in a type's `fields`. FieldValues.cpp has the rules for its values.
#include "core/scene/types/TypeField.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/scene/types/FreeName.h"

#include <QHash>
#include <QSet>

#include <array>
#include <cmath>

#include <QThreadStorage>

namespace diorama {
namespace {

constexpr std::array<FieldChoice, size_t(lastValueType) + 1> valueTypes{{
    {"integer", QT_TRANSLATE_NOOP("diorama::Text", "Whole number")},
    {"number", QT_TRANSLATE_NOOP("diorama::Text", "Number")},
    {"boolean", QT_TRANSLATE_NOOP("diorama::Text", "Yes or no")},
    {"text", QT_TRANSLATE_NOOP("diorama::Text", "Text")},
    {"choice", QT_TRANSLATE_NOOP("diorama::Text", "Choice")},
    {"color", QT_TRANSLATE_NOOP("diorama::Text", "Colour")},
    {"node", QT_TRANSLATE_NOOP("diorama::Text", "Reference")},
}};

/// An export puts the values beside a member of this name.
constexpr QStringView reservedFieldName = u"diorama";

void failUnlessAmong(const Json& object, std::initializer_list<std::string_view> known) {
    for (qsizetype index = 0; index < object.memberCount(); ++index) {
        if (const Json member = object.member(index);
            std::ranges::find(known, member.name()) == known.end()) {
            member.fail(Text::tr("there is no member \"%1\"").arg(toQString(member.name()).left(80)));
        }
    }
}

QString checkedFieldName(const Json& where, const QString& name) {
    if (name.trimmed().isEmpty() || name.size() > maxFieldNameLength) {
        where.fail(Text::tr("a name needs from 1 to %1 characters").arg(maxFieldNameLength));
    }
    return name;
}

ValueType readValueType(const Json& json) {
    QStringList names;
    for (const FieldChoice& each : valueTypes) {
        names.append(toQString(each.name));
    }
    const qsizetype index = json.isString() ? names.indexOf(json.toString()) : -1;
    if (index < 0) {
        json.needs(Text::tr("one of these: %1").arg(names.join(", ")));
    }
    return ValueType(index);
}

TypeChoice readTypeChoice(const Json& json) {
    if (!json.isObject()) {
        const QString name = checkedFieldName(json, json.toString());
        return {name, name};
    }
    failUnlessAmong(json, {"id", "name"});
    return {checkedFieldName(json, json["id"].toString()), checkedFieldName(json, json["name"].toString())};
}

QList<TypeChoice> readTypeChoices(const Json& json) {
    QList<TypeChoice> choices = json.toList(readTypeChoice);
    QSet<QString> ids;
    QSet<QString> names;
    for (const TypeChoice& choice : std::as_const(choices)) {
        if (ids.contains(choice.id) || names.contains(choice.name)) {
            json.fail(Text::tr("two choices are called \"%1\"").arg(choice.name));
        }
        ids.insert(choice.id);
        names.insert(choice.name);
    }
    if (choices.isEmpty()) {
        json.needs(Text::tr("at least one choice"));
    }
    return choices;
}

void readRange(const Json& json, TypeField& field) {
    for (const auto& [name, bound] : {std::pair("min", &field.minimum), std::pair("max", &field.maximum)}) {
        const auto member = json.find(name);
        if (!member) {
            continue;
        }
        if (field.type != ValueType::Integer && field.type != ValueType::Number) {
            member->fail(Text::tr("only a number has a \"%1\"").arg(name));
        }
        if (const auto need = TypeField{.type = field.type}.unmetNeed(member->toJson())) {
            member->needs(*need);
        }
        *bound = member->toNumber();
    }
    if (field.minimum && field.maximum && *field.minimum > *field.maximum) {
        json.fail(Text::tr("\"min\" is above \"max\""));
    }
}

TypeField readTypeField(const QString& id, const Json& json) {
    if (!json.isObject()) {
        json.needs(Text::tr(R"(an object such as {"type": "integer"})"));
    }
    failUnlessAmong(json, {"name", "type", "list", "default", "min", "max", "choices", "help", "order"});
    TypeField field{.id = checkedFieldName(json, id), .name = id, .type = readValueType(json["type"])};
    if (const auto name = json.find("name")) {
        field.name = checkedFieldName(*name, name->toString());
    }
    if (field.name == reservedFieldName) {
        json.fail(Text::tr("exports use this name themselves"));
    }
    field.isList = json.find("list") && json["list"].toBool();
    readRange(json, field);
    if (field.type == ValueType::Choice) {
        field.choices = readTypeChoices(json["choices"]);
    } else if (json.find("choices")) {
        json.fail(Text::tr("only a choice has \"choices\""));
    }
    field.help = json.find("help") ? json["help"].toString() : QString();
    if (field.help.size() > maxTextLength) {
        json["help"].needs(Text::tr("at most %1 characters").arg(maxTextLength));
    }
    field.order = json.find("order") ? int(std::min<qint64>(json["order"].toCount(), 1'000'000)) : 0;
    if (const auto given = json.find("default")) {
        // A type travels between scenes, and so names no node.
        if (field.type == ValueType::Node && given->toJson() != field.defaultValue()) {
            given->fail(Text::tr("a reference has no default"));
        }
        field.givenDefault = given->toJson();
        if (const auto need = field.unmetNeed(field.givenDefault)) {
            given->needs(*need);
        }
    }
    return field;
}

void numberNamesakes(QList<TypeField>& fields) {
    QSet<QString> taken;
    for (TypeField& field : fields) {
        field.name = freeValueName(field.name, [&](const QString& each) { return taken.contains(each); });
        taken.insert(field.name);
    }
}

} // namespace

std::string_view nameOf(ValueType type) {
    return valueTypes[size_t(type)].name;
}

QString labelOf(ValueType type) {
    return Text::tr(valueTypes[size_t(type)].label);
}

QByteArray TypeField::toJson() const {
    JsonWriter out;
    out.beginObject();
    if (name != id) {
        out.name("name").text(name);
    }
    out.name("type").utf8(nameOf(type));
    if (isList) {
        out.name("list").boolean(true);
    }
    if (!choices.isEmpty()) {
        out.name("choices").list(choices, [&](const TypeChoice& choice) {
            choice.id == choice.name
                ? out.text(choice.id)
                : out.beginObject().name("id").text(choice.id).name("name").text(choice.name).endObject();
        });
    }
    if (!givenDefault.isEmpty()) {
        out.name("default").raw(givenDefault);
    }
    if (minimum) {
        out.name("min").raw(jsonOfNumber(*minimum));
    }
    if (maximum) {
        out.name("max").raw(jsonOfNumber(*maximum));
    }
    if (!help.isEmpty()) {
        out.name("help").text(help);
    }
    if (order != 0) {
        out.name("order").count(order);
    }
    return out.endObject().bytes();
}

Result<QList<TypeField>> readTypeFields(const Properties& fields) {
    QList<TypeField> read;
    QString id;
    const auto error = readJson(fields.toJson(), [&](const Json& root) {
        for (qsizetype index = 0; index < root.memberCount(); ++index) {
            id = toQString(root.member(index).name());
            read.append(readTypeField(id, root.member(index)));
        }
    });
    if (error) {
        return failure(Text::tr("the field \"%1\": %2").arg(id.left(80), error->reason));
    }
    std::stable_sort(read.begin(), read.end(),
                     [](const TypeField& one, const TypeField& other) { return one.order < other.order; });
    return read;
}

QList<TypeField> fieldsOfType(const Node& type) {
    // They are asked for once for each node of the type.
    constexpr qsizetype mostRemembered = 1024;
    // Not `thread_local`, whose memory MinGW frees before it runs the destructor.
    static QThreadStorage<QHash<QByteArray, QList<TypeField>>> perThread;
    auto& known = perThread.localData();
    const auto map = type.get<Properties>(Field::Fields);
    if (const auto found = known.constFind(map.toJson()); found != known.cend()) {
        return *found;
    }
    if (known.size() >= mostRemembered) {
        known.clear();
    }
    QList<TypeField> fields = readTypeFields(map).value_or(QList<TypeField>());
    numberNamesakes(fields);
    return *known.insert(map.toJson(), fields);
}

const TypeField* fieldWithId(const QList<TypeField>& fields, const QString& id) {
    const auto found = std::ranges::find(fields, id, &TypeField::id);
    return found == fields.end() ? nullptr : &*found;
}

const TypeField* fieldCalled(const QList<TypeField>& fields, const QString& name) {
    const auto found = std::ranges::find(fields, name, &TypeField::name);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace diorama
