// One thing in a scene. Nodes in a Scene never change: scenes, patches and the history share them.
#pragma once

#include "core/scene/Field.h"
#include "core/scene/Transform.h"

#include <QList>

#include <algorithm>
#include <memory>

namespace diorama {

struct FieldValue {
    Field field;
    Value value;

    bool operator==(const FieldValue&) const = default;
};

struct Node {
    Key key = noKey;
    Kind kind = Kind::Group;
    QString name;
    Key parent = noKey;
    /// Among siblings, lowest first; ties go by key. Fractional, so that no change renumbers others.
    double order = 0;
    Transform transform;
    /// The other fields, where they differ from their defaults, in the table's order. Written by `set`.
    QList<FieldValue> others;

    /// Any field, the named ones above too. One that the kind lacks has its default.
    Value value(Field field) const;

    /// A mesh node's colour, metallic and roughness may be `FromMesh`: see `materialOf`.
    template <typename T>
    T get(Field field) const {
        return std::get<T>(value(field));
    }

    /// Calls `visit(field, value)` for each field that differs from its default, in the table's order.
    template <typename Visit>
    void forEachUnusual(Visit visit) const {
        const auto named = [&](Field field, const auto& held, const auto& usual) {
            if (held != usual) {
                visit(field, Value(held));
            }
        };
        named(Field::Name, name, QString());
        named(Field::Parent, parent, noKey);
        named(Field::Order, order, 0.0);
        named(Field::Position, transform.position, Transform().position);
        named(Field::Rotation, transform.rotation, Transform().rotation);
        named(Field::Scale, transform.scale, Transform().scale);
        for (const FieldValue& other : others) {
            visit(other.field, other.value);
        }
    }

    /// The value must have the field's type.
    void set(Field field, const Value& value);
    Node with(Field field, const Value& value) const;

    /// As one of another kind, without the fields that this kind lacks.
    Node as(Kind otherKind) const;

    /// Whether the field is set to anything but its default. Not for the named ones above.
    bool has(Field field) const {
        return std::ranges::find(others, field, &FieldValue::field) != others.end();
    }

    bool operator==(const Node&) const = default;
};

using NodeRef = std::shared_ptr<const Node>;

inline NodeRef share(Node node) {
    return std::make_shared<const Node>(std::move(node));
}

/// Whether the key suits the kind, and every value its field.
Result<> check(const Node& node);

/// Of two nodes of one kind.
QList<Field> differingFields(const Node& one, const Node& other);

/// Its name, or else what its kind is called.
QString displayName(const Node& node);

} // namespace diorama
