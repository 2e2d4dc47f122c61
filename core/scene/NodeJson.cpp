#include "core/scene/NodeJson.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <QVarLengthArray>

#include <array>

namespace diorama {
namespace {

template <int Size>
glm::vec<Size, float> readNumbers(const Json& json) {
    if (!json.isList() || json.size() != Size) {
        json.needs(Size == 2   ? Text::tr("two numbers")
                   : Size == 3 ? Text::tr("three numbers")
                               : Text::tr("four numbers"));
    }
    glm::vec<Size, float> numbers;
    for (int index = 0; index < Size; ++index) {
        numbers[index] = json.at(index).toFloat();
    }
    return numbers;
}

Color readColor(const Json& json) {
    const auto color = json.isString() ? Color::parse(json.toString()) : std::nullopt;
    if (!color) {
        json.needs(Text::tr("a colour such as \"#cc8844\""));
    }
    return *color;
}

AssetName readAsset(const Json& json) {
    const auto name = json.isString() ? AssetName::parse(json.toString()) : std::nullopt;
    if (!name && !json.isNull()) {
        json.needs(Text::tr("an asset's name of 48 hexadecimal digits, or null"));
    }
    return name.value_or(AssetName());
}

MeshRef readMeshRef(const Json& json) {
    return {readAsset(json["asset"]), readNumbers<3>(json["min"]), readNumbers<3>(json["max"])};
}

int readWholeNumber(const Json& json) {
    const double number = json.toNumber();
    if (number != std::floor(number)) {
        json.needs(Text::tr("a whole number"));
    }
    // Every field's range is far smaller, and `check` names it.
    return int(std::clamp(number, -1e9, 1e9));
}

Properties readProperties(const Json& json, Field field) {
    const Result<Properties> properties = Properties::fromJson(json.toJson(), maxBytesOf(field));
    if (!properties) {
        json.fail(Text::tr("\"%1\": %2").arg(toQString(json.name()), properties.error()));
    }
    return *properties;
}

Points readPoints(const Json& json) {
    if (!json.isList()) {
        json.needs(Text::tr("a list such as [[0, 0], [4, 2]]"));
    }
    return json.toList(readNumbers<2>);
}

/// On one line, however the rest is laid out.
void writePoints(JsonWriter& out, const Points& points) {
    JsonWriter line;
    line.list(points, [&](glm::vec2 point) { line.numbers(std::array{point.x, point.y}); });
    out.raw(line.bytes());
}

Field knownField(const Json& where, std::string_view name) {
    const auto field = fieldNamed(name);
    if (!field) {
        where.fail(Text::tr("there is no field \"%1\"").arg(toQString(name).left(80)));
    }
    return *field;
}

/// Never the last, where a line that comes or goes would change the comma on the one before.
Field fieldBeforeRareOnes(Kind kind) {
    if (kind == Kind::Environment) {
        return Field::Shadows;
    }
    return isResource(kind) || kind == Kind::Stroke ? Field::Name : Field::Scale;
}

} // namespace

void writeKey(JsonWriter& out, Key key) {
    key == noKey ? out.null() : out.count(qint64(key));
}

void writeValue(JsonWriter& out, const Value& value) {
    std::visit(Overloaded{
                   [&](bool isOn) { out.boolean(isOn); },
                   [&](float amount) { out.number(amount); },
                   [&](Color color) { out.text(color.toString()); },
                   [&](glm::vec3 vector) {
                       out.numbers(std::array{vector.x, vector.y, vector.z});
                   },
                   [&](glm::quat turn) {
                       out.numbers(std::array{turn.x, turn.y, turn.z, turn.w});
                   },
                   [&](const QString& text) { out.text(text); },
                   [&](Key key) { writeKey(out, key); },
                   [&](double order) { out.number(order); },
                   [&](FromMesh) { out.null(); },
                   [&](const AssetName& name) { name.isNull() ? out.null() : out.text(name.toString()); },
                   [&](const MeshRef& mesh) {
                       writeValue(out.beginObject().name("asset"), mesh.name);
                       writeValue(out.name("min"), mesh.min);
                       writeValue(out.name("max"), mesh.max);
                       out.endObject();
                   },
                   [&](const Properties& properties) { out.raw(properties.toJson()); },
                   [&](int count) { out.count(count); },
                   [&](glm::vec2 pair) {
                       out.numbers(std::array{pair.x, pair.y});
                   },
                   [&](const Points& points) { writePoints(out, points); },
                   [&](const Derived& derived) { out.id(derived.digest); },
               },
               value);
}

void writeNode(JsonWriter& out, const Node& node, Defaults defaults) {
    out.beginObject().name("key").count(qint64(node.key)).name("kind").utf8(nameOf(node.kind));
    const auto write = [&](Field field, const Value& value) {
        out.name(infoOf(field).name);
        if (field != Field::Overrides && field != Field::Fields && field != Field::Replies) {
            writeValue(out, value);
            return;
        }
        // A line for each, so that changing one touches one line of the file.
        out.beginObject();
        for (const auto& [name, json] : std::get<Properties>(value).members()) {
            out.userName(name).raw(json);
        }
        out.endObject();
    };
    if (defaults == Defaults::Omit) {
        node.forEachUnusual(write);
    } else {
        for (Field field : fieldsOf(node.kind)) {
            if (!isRare(field)) {
                write(field, node.value(field));
            }
            if (field == fieldBeforeRareOnes(node.kind)) {
                for (const auto& [other, value] : node.others) {
                    if (isRare(other) && other != Field::PartLevel && other != Field::Geometry) {
                        write(other, value);
                    }
                }
            }
        }
    }
    out.endObject();
}

Key readKey(const Json& json) {
    const Key key{quint64(json.toCount())};
    if (key == noKey || key > environmentKey) {
        json.needs(Text::tr("a whole number from 1 to %1").arg(quint64(environmentKey)));
    }
    return key;
}

Kind readKind(const Json& json) {
    const auto kind = kindNamed(json.toView());
    if (!kind) {
        json.fail(Text::tr("there is no kind \"%1\"").arg(json.toString().left(80)));
    }
    return *kind;
}

Field readField(const Json& json) {
    return knownField(json, json.toView());
}

Value readValue(const Json& json, Field field, Rotations rotations) {
    if (json.isNull() && check(field, FromMesh())) {
        return FromMesh();
    }
    Value value = std::visit(Overloaded{
                                 [&](bool) -> Value { return json.toBool(); },
                                 [&](float) -> Value { return json.toFloat(); },
                                 [&](Color) -> Value { return readColor(json); },
                                 [&](glm::vec3) -> Value { return readNumbers<3>(json); },
                                 [&](glm::quat) -> Value {
                                     const glm::vec4 parts = readNumbers<4>(json);
                                     const glm::quat turn(parts.w, parts.x, parts.y, parts.z);
                                     return rotations == Rotations::Normalize ? normalized(turn) : turn;
                                 },
                                 [&](const QString&) -> Value { return json.toString(); },
                                 [&](Key) -> Value { return json.isNull() ? noKey : readKey(json); },
                                 [&](double) -> Value { return json.toNumber(); },
                                 [](FromMesh own) -> Value { return own; },
                                 [&](const AssetName&) -> Value { return readAsset(json); },
                                 [&](const MeshRef&) -> Value { return readMeshRef(json); },
                                 [&](const Properties&) -> Value { return readProperties(json, field); },
                                 [&](int) -> Value { return readWholeNumber(json); },
                                 [&](glm::vec2) -> Value { return readNumbers<2>(json); },
                                 [&](const Points&) -> Value { return readPoints(json); },
                                 [](const Derived& none) -> Value { return none; },
                             },
                             infoOf(field).usual);
    if (const auto checked = check(field, value); !checked) {
        json.fail(checked.error());
    }
    return value;
}

void readFields(const Json& object, Node& node, Rotations rotations,
                std::initializer_list<std::string_view> ignored) {
    const qsizetype count = object.memberCount();
    QVarLengthArray<std::string_view, 32> names;
    for (qsizetype index = 0; index < count; ++index) {
        const Json member = object.member(index);
        // A merge by lines can leave this behind, and either value may be the one that was meant.
        if (names.contains(member.name())) {
            member.fail(Text::tr("\"%1\" is given twice").arg(toQString(member.name())));
        }
        names.append(member.name());
        if (std::ranges::find(ignored, member.name()) != ignored.end()) {
            continue;
        }
        const Field field = knownField(member, member.name());
        if (!hasField(node.kind, field)) {
            member.fail(lackOf(node.kind, field));
        }
        node.set(field, readValue(member, field, rotations));
    }
}

Node readNode(const Json& object, Rotations rotations) {
    Node node{.key = readKey(object["key"]), .kind = readKind(object["kind"])};
    if (const auto checked = check(node); !checked) {
        object["key"].fail(checked.error());
    }
    readFields(object, node, rotations, {"key", "kind"});
    return node;
}

} // namespace diorama
