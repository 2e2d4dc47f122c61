// What a node's type makes of its properties. TypeField.h has the rules.
#pragma once

#include "core/scene/Scene.h"
#include "core/scene/types/NodeReference.h"
#include "core/scene/types/TypeField.h"

namespace diorama {

/// Null if it has none, or that is gone.
const Node* typeOf(const Scene& scene, const Node& node);
/// Those of its type.
QList<TypeField> typeFieldsOf(const Scene& scene, const Node& node);

/// Of a marker or a volume: its own, or else its type's, or else its kind's.
Color markerColorOf(const Scene& scene, const Node& node);
/// A file in resources/icons, without its extension: its type's, or else its kind's.
QString iconNameOf(const Scene& scene, const Node& node);

struct TypedValue {
    TypeField field;
    /// As it is stored, or else the default. It may not fit.
    QByteArray json;
    bool isSet = false;
};

/// One for each field of its type, in their order.
QList<TypedValue> typedValuesOf(const Scene& scene, const Node& node);
/// The properties that are no values of its type.
Properties loosePropertiesOf(const Scene& scene, const Node& node);

/// For people: a choice by its name, a reference by its target's, and a list with commas.
QString typedValueText(const Scene& shown, const TypeField& field, const QByteArray& json);

/// A choice by its name, and a reference by its target's key in the shown scene.
QByteArray namedValue(const Scene& shown, const TypeField& field, const QByteArray& json);
/// The reverse. It also takes a value as it is stored.
QByteArray storedValue(const Scene& shown, const TypeField& field, const QByteArray& json);

enum class UnsetValues { LeftOut, Defaults };

/// Its properties as scripts and exports see them: with each value under its field's name, as `namedValue`
/// gives it. A loose one that has such a name gets a number.
Properties::Members namedPropertiesOf(const Scene& shown, const Node& node, UnsetValues unset);
/// The reverse, for a node with these fields. It also takes a field's id for its name, and fails if it gets
/// both.
Result<Properties> storedProperties(const Scene& shown, const QList<TypeField>& fields,
                                    const Properties::Members& named);
/// The field that a script means by this name. Null for a loose property.
const TypeField* fieldMeantBy(const QList<TypeField>& fields, const QString& name);

/// For a node of the shown scene.
NodeReference referenceTo(const Scene& shown, Key target);

/// One reference, in a shown scene.
struct HeldReference {
    Key holder = noKey;
    TypeField field;
    /// It may name nothing.
    Key target = noKey;
};

QList<HeldReference> referencesFrom(const Scene& shown, const Node& holder);
/// The cost follows their number.
QList<HeldReference> referencesTo(const Scene& shown, Key target);

} // namespace diorama
