#include "ui/panels/outliner/NodeQuery.h"

#include "core/base/SearchText.h"

#include <QRegularExpression>

namespace diorama {
namespace {

bool isSearchedName(const QString& name, const QString& searchForm) {
    const bool isAscii = std::ranges::all_of(name, [](QChar letter) { return letter.unicode() < 128; });
    return searchForm.compare(isAscii ? name : searchFormOf(name), Qt::CaseInsensitive) == 0;
}

} // namespace

NodeQuery::NodeQuery(const QString& typed) : m_whole(typed) {
    static const QRegularExpression condition(
        R"(("[^"]*"|[^\s<>=!:"]+)\s*(<=|>=|!=|[<>=:])\s*("[^"]*"?|[^\s"]*))");
    for (const QRegularExpressionMatch& match : condition.globalMatch(typed)) {
        const QString text = match.captured(3).remove(u'"');
        bool isNumber = false;
        const double number = QString(text).replace(u',', u'.').toDouble(&isNumber);
        m_conditions.append({searchFormOf(match.captured(1).remove(u'"')), match.captured(2),
                             searchFormOf(text), isNumber ? std::optional(number) : std::nullopt});
    }
    m_words = Query(QString(typed).replace(condition, " "));
}

bool NodeQuery::matches(const Scene& shown, const Node& node) const {
    const QString name = displayName(node);
    if (m_whole.matches(name)) {
        return true;
    }
    const Node* type = typeOf(shown, node);
    if (!type && !(hasConditions() && node.has(Field::Properties))) {
        return false;
    }
    return (m_words.isEmpty() || m_words.matches(type ? QString(name + u' ' + type->name) : name)) &&
           meetsConditions(shown, node, type);
}

bool NodeQuery::meetsConditions(const Scene& shown, const Node& node, const Node* type) const {
    std::optional<Properties::Members> held;
    return std::ranges::all_of(m_conditions, [&](const Condition& condition) {
        if (type && condition.name == u"TYPE" && condition.holdsFor(searchFormOf(type->name))) {
            return true;
        }
        held = held ? held : node.get<Properties>(Field::Properties).members();
        const QList<TypeField> fields = type ? fieldsOfType(*type) : QList<TypeField>();
        for (const TypeField& field : fields) {
            if (isSearchedName(field.name, condition.name)) {
                const auto own =
                    std::ranges::find(*held, field.id, [](const auto& each) { return each.first; });
                return condition.holdsFor(shown, field,
                                          own == held->end() ? field.defaultValue() : own->second);
            }
        }
        return std::ranges::any_of(*held, [&](const auto& loose) {
            return isSearchedName(loose.first, condition.name) && !fieldWithId(fields, loose.first) &&
                   condition.holdsFor(shown, {}, loose.second);
        });
    });
}

bool NodeQuery::Condition::holdsFor(const Scene& shown, const TypeField& field,
                                    const QByteArray& json) const {
    // So the list does not empty while the value is still to be typed.
    if (text.isEmpty()) {
        return true;
    }
    const auto holds = [&](const QByteArray& item) {
        if (const std::optional<double> value = number ? numberInJson(item) : std::nullopt) {
            return holdsFor(*value);
        }
        const bool isAsInFile = text == u"TRUE" || text == u"FALSE";
        return holdsFor(isAsInFile && !item.startsWith('"')
                            ? QString::fromUtf8(item.toUpper())
                            : searchFormOf(typedValueText(shown, field, item)));
    };
    const QByteArrayList items = itemsOf(json == "[]" ? QByteArray("null") : json);
    return sign == u"!=" ? std::ranges::all_of(items, holds) : std::ranges::any_of(items, holds);
}

bool NodeQuery::Condition::holdsFor(const QString& words) const {
    return sign == u":"   ? words.contains(text)
           : sign == u"=" ? words == text
                          : sign == u"!=" && words != text;
}

bool NodeQuery::Condition::holdsFor(double value) const {
    if (value == *number) {
        return sign != u"!=" && sign != u"<" && sign != u">";
    }
    return sign == u"!=" || sign.startsWith(value < *number ? u'<' : u'>');
}

} // namespace diorama
