#include "app/cli/peer/edits/TypeCommands.h"

#include "core/authoring/types/Types.h"
#include "core/authoring/types/Values.h"
#include "core/base/Text.h"
#include "core/edit/Address.h"

#include <map>

namespace diorama {
namespace {

/// A long batch is quicker for not being evaluated.
const Scene& sceneWithParts(const EditReader& reader) {
    return reader.stored().hasPrefabs() ? reader.scene() : reader.stored();
}

const Node& presentType(const EditReader& reader, const Json& line, Key key) {
    const Node* type = reader.stored().find(key, Kind::Type);
    if (!type) {
        line.fail(Text::tr("there is no type %1; it may have been deleted").arg(quint64(key)));
    }
    return *type;
}

TypeField presentField(const Node& type, const Json& name) {
    const QList<TypeField> fields = fieldsOfType(type);
    const TypeField* field = fieldMeantBy(fields, name.toString());
    if (!field) {
        name.fail(Text::tr("%1 has no field \"%2\"").arg(displayName(type), name.toString().left(80)));
    }
    return *field;
}

void failForNamesakes(const Json& line, const Node& type) {
    QSet<QString> names;
    for (const TypeField& field : valueOrFail(line, readTypeFields(type.get<Properties>(Field::Fields)))) {
        if (names.contains(field.name)) {
            line.fail(Text::tr("%1 already has a field \"%2\"").arg(displayName(type), field.name));
        }
        names.insert(field.name);
    }
}

/// A value that the node has already passes, so that a script can write back what it has read.
Properties checkedValues(const EditReader& reader, const Json& line, const Node& node,
                         const Properties& named) {
    const Scene& scene = sceneWithParts(reader);
    const QList<TypeField> fields = typeFieldsOf(scene, node);
    const Properties stored = valueOrFail(line, storedProperties(scene, fields, named.members()));
    for (const QString& id : stored.differingEntries(node.get<Properties>(Field::Properties))) {
        if (const TypeField* field = fieldWithId(fields, id)) {
            valueOrFail(line, settingValue({}, *field, stored.jsonOf(id)));
        }
    }
    return stored;
}

Edit settingTypedProperties(const EditReader& reader, const Json& line, const Set& set) {
    const Scene& scene = sceneWithParts(reader);
    std::map<Key, Set> byType;
    for (Key key : set.keys) {
        const Node* node = scene.find(key);
        const Node* type = node ? typeOf(scene, *node) : nullptr;
        Set& own = byType.try_emplace(type ? type->key : noKey, Set{{}, set.field, set.value, set.entry})
                       .first->second;
        own.keys.append(key);
        if (type) {
            const QList<TypeField> fields = fieldsOfType(*type);
            const TypeField* field = set.entry ? fieldMeantBy(fields, *set.entry) : nullptr;
            own.value = checkedValues(reader, line, *node, std::get<Properties>(set.value));
            own.entry = field ? field->id : set.entry;
        }
    }
    Batch batch{.verb = Verb::Set};
    for (const auto& [type, each] : byType) {
        batch.edits.append(each);
    }
    return batch.edits.size() > 1 ? batch : batch.edits.value(0, set);
}

/// A choice that is named as a renamed one is means that one, and so keeps its values.
TypeField withChoiceIds(const TypeField& given, const TypeField& known) {
    TypeField field = given;
    for (TypeChoice& choice : field.choices) {
        const auto namesake = std::ranges::find(known.choices, choice.name, &TypeChoice::name);
        if (choice.id == choice.name && namesake != known.choices.end()) {
            choice.id = namesake->id;
        }
    }
    // A new choice may have the name that one of those had before.
    for (TypeChoice& choice : field.choices) {
        if (choice.id == choice.name && std::ranges::count(field.choices, choice.id, &TypeChoice::id) > 1) {
            choice.id = withChoice(known, choice.name).choices.last().id;
        }
    }
    if (field.choices != given.choices && !given.givenDefault.isEmpty()) {
        field.givenDefault = storedValue({}, field, namedValue({}, given, given.givenDefault));
    }
    return field;
}

/// An entry that is named as a renamed field is means that field, which keeps its name. A single entry with
/// the name that a field had before is a new field, unless it has a `name` as in a file.
Set withFieldIds(const Node& type, Set set) {
    const QList<TypeField> fields = fieldsOfType(type);
    Properties::Members members;
    for (const TypeField& given :
         readTypeFields(std::get<Properties>(set.value)).value_or(QList<TypeField>())) {
        const QByteArray json = *std::get<Properties>(set.value).jsonOf(given.id);
        const TypeField* known = given.name == given.id ? fieldCalled(fields, given.id) : nullptr;
        TypeField field = given;
        if (known) {
            field.id = known->id;
        } else if (set.entry && !Properties::fromJson(json).value_or(Properties()).jsonOf("name")) {
            field.id = freeFieldId(fields, given.name);
        }
        if (const TypeField* old = fieldWithId(fields, field.id)) {
            field = withChoiceIds(field, *old);
        }
        members.append({field.id, field == given ? json : field.toJson()});
    }
    const TypeField* named = set.entry ? fieldCalled(fields, *set.entry) : nullptr;
    set.entry = !set.entry           ? set.entry
                : !members.isEmpty() ? members.first().first
                : named              ? named->id
                                     : *set.entry;
    set.value = Properties::fromMembers(members).value_or(std::get<Properties>(set.value));
    return set;
}

Edit settingFields(EditReader& reader, const Json& line, const Set& set) {
    valueOrFail(line, readTypeFields(std::get<Properties>(set.value)));
    Batch batch{.verb = Verb::Set};
    for (Key key : set.keys) {
        const Node& type = presentType(reader, line, key);
        const Set own = withFieldIds(type, {{key}, set.field, set.value, set.entry});
        const Node changed =
            valueOrFail(line, withValuesOf(type, type.with(own.field, own.value), {{own.field, own.entry}}));
        failForNamesakes(line, changed);
        const StrandedValues stranded = strandedBy(sceneWithParts(reader), changed);
        if (const QString notice = stranded.notice(); !notice.isEmpty()) {
            reader.tell({"values", notice, stranded.misfits + stranded.loosened});
        }
        batch.edits.append(own);
    }
    return batch.edits.size() == 1 ? batch.edits.first() : batch;
}

} // namespace

Node checkedTypedNode(EditReader& reader, const Json& line, Node node) {
    if (node.kind == Kind::Type) {
        failForNamesakes(line, node);
        if (!line.find("color")) {
            node.set(Field::Color, newType(reader.stored(), node.key, {}).value(Field::Color));
        }
    } else if (node.has(Field::Type)) {
        const Node& type = presentType(reader, line, node.get<Key>(Field::Type));
        node.name = line.find("name") ? node.name : type.name;
        node.set(Field::Properties, checkedValues(reader, line, node.with(Field::Properties, Properties()),
                                                  node.get<Properties>(Field::Properties)));
    }
    return node;
}

Edit checkedTypedSet(EditReader& reader, const Json& line, const Set& set) {
    switch (set.field) {
    case Field::Type:
        if (const Key type = std::get<Key>(set.value); type != noKey) {
            presentType(reader, line, type);
        }
        return assigningType(sceneWithParts(reader), set.keys, std::get<Key>(set.value));
    case Field::Properties:
        return settingTypedProperties(reader, line, set);
    case Field::Fields:
        return settingFields(reader, line, set);
    default:
        return set;
    }
}

Edit readRenameField(EditReader& reader, const Json& line) {
    allowOnly(line, {"type", "field", "name"});
    const Node& type = presentType(reader, line, readKey(line["type"]));
    TypeField field = presentField(type, line["field"]);
    field.name = line["name"].toString();
    return valueOrFail(line, changingField(type, field));
}

Edit readRenameChoice(EditReader& reader, const Json& line) {
    allowOnly(line, {"type", "field", "choice", "name"});
    const Node& type = presentType(reader, line, readKey(line["type"]));
    TypeField field = presentField(type, line["field"]);
    const auto choice = std::ranges::find(field.choices, line["choice"].toString(), &TypeChoice::name);
    if (choice == field.choices.end()) {
        line.fail(
            Text::tr("\"%1\" has no choice \"%2\"").arg(field.name, line["choice"].toString().left(80)));
    }
    choice->name = line["name"].toString();
    return valueOrFail(line, changingField(type, field));
}

Edit readDeleteType(EditReader& reader, const Json& line) {
    allowOnly(line, {"type"});
    const Node& type = presentType(reader, line, readKey(line["type"]));
    const StrandedValues stranded =
        strandedBy(sceneWithParts(reader), type.with(Field::Fields, Properties()));
    if (!stranded.loosened.isEmpty()) {
        reader.tell({"values", stranded.notice(), stranded.loosened});
    }
    return deletingType(reader.stored(), type.key);
}

} // namespace diorama
