// Makes types, and changes their fields. core/scene/types/TypeField.h has the rules.
#pragma once

#include "core/edit/Edit.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {

/// With a name and a colour that no other type has, as long as the colours last.
Node newType(const Scene& scene, Key key, const QString& name);

/// A marker of that type, or a volume, at the top and named after it.
Node newTypedNode(const Scene& shown, Kind kind, const Node& type, Key key);

/// The id for a new field: its name, unless a renamed field has that.
QString freeFieldId(const QList<TypeField>& fields, const QString& name);

// These fail with a clause that says why, such as that the name is taken.

/// The field needs no id.
Result<Set> addingField(const Node& type, TypeField field);
/// Replaces the field that has the same id. That renames it if the name differs.
Result<Set> changingField(const Node& type, const TypeField& field);
/// Its values stay, as loose properties.
Set removingField(const Node& type, const QString& id);
/// Puts it at that place in the list.
Batch movingField(const Node& type, const QString& id, qsizetype row);

/// With one more choice. It gets its name as an id, unless a renamed choice has that.
TypeField withChoice(TypeField field, const QString& name);

/// Its default becomes the nearest that fits, or goes if there is none.
TypeField withFittingDefault(TypeField field);
/// It keeps its range, its choices and its default as far as they suit the new kind of value.
TypeField withValueType(TypeField field, ValueType type);

/// The nodes whose values a change to a type leaves behind. All of those values stay stored.
struct StrandedValues {
    /// They fitted their field, and no longer do.
    QList<Key> misfits;
    /// Their field is gone.
    QList<Key> loosened;

    /// Tells the author of the change. Empty if there is none.
    QString notice() const;
};

/// The scene has the type as it was before.
StrandedValues strandedBy(const Scene& shown, const Node& changedType);

} // namespace diorama
