#include "ui/panels/inspector/types/SharedValues.h"

#include <QSet>

namespace diorama {
namespace {

void keepFieldsOf(QList<SharedValue>& values, Key type, const QList<TypeField>& fields) {
    for (SharedValue& value : values) {
        const TypeField* own = fieldCalled(fields, value.field.name);
        if (own && own->type == value.field.type && own->isList == value.field.isList &&
            own->choices == value.field.choices) {
            value.ids.insert(type, own->id);
        }
    }
    values.removeIf([&](const SharedValue& value) { return !value.ids.contains(type); });
}

} // namespace

QList<SharedValue> sharedValuesOf(const Scene& shown, const Nodes& nodes) {
    QList<SharedValue> values;
    for (const auto& [field, json, isSet] : typedValuesOf(shown, *nodes.first())) {
        values.append({field, {}, json, isSet});
    }
    QSet<Key> types;
    std::optional<std::pair<Key, Properties>> last;
    for (qsizetype index = 0; index < nodes.size() && !values.isEmpty(); ++index) {
        const Node& node = *nodes[index];
        const std::pair holding(node.get<Key>(Field::Type), node.get<Properties>(Field::Properties));
        if (!types.contains(holding.first)) {
            types.insert(holding.first);
            keepFieldsOf(values, holding.first, typeFieldsOf(shown, node));
        }
        // Reading the values is the cost, and most nodes of a large selection have nothing new to tell.
        const auto isDecided = [](const SharedValue& value) { return !value.json && value.isSet; };
        if (std::exchange(last, holding) == holding || std::ranges::all_of(values, isDecided)) {
            continue;
        }
        for (const TypedValue& own : typedValuesOf(shown, node)) {
            const auto shared = std::ranges::find_if(
                values, [&](const SharedValue& value) { return value.field.name == own.field.name; });
            if (shared != values.end()) {
                shared->isSet |= own.isSet;
                shared->json = shared->json == own.json ? shared->json : std::nullopt;
            }
        }
    }
    return values;
}

} // namespace diorama
