// The fields that a team gives a type of its own, such as an enemy's health.
//
// A type is a resource, and each entry of its `fields` is one of these. A node of that type holds its values
// among its `properties`, and has the default for each that it lacks.
//
// A field's *id* is the name that it was first given. Values are stored under the id, and renaming changes
// only the type. So a rename needs no second change to reach a value that someone sets meanwhile, offline or
// on a git branch, and two values that were set under two names meet as a conflict should. People, scripts
// and exports see only the name. A choice has an id and a name in the same way.
//
// Nothing here ever drops a value. One that no longer fits its field stays as it is, and is listed as a
// problem. One whose field is gone is a loose property.
#pragma once

#include "core/scene/Node.h"

#include <functional>

namespace diorama {

/// Of a field or a choice.
inline constexpr qsizetype maxFieldNameLength = 80;
inline constexpr qsizetype maxListItems = 1000;

enum class ValueType : quint8 { Integer, Number, Boolean, Text, Choice, Color, Node };

inline constexpr ValueType lastValueType = ValueType::Node;

/// As files and scripts spell it.
std::string_view nameOf(ValueType type);
QString labelOf(ValueType type);

struct TypeChoice {
    QString id;
    QString name;

    bool operator==(const TypeChoice&) const = default;
};

/// Values are JSON: a choice is its id, a colour is `"#cc8844"`, and a node is a `NodeReference` or null.
struct TypeField {
    QString id;
    QString name;
    ValueType type = ValueType::Text;
    bool isList = false;
    /// Empty unless the team has given one.
    QByteArray givenDefault;
    std::optional<double> minimum;
    std::optional<double> maximum;
    QList<TypeChoice> choices;
    QString help;
    /// Lowest first. Equal ones are in the order in which they were added.
    int order = 0;

    /// The one that is given, or else an empty list or `plainItem`.
    QByteArray defaultValue() const;
    /// Zero or the nearest number in range, no, no text, the first choice, white or null.
    QByteArray plainItem() const;
    /// What a value lacks, as in `a whole number from 0 to 100`. Nothing if it fits.
    std::optional<QString> unmetNeed(QByteArrayView json) const;
    /// The value that fits and says the same, as nearly as it can: 7 for 7.2 or "7", the maximum for a number
    /// above it, a list of one for a single value. Nothing where there is no such value.
    std::optional<QByteArray> nearestFit(QByteArrayView json) const;

    /// Its entry in the type's `fields`.
    QByteArray toJson() const;

    bool operator==(const TypeField&) const = default;
};

/// In their order. Fails with the first mistake.
Result<QList<TypeField>> readTypeFields(const Properties& fields);

/// Of a type that has been checked. If two people have given two fields one name, the later has a number.
QList<TypeField> fieldsOfType(const Node& type);

/// Null if there is none.
const TypeField* fieldWithId(const QList<TypeField>& fields, const QString& id);
const TypeField* fieldCalled(const QList<TypeField>& fields, const QString& name);

/// The JSON of each item of a list, or of the value itself if it is no list.
QByteArrayList itemsOf(QByteArrayView json);
QByteArray listOf(const QByteArrayList& items);
/// Each item becomes what the function gives for it.
QByteArray withItemsMapped(const QByteArray& json, const std::function<QByteArray(const QByteArray&)>& map);

QByteArray jsonOfText(const QString& text);
QByteArray jsonOfNumber(double number);
/// Nothing for any other JSON.
std::optional<QString> textInJson(QByteArrayView json);
std::optional<double> numberInJson(QByteArrayView json);

} // namespace diorama
