#include "core/authoring/types/Values.h"

#include "core/authoring/DeletingResources.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/base/Text.h"
#include "core/evaluate/prefabs/Nesting.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/FreeName.h"

#include <map>
#include <set>

namespace diorama {
namespace {

/// By entry, so that a change to another entry which crosses them stays.
QList<Edit> settingProperties(const Node& node, const Properties& wanted) {
    QList<Edit> edits;
    for (const QString& entry : node.get<Properties>(Field::Properties).differingEntries(wanted)) {
        edits.append(Set{{node.key},
                         Field::Properties,
                         Properties().withEntriesOf(wanted, {entry}).value_or(Properties()),
                         entry});
    }
    return edits;
}

/// Of a property with a renamed field's name and one with its id, the second gets a number, and stays loose.
Properties::Members withoutFormerNames(Properties::Members members, const QList<TypeField>& fields) {
    const auto isTaken = [&](const QString& name) {
        return fieldMeantBy(fields, name) ||
               std::ranges::count(members, name, [](const auto& member) { return member.first; }) > 0;
    };
    for (auto& member : members) {
        const TypeField* field = fieldMeantBy(fields, member.first);
        const bool isDoubled =
            field && field->name != member.first &&
            std::ranges::any_of(members, [&](const auto& other) { return other.first == field->name; });
        if (isDoubled) {
            member.first = freeValueName(member.first, isTaken);
        }
    }
    return members;
}

/// Instances' overrides of this type's values, spelled with the present names of its fields and choices.
QList<Edit> namingOverrides(const Scene& stored, Key type) {
    const Node* found = stored.find(type, Kind::Type);
    if (!found || !stored.hasPrefabs()) {
        return {};
    }
    const QList<TypeField> fields = fieldsOfType(*found);
    const auto named = [&](PartOverride override) {
        if (const TypeField* field = override.field == Field::Properties && override.entry
                                         ? fieldWithId(fields, *override.entry)
                                         : nullptr) {
            const auto json = std::get<Properties>(override.value).jsonOf(field->id);
            if (json) {
                override.value = Properties::fromMembers({{field->name, namedValue(stored, *field, *json)}})
                                     .value_or(Properties());
            }
            override.entry = field->name;
        }
        return override;
    };
    Nesting nesting;
    nesting.follow(stored);
    QList<Edit> edits;
    for (const NodeRef& instance : stored.nodes()) {
        QList<PartOverride> old = overridesOf(*instance);
        old.removeIf([&](const PartOverride& each) {
            const PartOverride now = named(each);
            return now.entry == each.entry && now.value == each.value;
        });
        if (old.isEmpty()) {
            continue;
        }
        const Parts parts =
            overridden(partsOf(stored, nesting, instance->get<Key>(Field::Prefab)), overridesOf(*instance));
        old.removeIf([&, rows = rowsByPath(parts)](const PartOverride& each) {
            return !rows.contains(each.path) || parts[rows[each.path]].node.get<Key>(Field::Type) != type;
        });
        QList<PartOverride> renamed;
        std::ranges::transform(old, std::back_inserter(renamed), named);
        if (!old.isEmpty()) {
            edits += {Override{instance->key, {}, old}, Override{instance->key, renamed}};
        }
    }
    return edits;
}

/// Nothing leaves the value as it is, and an empty one takes it away.
using NewValue = std::optional<QByteArray>;

/// Nodes that get the same value share a Set.
Result<QList<Edit>> settingEachValue(const Scene& shown, const QList<Key>& keys, const FieldIds& ids,
                                     const std::function<Result<NewValue>(const TypedValue&)>& rule) {
    std::map<std::pair<QString, QByteArray>, QList<Key>> keysByValue;
    std::optional<std::pair<Key, Properties>> last;
    QList<Key>* alike = nullptr;
    for (Key key : keys) {
        const Node* node = shown.find(key);
        if (!node) {
            continue;
        }
        const std::pair holding(node->get<Key>(Field::Type), node->get<Properties>(Field::Properties));
        if (std::exchange(last, holding) != holding) {
            const QList<TypedValue> values = typedValuesOf(shown, *node);
            const auto old = std::ranges::find(values, ids.value(holding.first),
                                               [](const TypedValue& each) { return each.field.id; });
            const Result<NewValue> json = old == values.end() ? Result<NewValue>(NewValue()) : rule(*old);
            if (!json) {
                return failure(json.error());
            }
            alike = *json ? &keysByValue[{old->field.id, **json}] : nullptr;
        }
        if (alike) {
            alike->append(key);
        }
    }
    QList<Edit> sets;
    for (const auto& [value, holders] : keysByValue) {
        const Result<Properties> entry =
            value.second.isEmpty() ? Properties() : Properties::fromMembers({value});
        if (!entry) {
            return failure(entry.error());
        }
        sets.append(Set{holders, Field::Properties, *entry, value.first});
    }
    return sets;
}

Edit asOneEdit(const QList<Edit>& sets) {
    return sets.size() == 1 ? sets.first() : Batch{sets};
}

/// What must fit of a new value.
QByteArray newPartOf(const QByteArray& json, const TypedValue& old) {
    if (!old.field.isList || !json.startsWith('[') || itemsOf(json).size() > maxListItems) {
        return json;
    }
    QByteArrayList items = itemsOf(json);
    items.removeIf([had = itemsOf(old.json)](const QByteArray& item) { return had.contains(item); });
    return listOf(items);
}

} // namespace

Result<Edit> changingValues(const Scene& shown, const QList<Key>& keys, const FieldIds& ids,
                            const ValueChange& change) {
    const auto rule = [&](const TypedValue& old) -> Result<NewValue> {
        const QByteArray json = change(old.json);
        const NewValue checked = json.isEmpty() ? NewValue() : newPartOf(json, old);
        return settingValue({}, old.field, checked).map([&](const Set& /*set*/) { return NewValue(json); });
    };
    return settingEachValue(shown, keys, ids, rule).and_then([](const QList<Edit>& sets) -> Result<Edit> {
        if (sets.isEmpty()) {
            return failure(Text::tr("the object or its field is gone"));
        }
        return asOneEdit(sets);
    });
}

std::optional<Edit> convertingValues(const Scene& shown, const QList<Key>& keys, const FieldIds& ids) {
    const auto rule = [](const TypedValue& old) -> Result<NewValue> {
        return old.field.unmetNeed(old.json) ? old.field.nearestFit(old.json) : NewValue();
    };
    const QList<Edit> sets = settingEachValue(shown, keys, ids, rule).value_or(QList<Edit>());
    return sets.isEmpty() ? std::optional<Edit>() : asOneEdit(sets);
}

QList<Key> ownersOfValues(const Evaluator& draft, Key type, const QString& id) {
    QList<Key> keys = draft.shown().usersOf(type);
    keys.removeIf([&](Key key) {
        return isPart(*draft.shown().find(key)) &&
               std::ranges::none_of(overridesAt(draft, key), [&](const ListedOverride& each) {
                   return each.part == key && each.override.field == Field::Properties &&
                          each.override.entry == id;
               });
    });
    return keys;
}

Edit assigningType(const Scene& shown, const QList<Key>& keys, Key type) {
    const Node* found = shown.find(type, Kind::Type);
    const QList<TypeField> fields = found ? fieldsOfType(*found) : QList<TypeField>();
    Batch batch{{Set{keys, Field::Type, type}}};
    for (Key key : keys) {
        const Node* node = shown.find(key);
        if (!node || !hasField(node->kind, Field::Type) || !node->has(Field::Properties) ||
            node->get<Key>(Field::Type) == type) {
            continue;
        }
        const Properties::Members named = namedPropertiesOf(shown, *node, UnsetValues::LeftOut);
        if (const auto stored = storedProperties(shown, fields, withoutFormerNames(named, fields))) {
            batch.edits += settingProperties(*node, *stored);
        }
    }
    return batch.edits.size() == 1 ? batch.edits.first() : batch;
}

Edit deletingType(const Scene& stored, Key type) {
    Batch batch{{deletingResources(stored, {type}, FateOfInstances::Unpacked)}, Verb::Delete};
    batch.edits += namingOverrides(stored, type);
    for (Key key : stored.usersOf(type)) {
        const Node& user = *stored.find(key);
        if (user.get<Key>(Field::Type) != type || !user.has(Field::Properties)) {
            continue;
        }
        if (const auto named =
                Properties::fromMembers(namedPropertiesOf(stored, user, UnsetValues::LeftOut))) {
            batch.edits += settingProperties(user, *named);
        }
    }
    return batch.edits.size() == 1 ? batch.edits.first() : batch;
}

Result<Set> settingValue(const QList<Key>& keys, const TypeField& field,
                         const std::optional<QByteArray>& json) {
    if (const auto need = json ? field.unmetNeed(*json) : std::nullopt) {
        return failure(Text::tr("\"%1\" needs %2").arg(field.name, *need));
    }
    return Properties::fromMembers(json ? Properties::Members{{field.id, *json}} : Properties::Members())
        .map([&](const Properties& entry) {
            return Set{keys, Field::Properties, entry, field.id};
        });
}

std::optional<NodeReference> pickedReference(const Evaluator& draft, Key picked) {
    const Node* node = isGenerated(picked) ? nullptr : draft.shown().find(picked);
    if (!node || !hasField(node->kind, Field::Type)) {
        return std::nullopt;
    }
    if (!draft.opened().isEmpty() && draft.opened().last() == picked) {
        return NodeReference{draft.stored().find(picked)->get<Key>(Field::Prefab)};
    }
    return referenceTo(draft.shown(), picked);
}

QList<Edit> repointing(const Scene& shown, const QList<Key>& holders, const NodeReferenceMap& map) {
    QList<Edit> edits;
    for (Key key : holders) {
        if (const Node& holder = *shown.find(key); mayHoldNodeReferences(holder)) {
            edits += settingProperties(
                holder, withNodeReferencesMapped(shown, holder, map).get<Properties>(Field::Properties));
        }
    }
    return edits;
}

QList<Edit> repointing(const Scene& shown, const Successors& successors, const QSet<Key>& sparedHolders) {
    std::set<Key> holders;
    for (auto each = successors.cbegin(); each != successors.cend(); ++each) {
        std::ranges::copy_if(shown.possibleReferrersOf(each.key()), std::inserter(holders, holders.end()),
                             [&](Key holder) { return !sparedHolders.contains(holder); });
    }
    return repointing(shown, {holders.begin(), holders.end()}, [&](const NodeReference& reference) {
        return successors.value(reference.target(), reference);
    });
}

Successors successorsAsParts(const Scene& shown, const QList<Key>& tops, Key instance) {
    Successors successors;
    for (Key key : withDescendants(shown, tops)) {
        if (!shown.possibleReferrersOf(key).isEmpty()) {
            const NodeReference old = referenceTo(shown, key);
            const Node& stored = *shown.find(old.node);
            successors.insert(key,
                              {instance, old.node == key ? pathOf(stored) : prefixOf(stored) + old.part});
        }
    }
    return successors;
}

} // namespace diorama
