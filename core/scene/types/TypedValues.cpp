#include "core/scene/types/TypedValues.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/scene/types/FreeName.h"

#include <QHash>
#include <QLocale>
#include <QSet>

namespace diorama {
namespace {

/// A choice's `to`, for the one whose `from` the item is.
QByteArray choiceSpelled(const TypeField& field, const QByteArray& item, QString TypeChoice::*from,
                         QString TypeChoice::*to) {
    const auto found = std::ranges::find(field.choices, textInJson(item).value_or(QString()), from);
    return found == field.choices.end() ? item : jsonOfText((*found).*to);
}

QString itemInWords(const Scene& shown, const TypeField& field, const QByteArray& item) {
    if (const auto reference = NodeReference::fromJson(item)) {
        const Node* target = shown.find(reference->target());
        return target ? displayName(*target) : Text::tr("an object that is gone");
    }
    if (const std::optional<double> number = numberInJson(item)) {
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        return locale.toString(*number, 'g', 16);
    }
    if (item == "true" || item == "false" || item == "null") {
        return item == "true" ? Text::tr("yes") : item == "false" ? Text::tr("no") : Text::tr("none");
    }
    return textInJson(choiceSpelled(field, item, &TypeChoice::id, &TypeChoice::name))
        .value_or(QString::fromUtf8(item));
}

} // namespace

const Node* typeOf(const Scene& scene, const Node& node) {
    return node.has(Field::Type) ? scene.find(node.get<Key>(Field::Type), Kind::Type) : nullptr;
}

QList<TypeField> typeFieldsOf(const Scene& scene, const Node& node) {
    const Node* type = typeOf(scene, node);
    return type ? fieldsOfType(*type) : QList<TypeField>();
}

Color markerColorOf(const Scene& scene, const Node& node) {
    const Node* type = node.has(Field::Color) ? nullptr : typeOf(scene, node);
    return (type ? *type : node).get<Color>(Field::Color);
}

QString iconNameOf(const Scene& scene, const Node& node) {
    const Node* type = node.kind == Kind::Type ? &node : typeOf(scene, node);
    return type ? "type-" + type->get<QString>(Field::Icon) : QString(traitsOf(node.kind).icon);
}

QList<TypedValue> typedValuesOf(const Scene& scene, const Node& node) {
    const QList<TypeField> fields = typeFieldsOf(scene, node);
    QHash<QString, QByteArray> held;
    if (!fields.isEmpty() && node.has(Field::Properties)) {
        for (const auto& [name, json] : node.get<Properties>(Field::Properties).members()) {
            held.insert(name, json);
        }
    }
    QList<TypedValue> values;
    for (const TypeField& field : fields) {
        const bool isSet = held.contains(field.id);
        values.append({field, isSet ? held.value(field.id) : field.defaultValue(), isSet});
    }
    return values;
}

Properties loosePropertiesOf(const Scene& scene, const Node& node) {
    QStringList ids;
    std::ranges::transform(typeFieldsOf(scene, node), std::back_inserter(ids), &TypeField::id);
    const auto all = node.get<Properties>(Field::Properties);
    return ids.isEmpty() ? all : all.withEntriesOf({}, ids).value_or(all);
}

QString typedValueText(const Scene& shown, const TypeField& field, const QByteArray& json) {
    QStringList words;
    for (const QByteArray& item : itemsOf(json)) {
        words.append(itemInWords(shown, field, item));
    }
    return words.isEmpty() ? Text::tr("none") : words.join(QLocale().decimalPoint() == u',' ? "; " : ", ");
}

QByteArray namedValue(const Scene& shown, const TypeField& field, const QByteArray& json) {
    if (field.type == ValueType::Node) {
        return withReferencesIn(json, [&](const NodeReference& reference) {
            return shown.contains(reference.target()) ? NodeReference{reference.target()} : reference;
        });
    }
    return field.choices.isEmpty() ? json : withItemsMapped(json, [&](const QByteArray& item) {
        return choiceSpelled(field, item, &TypeChoice::id, &TypeChoice::name);
    });
}

QByteArray storedValue(const Scene& shown, const TypeField& field, const QByteArray& json) {
    if (field.type == ValueType::Node) {
        return withReferencesIn(json, [&](const NodeReference& reference) {
            return shown.contains(reference.target()) ? referenceTo(shown, reference.target())
                                                      : NodeReference{reference.node, reference.part};
        });
    }
    return field.choices.isEmpty() ? json : withItemsMapped(json, [&](const QByteArray& item) {
        return choiceSpelled(field, item, &TypeChoice::name, &TypeChoice::id);
    });
}

Properties::Members namedPropertiesOf(const Scene& shown, const Node& node, UnsetValues unset) {
    const QList<TypeField> fields = typeFieldsOf(shown, node);
    Properties::Members members = node.get<Properties>(Field::Properties).members();
    QSet<QString> held;
    for (const auto& [name, json] : std::as_const(members)) {
        held.insert(name);
    }
    for (auto& [name, json] : members) {
        if (const TypeField* field = fieldWithId(fields, name)) {
            name = field->name;
            json = namedValue(shown, *field, json);
        } else if (fieldCalled(fields, name)) {
            name = freeValueName(
                name, [&](const QString& each) { return fieldCalled(fields, each) || held.contains(each); });
        }
    }
    for (const TypeField& field : fields) {
        if (unset == UnsetValues::Defaults && !held.contains(field.id)) {
            members.append({field.name, namedValue(shown, field, field.defaultValue())});
        }
    }
    return members;
}

const TypeField* fieldMeantBy(const QList<TypeField>& fields, const QString& name) {
    const TypeField* field = fieldCalled(fields, name);
    return field ? field : fieldWithId(fields, name);
}

Result<Properties> storedProperties(const Scene& shown, const QList<TypeField>& fields,
                                    const Properties::Members& named) {
    Properties::Members members = named;
    for (auto& [name, json] : members) {
        if (const TypeField* field = fieldMeantBy(fields, name)) {
            name = field->id;
            json = storedValue(shown, *field, json);
        }
    }
    return Properties::fromMembers(members);
}

NodeReference referenceTo(const Scene& shown, Key target) {
    const Node* node = shown.find(target);
    const Node* instance = node;
    while (instance && instance->has(Field::Part)) {
        instance = shown.find(instance->parent);
    }
    return instance == node || !instance ? NodeReference{target}
                                         : NodeReference{instance->key, pathOf(*node)};
}

QList<HeldReference> referencesFrom(const Scene& shown, const Node& holder) {
    QList<HeldReference> held;
    for (const auto& [field, json, isSet] :
         mayHoldNodeReferences(holder) ? typedValuesOf(shown, holder) : QList<TypedValue>()) {
        for (const NodeReference& reference :
             field.type == ValueType::Node ? nodeReferencesIn(json) : QList<NodeReference>()) {
            held.append({holder.key, field, reference.target()});
        }
    }
    return held;
}

QList<HeldReference> referencesTo(const Scene& shown, Key target) {
    QList<HeldReference> held;
    for (Key holder : shown.possibleReferrersOf(target)) {
        std::ranges::copy_if(referencesFrom(shown, *shown.find(holder)), std::back_inserter(held),
                             [&](const HeldReference& each) { return each.target == target; });
    }
    return held;
}

} // namespace diorama
