#include "core/scene/Node.h"

#include "core/base/Text.h"

namespace diorama {

Value Node::value(Field field) const {
    switch (field) {
    case Field::Name:
        return name;
    case Field::Parent:
        return parent;
    case Field::Order:
        return order;
    case Field::Position:
        return transform.position;
    case Field::Rotation:
        return transform.rotation;
    case Field::Scale:
        return transform.scale;
    default:
        const auto found = std::ranges::find(others, field, &FieldValue::field);
        return found == others.end() ? defaultOf(kind, field) : found->value;
    }
}

void Node::set(Field field, const Value& value) {
    switch (field) {
    case Field::Name:
        name = std::get<QString>(value);
        return;
    case Field::Parent:
        parent = std::get<Key>(value);
        return;
    case Field::Order:
        order = std::get<double>(value);
        return;
    case Field::Position:
        transform.position = std::get<glm::vec3>(value);
        return;
    case Field::Rotation:
        transform.rotation = std::get<glm::quat>(value);
        return;
    case Field::Scale:
        transform.scale = std::get<glm::vec3>(value);
        return;
    default:
        if (this->value(field) == value) {
            return;
        }
        others.removeIf([&](const FieldValue& other) { return other.field == field; });
        if (value != defaultOf(kind, field) && !std::holds_alternative<FromMesh>(value)) {
            const auto place = std::ranges::lower_bound(std::as_const(others), field, {}, &FieldValue::field);
            others.insert(place, {field, value});
        }
    }
}

Node Node::with(Field field, const Value& value) const {
    Node changed = *this;
    changed.set(field, value);
    return changed;
}

Node Node::as(Kind otherKind) const {
    Node changed = *this;
    changed.kind = otherKind;
    changed.others.removeIf([&](const FieldValue& other) { return !hasField(otherKind, other.field); });
    return changed;
}

Result<> check(const Node& node) {
    const bool isEnvironment = node.kind == Kind::Environment;
    if (node.key == noKey || node.key > environmentKey || isEnvironment != (node.key == environmentKey)) {
        return failure(
            isEnvironment
                ? Text::tr("the environment's key is %1").arg(quint64(environmentKey))
                : Text::tr("a key is a whole number from 1 to %1").arg(quint64(environmentKey) - 1));
    }
    Result<> checked;
    node.forEachUnusual([&](Field field, const Value& value) {
        if (checked) {
            checked = hasField(node.kind, field) ? check(field, value) : failure(lackOf(node.kind, field));
        }
    });
    return checked;
}

QList<Field> differingFields(const Node& one, const Node& other) {
    const bool othersDiffer = one.others != other.others;
    // Every Edit asks this several times, so the usual fields are compared without making Values of them.
    const auto differs = [&](Field field) {
        switch (field) {
        case Field::Name:
            return one.name != other.name;
        case Field::Parent:
            return one.parent != other.parent;
        case Field::Order:
            return one.order != other.order;
        case Field::Position:
            return one.transform.position != other.transform.position;
        case Field::Rotation:
            return one.transform.rotation != other.transform.rotation;
        case Field::Scale:
            return one.transform.scale != other.transform.scale;
        default:
            return othersDiffer && one.value(field) != other.value(field);
        }
    };
    QList<Field> fields;
    for (Field field : fieldsOf(one.kind)) {
        if (differs(field)) {
            fields.append(field);
        }
    }
    return fields;
}

QString displayName(const Node& node) {
    return node.name.isEmpty() ? labelOf(node.kind) : node.name;
}

} // namespace diorama
