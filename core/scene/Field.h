// The table of fields. The inspector, validation, the scene file and scripting all read it.
#pragma once

#include "core/base/Result.h"
#include "core/scene/Kind.h"
#include "core/scene/Value.h"

namespace diorama {

/// Journals store these numbers, so a new field goes at the end.
enum class Field : quint8 {
    Name,
    Parent,
    Order,
    Position,
    Rotation,
    Scale,
    Visible,
    Locked,
    Color,
    Metallic,
    Roughness,
    Opacity,
    Emission,
    Intensity,
    Range,
    ConeAngle,
    ConeSoftness,
    FieldOfView,
    NearClip,
    FarClip,
    SkyColor,
    HorizonColor,
    GroundColor,
    SkyIntensity,
    SunColor,
    SunIntensity,
    SunElevation,
    SunHeading,
    Shadows,
    Exposure,
    Mesh,
    Texture,
    ViewHeight,
    Properties,
    Source,
    SourcePart,
    SourcePose,
    SourceUnit,
    SourceZUp,
    Text,
    Author,
    Done,
    ViewOffset,
    ViewRotation,
    ViewDistance,
    ViewAngle,
    ViewOrthographic,
    SourceId,
    SourceBase,
    SourceParts,
    Credit,
    Aspect,
    SourceExtras,
};

inline constexpr Field lastField = Field::SourceExtras;
inline constexpr qsizetype maxTextLength = 1000;
/// Of `SourceParts`, the one text that may be longer.
inline constexpr qsizetype maxPartListLength = 1'000'000;
/// A light with this range has no limit, as in a glTF file that gives none.
inline constexpr float unlimitedRange = 1e6F;

/// The heading that the inspector shows a field under. Hierarchy is changed in the outliner instead, and
/// Model by importing, reloading and replacing. View, which a note was written from, is not shown.
enum class Section : quint8 {
    General,
    Hierarchy,
    Note,
    Transform,
    Surface,
    Light,
    Lens,
    Sky,
    Sun,
    Model,
    Credit,
    Properties,
    View,
};

enum class Unit : quint8 { None, Metres, Degrees };

struct FieldInfo {
    Field field;
    /// As files and scripts spell it.
    std::string_view name;
    const char* label;
    Section section;
    /// The table of kinds says which kinds have the group.
    FieldGroup group;
    /// Also gives the field's type. See `defaultOf` for the kinds that differ.
    Value usual;
    /// For a float.
    float minimum = 0;
    float maximum = 0;
    Unit unit = Unit::None;
};

const FieldInfo& infoOf(Field field);
std::optional<Field> fieldNamed(std::string_view name);
QString labelOf(Field field);

/// In the table's order.
std::span<const Field> fieldsOf(Kind kind);
bool hasField(Kind kind, Field field);
/// The sentence that says that a kind has no such field.
QString lackOf(Kind kind, Field field);
const Value& defaultOf(Kind kind, Field field);
/// Most nodes have no use for these, so files and scripts show them only where they are set.
bool isRare(Field field);
/// The first version of the scene file that has the field.
int firstVersionWith(Field field);

/// Whether the value has the field's type and is within its range. Compares only, so every build agrees.
Result<> check(Field field, const Value& value);

} // namespace diorama
