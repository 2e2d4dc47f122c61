// Which values fit a type's field.
#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/scene/types/NodeReference.h"
#include "core/scene/types/TypeField.h"

#include <cmath>

namespace diorama {
namespace {

/// Every JSON reader keeps whole numbers up to this exact.
constexpr double largestInteger = 9007199254740992.0;

bool isListInJson(QByteArrayView json) {
    return json.startsWith('[');
}

bool isWhole(double number) {
    return number == std::floor(number) && std::abs(number) <= largestInteger;
}

double clampedTo(const TypeField& field, double number) {
    return std::clamp(number, field.minimum.value_or(-HUGE_VAL), field.maximum.value_or(HUGE_VAL));
}

bool itemFits(const TypeField& field, QByteArrayView json) {
    switch (field.type) {
    case ValueType::Integer:
    case ValueType::Number: {
        const std::optional<double> number = numberInJson(json);
        return number && clampedTo(field, *number) == *number &&
               (field.type == ValueType::Number || isWhole(*number));
    }
    case ValueType::Boolean:
        return json == QByteArrayView("true") || json == QByteArrayView("false");
    case ValueType::Node:
        return json == QByteArrayView("null") || NodeReference::fromJson(json);
    case ValueType::Text:
    case ValueType::Choice:
    case ValueType::Color:
        break;
    }
    const std::optional<QString> text = textInJson(json);
    if (!text || field.type == ValueType::Text) {
        return text && text->size() <= maxTextLength;
    }
    return field.type == ValueType::Color ? Color::parse(*text).has_value()
                                          : std::ranges::count(field.choices, *text, &TypeChoice::id) > 0;
}

QString needOfNumber(const TypeField& field) {
    const bool whole = field.type == ValueType::Integer;
    const auto text = [](double bound) { return QString::fromLatin1(jsonOfNumber(bound)); };
    if (field.minimum && field.maximum) {
        return (whole ? Text::tr("a whole number from %1 to %2") : Text::tr("a number from %1 to %2"))
            .arg(text(*field.minimum), text(*field.maximum));
    }
    if (field.minimum) {
        return (whole ? Text::tr("a whole number of at least %1") : Text::tr("a number of at least %1"))
            .arg(text(*field.minimum));
    }
    if (field.maximum) {
        return (whole ? Text::tr("a whole number of at most %1") : Text::tr("a number of at most %1"))
            .arg(text(*field.maximum));
    }
    return whole ? Text::tr("a whole number") : Text::tr("a number");
}

QString needOfItem(const TypeField& field) {
    QStringList names;
    switch (field.type) {
    case ValueType::Integer:
    case ValueType::Number:
        return needOfNumber(field);
    case ValueType::Boolean:
        return Text::tr("true or false");
    case ValueType::Text:
        return Text::tr("text of at most %L1 characters").arg(maxTextLength);
    case ValueType::Color:
        return Text::tr("a colour such as \"#cc8844\"");
    case ValueType::Node:
        return Text::tr(R"(a reference such as {"node": 12}, or null)");
    case ValueType::Choice:
        std::ranges::transform(field.choices, std::back_inserter(names), &TypeChoice::name);
        break;
    }
    return Text::tr("one of these: %1").arg(names.join(", "));
}

/// It may not fit either.
QByteArray convertedItem(const TypeField& field, const QByteArray& json) {
    const QString text = textInJson(json).value_or(QString::fromUtf8(json)).trimmed();
    const std::optional<double> number = numberInJson(text.toUtf8());
    switch (field.type) {
    case ValueType::Integer:
        return number ? jsonOfNumber(clampedTo(field, std::round(*number))) : json;
    case ValueType::Number:
        return number ? jsonOfNumber(clampedTo(field, *number)) : json;
    case ValueType::Boolean:
        return number == 0.0 ? "false" : number == 1.0 ? "true" : text.toLower().toUtf8();
    case ValueType::Text:
        return json.startsWith('{') || json == "null" ? json : jsonOfText(text);
    case ValueType::Choice:
        for (const TypeChoice& choice : field.choices) {
            if (choice.name.compare(text, Qt::CaseInsensitive) == 0) {
                return jsonOfText(choice.id);
            }
        }
        break;
    case ValueType::Color:
    case ValueType::Node:
        break;
    }
    return json;
}

} // namespace

QByteArray TypeField::defaultValue() const {
    return !givenDefault.isEmpty() ? givenDefault : isList ? "[]" : plainItem();
}

QByteArray TypeField::plainItem() const {
    switch (type) {
    case ValueType::Integer:
    case ValueType::Number:
        return jsonOfNumber(clampedTo(*this, 0));
    case ValueType::Boolean:
        return "false";
    case ValueType::Text:
    case ValueType::Choice:
        return jsonOfText(choices.value(0).id);
    case ValueType::Color:
        return R"("#ffffff")";
    case ValueType::Node:
        break;
    }
    return "null";
}

std::optional<QString> TypeField::unmetNeed(QByteArrayView json) const {
    if (!isList) {
        return itemFits(*this, json) ? std::nullopt : std::optional(needOfItem(*this));
    }
    const QByteArrayList items = itemsOf(json);
    if (items.size() > maxListItems) {
        return Text::tr("a list of at most %L1 items").arg(maxListItems);
    }
    if (isListInJson(json) &&
        std::ranges::all_of(items, [&](const QByteArray& item) { return itemFits(*this, item); })) {
        return std::nullopt;
    }
    return Text::tr("a list in which each item is %1").arg(needOfItem(*this));
}

std::optional<QByteArray> TypeField::nearestFit(QByteArrayView json) const {
    QByteArrayList items = itemsOf(json);
    for (QByteArray& item : items) {
        item = itemFits(*this, item) ? item : convertedItem(*this, item);
    }
    const QByteArray nearest = !isList && items.size() == 1 ? items.first() : listOf(items);
    return unmetNeed(nearest) ? std::nullopt : std::optional(nearest);
}

QByteArrayList itemsOf(QByteArrayView json) {
    QByteArrayList items{json.toByteArray()};
    if (isListInJson(json)) {
        readJson(json, [&](const Json& list) { items = list.toList(std::mem_fn(&Json::toJson)); });
    }
    return items;
}

QByteArray listOf(const QByteArrayList& items) {
    return '[' + items.join(',') + ']';
}

QByteArray withItemsMapped(const QByteArray& json, const std::function<QByteArray(const QByteArray&)>& map) {
    QByteArrayList items = itemsOf(json);
    std::ranges::transform(items, items.begin(), map);
    return isListInJson(json) ? listOf(items) : items.first();
}

QByteArray jsonOfText(const QString& text) {
    return JsonWriter().text(text).bytes();
}

QByteArray jsonOfNumber(double number) {
    return isWhole(number) ? QByteArray::number(qint64(number)) : JsonWriter().number(number).bytes();
}

std::optional<QString> textInJson(QByteArrayView json) {
    std::optional<QString> text;
    if (json.startsWith('"')) {
        readJson(json, [&](const Json& value) { text = value.toString(); });
    }
    return text;
}

std::optional<double> numberInJson(QByteArrayView json) {
    std::optional<double> number;
    readJson(json, [&](const Json& value) {
        number = value.isNumber() && std::isfinite(value.toNumber()) ? std::optional(value.toNumber())
                                                                     : std::nullopt;
    });
    return number;
}

} // namespace diorama
