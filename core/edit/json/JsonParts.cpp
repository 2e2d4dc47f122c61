#include "core/edit/json/JsonParts.h"

#include "core/base/Text.h"

#include <array>

namespace diorama {

NodeRef readSharedNode(const Json& json) {
    return share(readNode(json, Rotations::Exact));
}

QList<NodeRef> readNodes(const Json& object) {
    return object["nodes"].toList(readSharedNode);
}

QList<Key> readKeys(const Json& object) {
    return object["keys"].toList(readKey);
}

void writeKeys(JsonWriter& out, const QList<Key>& keys) {
    out.name("keys").list(keys, [&](Key key) { writeKey(out, key); });
}

Placement readPlacement(const Json& object, Rotations rotations, std::string_view alsoNamed) {
    const std::array<std::string_view, 5> known{"key", "position", "rotation", "scale", alsoNamed};
    for (qsizetype index = 0; index < object.memberCount(); ++index) {
        if (const Json member = object.member(index);
            std::ranges::find(known, member.name()) == known.end()) {
            member.fail(Text::tr("a placement has no \"%1\"").arg(toQString(member.name()).left(80)));
        }
    }
    Placement placement{readKey(object["key"])};
    const auto readIfNamed = [&]<typename T>(Field field, std::optional<T>& value) {
        if (const auto member = object.find(infoOf(field).name)) {
            value = std::get<T>(readValue(*member, field, rotations));
        }
    };
    readIfNamed(Field::Position, placement.position);
    readIfNamed(Field::Rotation, placement.rotation);
    readIfNamed(Field::Scale, placement.scale);
    return placement;
}

void writePlacement(JsonWriter& out, const Placement& placement) {
    writeKey(out.beginObject().name("key"), placement.key);
    const auto writeIfNamed = [&](std::string_view name, const auto& value) {
        if (value) {
            writeValue(out.name(name), *value);
        }
    };
    writeIfNamed("position", placement.position);
    writeIfNamed("rotation", placement.rotation);
    writeIfNamed("scale", placement.scale);
}

StepId readStep(const Json& json) {
    if (json.isNull()) {
        return {};
    }
    const auto step = json.isString() ? EditId::parse(json.toString()) : std::nullopt;
    if (!step) {
        json.needs(Text::tr("a step as the history names it, or null for the start"));
    }
    return *step;
}

void writeStep(JsonWriter& out, StepId step) {
    step.isNull() ? out.null() : out.text(step.toString());
}

Verb readVerb(const Json& json) {
    return verbNamed(json.toView()).value_or(Verb::Change);
}

} // namespace diorama
