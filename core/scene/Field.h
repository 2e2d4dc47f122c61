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
    Material,
    Materials,
    EmissionColor,
    AlphaMode,
    AlphaCutoff,
    Transmission,
    DoubleSided,
    Unlit,
    NormalTexture,
    NormalScale,
    MetallicRoughnessTexture,
    EmissionTexture,
    OcclusionTexture,
    OcclusionStrength,
    Tiling,
    TextureScale,
    TextureOffset,
    TextureRotation,
    Prefab,
    Overrides,
    Anchor,
    PartPath,
    PartPrefix,
    Part,
    PartLevel,
    Removed,
    Geometry,
    Size,
    Cut,
    Steps,
    Thickness,
    Rise,
    Segments,
    FlatTop,
    OnGround,
    GroundOffset,
    Extent,
    Samples,
    Relief,
    HillSize,
    Seed,
    HeightPicture,
    SlopeMaterial,
    SlopeAngle,
    HighMaterial,
    HighAbove,
    LowMaterial,
    LowBelow,
    Brush,
    Radius,
    Strength,
    Level,
    Points,
    Smooth,
    Closed,
    FollowsGround,
    Carries,
    Width,
    Height,
    LevelsGround,
    Shoulder,
    Repeat,
    Spacing,
    EndToEnd,
    Upright,
    Sideways,
    Turn,
    FogDistance,
    Scattered,
    Centre,
    Type,
    Fields,
    Icon,
    Model,
    Collision,
    Form,
    Person,
    Time,
    Replies,
};

inline constexpr Field lastField = Field::Replies;
inline constexpr qsizetype maxStrokePoints = 2000;
/// Of one instance, as JSON. That is about 20,000 of them.
inline constexpr qsizetype maxOverridesBytes = qsizetype{1} << 20;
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
    Prefab,
    Transform,
    Shape,
    Type,
    Collision,
    Terrain,
    Stroke,
    Path,
    Repeat,
    Surface,
    Cover,
    Transparency,
    Maps,
    Tiling,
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
    /// For a float, a pair or a list of pairs of them, a whole number, or a size.
    float minimum = 0;
    float maximum = 0;
    Unit unit = Unit::None;
};

struct FieldChoice {
    /// The field's value, as files and scripts spell it.
    std::string_view name;
    /// Not yet translated.
    const char* label;
};

const FieldInfo& infoOf(Field field);
/// Empty unless the field is a choice.
std::span<const FieldChoice> choicesOf(Field field);
/// The kind that a reference names. It may dangle, and is resolved by whoever reads it.
std::optional<Kind> kindNamedBy(Field field);
/// Whether two people's changes to it are told apart by entry.
bool isMap(Field field);
/// Of a field whose value is a JSON object.
qsizetype maxBytesOf(Field field);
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
