#include "core/scene/Field.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <vector>

namespace diorama {
namespace {

using FieldTable = std::array<FieldInfo, size_t(lastField) + 1>;

// clang-format off
// NOLINTNEXTLINE(readability-function-size): it is one table, with a line for each field.
const FieldTable& fieldTable() {
    using enum Section;
    using Group = FieldGroup;
    static const FieldTable table{{
        {Field::Name, "name", QT_TRANSLATE_NOOP("diorama::Text", "Name"), General, Group::Name, QString()},
        {Field::Parent, "parent", QT_TRANSLATE_NOOP("diorama::Text", "Parent"), Hierarchy, Group::Placed, noKey},
        {Field::Order, "order", QT_TRANSLATE_NOOP("diorama::Text", "Order"), Hierarchy, Group::Placed, 0.0},
        {Field::Position, "position", QT_TRANSLATE_NOOP("diorama::Text", "Position"), Transform, Group::Transform, glm::vec3(0), 0, 0, Unit::Metres},
        {Field::Rotation, "rotation", QT_TRANSLATE_NOOP("diorama::Text", "Rotation"), Transform, Group::Transform, glm::quat(1, 0, 0, 0), 0, 0, Unit::Degrees},
        {Field::Scale, "scale", QT_TRANSLATE_NOOP("diorama::Text", "Scale"), Transform, Group::Transform, glm::vec3(1)},
        {Field::Visible, "visible", QT_TRANSLATE_NOOP("diorama::Text", "Visible"), General, Group::Placed, true},
        {Field::Locked, "locked", QT_TRANSLATE_NOOP("diorama::Text", "Locked"), General, Group::Placed, false},
        {Field::Color, "color", QT_TRANSLATE_NOOP("diorama::Text", "Colour"), Surface, Group::Color, Color::fromRgb(0xcccccc)},
        {Field::Metallic, "metallic", QT_TRANSLATE_NOOP("diorama::Text", "Metallic"), Surface, Group::Surface, 0.0F, 0, 1},
        {Field::Roughness, "roughness", QT_TRANSLATE_NOOP("diorama::Text", "Roughness"), Surface, Group::Surface, 0.6F, 0, 1},
        {Field::Opacity, "opacity", QT_TRANSLATE_NOOP("diorama::Text", "Opacity"), Surface, Group::Surface, 1.0F, 0, 1},
        {Field::Emission, "emission", QT_TRANSLATE_NOOP("diorama::Text", "Glow"), Surface, Group::Surface, 0.0F, 0, 1000},
        {Field::Intensity, "intensity", QT_TRANSLATE_NOOP("diorama::Text", "Intensity"), Light, Group::Intensity, 20.0F, 0, 1e6F},
        {Field::Range, "range", QT_TRANSLATE_NOOP("diorama::Text", "Range"), Light, Group::Range, 15.0F, 0, unlimitedRange, Unit::Metres},
        {Field::ConeAngle, "coneAngle", QT_TRANSLATE_NOOP("diorama::Text", "Cone angle"), Light, Group::Cone, 60.0F, 1, 179, Unit::Degrees},
        {Field::ConeSoftness, "coneSoftness", QT_TRANSLATE_NOOP("diorama::Text", "Softness"), Light, Group::Cone, 0.25F, 0, 1},
        {Field::FieldOfView, "fieldOfView", QT_TRANSLATE_NOOP("diorama::Text", "Field of view"), Lens, Group::Lens, 45.0F, 1, 179, Unit::Degrees},
        {Field::NearClip, "near", QT_TRANSLATE_NOOP("diorama::Text", "Near"), Lens, Group::Lens, 0.1F, 1e-4F, 1e6F, Unit::Metres},
        {Field::FarClip, "far", QT_TRANSLATE_NOOP("diorama::Text", "Far"), Lens, Group::Lens, 1000.0F, 1e-3F, 1e9F, Unit::Metres},
        {Field::SkyColor, "skyColor", QT_TRANSLATE_NOOP("diorama::Text", "Sky"), Sky, Group::Environment, Color::fromRgb(0x6f9fdc)},
        {Field::HorizonColor, "horizonColor", QT_TRANSLATE_NOOP("diorama::Text", "Horizon"), Sky, Group::Environment, Color::fromRgb(0xd5e0ea)},
        {Field::GroundColor, "groundColor", QT_TRANSLATE_NOOP("diorama::Text", "Ground"), Sky, Group::Environment, Color::fromRgb(0x6b6f75)},
        {Field::SkyIntensity, "skyIntensity", QT_TRANSLATE_NOOP("diorama::Text", "Sky light"), Sky, Group::Environment, 1.0F, 0, 100},
        {Field::SunColor, "sunColor", QT_TRANSLATE_NOOP("diorama::Text", "Sun colour"), Sun, Group::Environment, Color::fromRgb(0xfff2dd)},
        {Field::SunIntensity, "sunIntensity", QT_TRANSLATE_NOOP("diorama::Text", "Sunlight"), Sun, Group::Environment, 3.0F, 0, 100},
        {Field::SunElevation, "sunElevation", QT_TRANSLATE_NOOP("diorama::Text", "Elevation"), Sun, Group::Environment, 48.0F, -90, 90, Unit::Degrees},
        {Field::SunHeading, "sunHeading", QT_TRANSLATE_NOOP("diorama::Text", "Heading"), Sun, Group::Environment, 330.0F, 0, 360, Unit::Degrees},
        {Field::Shadows, "shadows", QT_TRANSLATE_NOOP("diorama::Text", "Shadows"), Sun, Group::Environment, true},
        {Field::Exposure, "exposure", QT_TRANSLATE_NOOP("diorama::Text", "Exposure"), Sky, Group::Environment, 0.0F, -10, 10},
        {Field::Mesh, "mesh", QT_TRANSLATE_NOOP("diorama::Text", "Mesh"), Model, Group::Mesh, MeshRef()},
        {Field::Texture, "texture", QT_TRANSLATE_NOOP("diorama::Text", "Texture"), Surface, Group::Surface, AssetName()},
        {Field::ViewHeight, "viewHeight", QT_TRANSLATE_NOOP("diorama::Text", "Orthographic height"), Lens, Group::Lens, 0.0F, 0, 1e6F, Unit::Metres},
        {Field::Properties, "properties", QT_TRANSLATE_NOOP("diorama::Text", "Properties"), Section::Properties, Group::Placed, diorama::Properties()},
        {Field::Source, "source", QT_TRANSLATE_NOOP("diorama::Text", "Source file"), Model, Group::Source, QString()},
        {Field::SourcePart, "sourcePart", QT_TRANSLATE_NOOP("diorama::Text", "Part of the source"), Model, Group::Source, QString()},
        {Field::SourcePose, "sourcePose", QT_TRANSLATE_NOOP("diorama::Text", "Place in the source"), Model, Group::Source, QString()},
        {Field::SourceUnit, "sourceUnit", QT_TRANSLATE_NOOP("diorama::Text", "Unit of the source"), Model, Group::Source, 1.0F, 1e-9F, 1e9F, Unit::Metres},
        {Field::SourceZUp, "sourceZUp", QT_TRANSLATE_NOOP("diorama::Text", "Source has Z up"), Model, Group::Source, false},
        {Field::Text, "text", QT_TRANSLATE_NOOP("diorama::Text", "Text"), Note, Group::Note, QString()},
        {Field::Author, "author", QT_TRANSLATE_NOOP("diorama::Text", "Author"), Note, Group::Note, QString()},
        {Field::Done, "done", QT_TRANSLATE_NOOP("diorama::Text", "Done"), Note, Group::Note, false},
        {Field::ViewOffset, "viewOffset", QT_TRANSLATE_NOOP("diorama::Text", "Middle of the view"), View, Group::Note, glm::vec3(0), 0, 0, Unit::Metres},
        {Field::ViewRotation, "viewRotation", QT_TRANSLATE_NOOP("diorama::Text", "Direction of the view"), View, Group::Note, glm::quat(1, 0, 0, 0), 0, 0, Unit::Degrees},
        {Field::ViewDistance, "viewDistance", QT_TRANSLATE_NOOP("diorama::Text", "Distance of the view"), View, Group::Note, 0.0F, 0, 1e9F, Unit::Metres},
        {Field::ViewAngle, "viewAngle", QT_TRANSLATE_NOOP("diorama::Text", "Angle of the view"), View, Group::Note, 45.0F, 1, 179, Unit::Degrees},
        {Field::ViewOrthographic, "viewOrthographic", QT_TRANSLATE_NOOP("diorama::Text", "Orthographic view"), View, Group::Note, false},
        {Field::SourceId, "sourceId", QT_TRANSLATE_NOOP("diorama::Text", "Id of the source"), Model, Group::Source, QString()},
        {Field::SourceBase, "sourceBase", QT_TRANSLATE_NOOP("diorama::Text", "Values in the source"), Model, Group::Source, diorama::Properties()},
        {Field::SourceParts, "sourceParts", QT_TRANSLATE_NOOP("diorama::Text", "Parts of the source"), Model, Group::Source, QString()},
        {Field::Credit, "credit", QT_TRANSLATE_NOOP("diorama::Text", "Credit"), Credit, Group::Credit, QString()},
        {Field::Aspect, "aspect", QT_TRANSLATE_NOOP("diorama::Text", "Aspect ratio"), Lens, Group::Lens, 0.0F, 0, 1000},
        {Field::SourceExtras, "sourceExtras", QT_TRANSLATE_NOOP("diorama::Text", "Extras of the source"), Model, Group::Source, diorama::Properties()},
        {Field::Material, "material", QT_TRANSLATE_NOOP("diorama::Text", "Material"), Surface, Group::MaterialUse, noKey},
        {Field::Materials, "materials", QT_TRANSLATE_NOOP("diorama::Text", "Materials"), Surface, Group::MaterialUse, diorama::Properties()},
        {Field::EmissionColor, "emissionColor", QT_TRANSLATE_NOOP("diorama::Text", "Glow colour"), Surface, Group::Material, Color::fromRgb(0xffffff)},
        {Field::AlphaMode, "alphaMode", QT_TRANSLATE_NOOP("diorama::Text", "Transparency"), Transparency, Group::Material, QString("opaque")},
        {Field::AlphaCutoff, "alphaCutoff", QT_TRANSLATE_NOOP("diorama::Text", "Cut out below"), Transparency, Group::Material, 0.5F, 0, 1},
        {Field::Transmission, "transmission", QT_TRANSLATE_NOOP("diorama::Text", "Glass"), Transparency, Group::Material, 0.0F, 0, 1},
        {Field::DoubleSided, "doubleSided", QT_TRANSLATE_NOOP("diorama::Text", "Two-sided"), Transparency, Group::Material, false},
        {Field::Unlit, "unlit", QT_TRANSLATE_NOOP("diorama::Text", "Unlit"), Surface, Group::Material, false},
        {Field::NormalTexture, "normalTexture", QT_TRANSLATE_NOOP("diorama::Text", "Normal"), Maps, Group::Material, AssetName()},
        {Field::NormalScale, "normalScale", QT_TRANSLATE_NOOP("diorama::Text", "Normal strength"), Maps, Group::Material, 1.0F, -100, 100},
        {Field::MetallicRoughnessTexture, "metallicRoughnessTexture", QT_TRANSLATE_NOOP("diorama::Text", "Metallic and roughness"), Maps, Group::Material, AssetName()},
        {Field::EmissionTexture, "emissionTexture", QT_TRANSLATE_NOOP("diorama::Text", "Glow picture"), Maps, Group::Material, AssetName()},
        {Field::OcclusionTexture, "occlusionTexture", QT_TRANSLATE_NOOP("diorama::Text", "Occlusion"), Maps, Group::Material, AssetName()},
        {Field::OcclusionStrength, "occlusionStrength", QT_TRANSLATE_NOOP("diorama::Text", "Occlusion strength"), Maps, Group::Material, 1.0F, 0, 1},
        {Field::Tiling, "tiling", QT_TRANSLATE_NOOP("diorama::Text", "Tiling"), Tiling, Group::Material, QString("object")},
        {Field::TextureScale, "textureScale", QT_TRANSLATE_NOOP("diorama::Text", "Repeats"), Tiling, Group::Material, glm::vec2(1), -1e6F, 1e6F},
        {Field::TextureOffset, "textureOffset", QT_TRANSLATE_NOOP("diorama::Text", "Offset"), Tiling, Group::Material, glm::vec2(0), -1e6F, 1e6F},
        {Field::TextureRotation, "textureRotation", QT_TRANSLATE_NOOP("diorama::Text", "Picture rotation"), Tiling, Group::Material, 0.0F, -360, 360, Unit::Degrees},
        {Field::Prefab, "prefab", QT_TRANSLATE_NOOP("diorama::Text", "Prefab"), Prefab, Group::Instance, noKey},
        {Field::Overrides, "overrides", QT_TRANSLATE_NOOP("diorama::Text", "Overrides"), Prefab, Group::Instance, diorama::Properties()},
        {Field::Anchor, "anchor", QT_TRANSLATE_NOOP("diorama::Text", "Anchor"), Hierarchy, Group::Anchor, QString()},
        {Field::PartPath, "partPath", QT_TRANSLATE_NOOP("diorama::Text", "Path of the part"), Hierarchy, Group::Placed, QString()},
        {Field::PartPrefix, "partPrefix", QT_TRANSLATE_NOOP("diorama::Text", "Start of its parts' paths"), Hierarchy, Group::Instance, QString()},
        {Field::Part, "part", QT_TRANSLATE_NOOP("diorama::Text", "Part"), Hierarchy, Group::Derived, noKey},
        {Field::PartLevel, "partLevel", QT_TRANSLATE_NOOP("diorama::Text", "Level of the part"), Hierarchy, Group::Derived, 0},
        {Field::Removed, "removed", QT_TRANSLATE_NOOP("diorama::Text", "Removed"), General, Group::Derived, false},
        {Field::Geometry, "geometry", QT_TRANSLATE_NOOP("diorama::Text", "Geometry"), Hierarchy, Group::Derived, Derived()},
        {Field::Size, "size", QT_TRANSLATE_NOOP("diorama::Text", "Size"), Shape, Group::Size, glm::vec3(1), 0, 1e6F, Unit::Metres},
        {Field::Cut, "cut", QT_TRANSLATE_NOOP("diorama::Text", "Cut out"), Shape, Group::Cut, false},
        {Field::Steps, "steps", QT_TRANSLATE_NOOP("diorama::Text", "Steps"), Shape, Group::Steps, 8, 1, 256},
        {Field::Thickness, "thickness", QT_TRANSLATE_NOOP("diorama::Text", "Thickness"), Shape, Group::Arch, 0.2F, 0, 1e6F, Unit::Metres},
        {Field::Rise, "rise", QT_TRANSLATE_NOOP("diorama::Text", "Rise"), Shape, Group::Arch, 0.0F, 0, 1e6F, Unit::Metres},
        {Field::Segments, "segments", QT_TRANSLATE_NOOP("diorama::Text", "Segments"), Shape, Group::Arch, 12, 2, 64},
        {Field::FlatTop, "flatTop", QT_TRANSLATE_NOOP("diorama::Text", "Flat top"), Shape, Group::Arch, false},
        {Field::OnGround, "onGround", QT_TRANSLATE_NOOP("diorama::Text", "Stay on the ground"), Transform, Group::OnGround, false},
        {Field::GroundOffset, "groundOffset", QT_TRANSLATE_NOOP("diorama::Text", "Above the ground"), Transform, Group::OnGround, 0.0F, -1e6F, 1e6F, Unit::Metres},
        {Field::Extent, "extent", QT_TRANSLATE_NOOP("diorama::Text", "Width and depth"), Terrain, Group::Terrain, glm::vec2(256), 0.1F, 1e5F, Unit::Metres},
        {Field::Samples, "samples", QT_TRANSLATE_NOOP("diorama::Text", "Resolution"), Terrain, Group::Terrain, 257, 2, 2049},
        {Field::Relief, "relief", QT_TRANSLATE_NOOP("diorama::Text", "Relief"), Terrain, Group::Terrain, 0.0F, 0, 1e5F, Unit::Metres},
        {Field::HillSize, "hillSize", QT_TRANSLATE_NOOP("diorama::Text", "Hill size"), Terrain, Group::Terrain, 80.0F, 0.1F, 1e5F, Unit::Metres},
        {Field::Seed, "seed", QT_TRANSLATE_NOOP("diorama::Text", "Seed"), Terrain, Group::Terrain, 1, 0, 999'999},
        {Field::HeightPicture, "heightPicture", QT_TRANSLATE_NOOP("diorama::Text", "Height picture"), Terrain, Group::Terrain, AssetName()},
        {Field::SlopeMaterial, "slopeMaterial", QT_TRANSLATE_NOOP("diorama::Text", "On slopes"), Cover, Group::Terrain, noKey},
        {Field::SlopeAngle, "slopeAngle", QT_TRANSLATE_NOOP("diorama::Text", "Steeper than"), Cover, Group::Terrain, 35.0F, 0, 90, Unit::Degrees},
        {Field::HighMaterial, "highMaterial", QT_TRANSLATE_NOOP("diorama::Text", "High up"), Cover, Group::Terrain, noKey},
        {Field::HighAbove, "highAbove", QT_TRANSLATE_NOOP("diorama::Text", "Higher than"), Cover, Group::Terrain, 30.0F, -1e6F, 1e6F, Unit::Metres},
        {Field::LowMaterial, "lowMaterial", QT_TRANSLATE_NOOP("diorama::Text", "Low down"), Cover, Group::Terrain, noKey},
        {Field::LowBelow, "lowBelow", QT_TRANSLATE_NOOP("diorama::Text", "Lower than"), Cover, Group::Terrain, -1.0F, -1e6F, 1e6F, Unit::Metres},
        {Field::Brush, "brush", QT_TRANSLATE_NOOP("diorama::Text", "Brush"), Stroke, Group::Stroke, QString("raise")},
        {Field::Radius, "radius", QT_TRANSLATE_NOOP("diorama::Text", "Radius"), Stroke, Group::Stroke, 10.0F, 0.01F, 1e4F, Unit::Metres},
        {Field::Strength, "strength", QT_TRANSLATE_NOOP("diorama::Text", "Strength"), Stroke, Group::Stroke, 0.5F, 0, 1},
        {Field::Level, "level", QT_TRANSLATE_NOOP("diorama::Text", "Level"), Stroke, Group::Stroke, 0.0F, -1e6F, 1e6F, Unit::Metres},
        {Field::Points, "points", QT_TRANSLATE_NOOP("diorama::Text", "Points"), Stroke, Group::Stroke, diorama::Points(), -1e6F, 1e6F, Unit::Metres},
        {Field::Smooth, "smooth", QT_TRANSLATE_NOOP("diorama::Text", "Curved"), Path, Group::Path, false},
        {Field::Closed, "closed", QT_TRANSLATE_NOOP("diorama::Text", "Closed"), Path, Group::Path, false},
        {Field::FollowsGround, "followsGround", QT_TRANSLATE_NOOP("diorama::Text", "Follow the ground"), Path, Group::Path, false},
        {Field::Carries, "carries", QT_TRANSLATE_NOOP("diorama::Text", "Carries"), Path, Group::Path, QString("nothing")},
        {Field::Width, "width", QT_TRANSLATE_NOOP("diorama::Text", "Width"), Path, Group::Path, 3.0F, 0.01F, 1000, Unit::Metres},
        {Field::Height, "height", QT_TRANSLATE_NOOP("diorama::Text", "Height"), Path, Group::Path, 2.0F, 0.01F, 1000, Unit::Metres},
        {Field::LevelsGround, "levelsGround", QT_TRANSLATE_NOOP("diorama::Text", "Level the ground"), Path, Group::Path, false},
        {Field::Shoulder, "shoulder", QT_TRANSLATE_NOOP("diorama::Text", "Shoulder"), Path, Group::Path, 4.0F, 0, 1000, Unit::Metres},
        {Field::Repeat, "repeat", QT_TRANSLATE_NOOP("diorama::Text", "Repeat"), Repeat, Group::Path, noKey},
        {Field::Spacing, "spacing", QT_TRANSLATE_NOOP("diorama::Text", "Spacing"), Repeat, Group::Path, 2.0F, 0.01F, 1e5F, Unit::Metres},
        {Field::EndToEnd, "endToEnd", QT_TRANSLATE_NOOP("diorama::Text", "End to end"), Repeat, Group::Path, false},
        {Field::Upright, "upright", QT_TRANSLATE_NOOP("diorama::Text", "Upright"), Repeat, Group::Path, true},
        {Field::Sideways, "sideways", QT_TRANSLATE_NOOP("diorama::Text", "To the right"), Repeat, Group::Path, 0.0F, -1000, 1000, Unit::Metres},
        {Field::Turn, "turn", QT_TRANSLATE_NOOP("diorama::Text", "Turned by"), Repeat, Group::Path, 0.0F, -360, 360, Unit::Degrees},
        {Field::FogDistance, "fogDistance", QT_TRANSLATE_NOOP("diorama::Text", "Fog distance"), Sky, Group::Environment, 0.0F, 0, 1e6F, Unit::Metres},
        {Field::Scattered, "scattered", QT_TRANSLATE_NOOP("diorama::Text", "Scattered"), Hierarchy, Group::Scatter, false},
        {Field::Centre, "centre", QT_TRANSLATE_NOOP("diorama::Text", "Centre"), Shape, Group::Size, glm::vec3(0), 0, 0, Unit::Metres},
        {Field::Type, "type", QT_TRANSLATE_NOOP("diorama::Text", "Type"), Type, Group::Typed, noKey},
        {Field::Fields, "fields", QT_TRANSLATE_NOOP("diorama::Text", "Fields"), Type, Group::Type, diorama::Properties()},
        {Field::Icon, "icon", QT_TRANSLATE_NOOP("diorama::Text", "Icon"), Type, Group::Type, QString("flag")},
        {Field::Model, "model", QT_TRANSLATE_NOOP("diorama::Text", "Model"), Type, Group::Type, noKey},
        {Field::Collision, "collision", QT_TRANSLATE_NOOP("diorama::Text", "Collision"), Collision, Group::Collision, QString("inherit")},
        {Field::Form, "form", QT_TRANSLATE_NOOP("diorama::Text", "Form"), Shape, Group::Volume, QString("box")},
        {Field::Person, "person", QT_TRANSLATE_NOOP("diorama::Text", "Id of the author"), View, Group::Note, QString()},
        {Field::Time, "time", QT_TRANSLATE_NOOP("diorama::Text", "Written"), View, Group::Note, QString()},
        {Field::Replies, "replies", QT_TRANSLATE_NOOP("diorama::Text", "Replies"), Note, Group::Note, diorama::Properties()},
    }};
    return table;
}

constexpr std::array alphaModes{
    FieldChoice{"opaque", QT_TRANSLATE_NOOP("diorama::Text", "Solid")},
    FieldChoice{"mask", QT_TRANSLATE_NOOP("diorama::Text", "Cut out by the picture")},
    FieldChoice{"blend", QT_TRANSLATE_NOOP("diorama::Text", "See-through")},
};
constexpr std::array tilings{
    FieldChoice{"object", QT_TRANSLATE_NOOP("diorama::Text", "Fit the object")},
    FieldChoice{"metre", QT_TRANSLATE_NOOP("diorama::Text", "By the metre")},
};
/// In the order of `Brush`, in core/geometry/terrain/Brush.h.
constexpr std::array brushes{
    FieldChoice{"raise", QT_TRANSLATE_NOOP("diorama::Text", "Raise")},
    FieldChoice{"lower", QT_TRANSLATE_NOOP("diorama::Text", "Lower")},
    FieldChoice{"smooth", QT_TRANSLATE_NOOP("diorama::Text", "Smooth")},
    FieldChoice{"flatten", QT_TRANSLATE_NOOP("diorama::Text", "Flatten")},
    FieldChoice{"paint", QT_TRANSLATE_NOOP("diorama::Text", "Paint")},
};
constexpr std::array carried{
    FieldChoice{"nothing", QT_TRANSLATE_NOOP("diorama::Text", "Nothing")},
    FieldChoice{"road", QT_TRANSLATE_NOOP("diorama::Text", "A road")},
    FieldChoice{"wall", QT_TRANSLATE_NOOP("diorama::Text", "A wall")},
};
/// Each is resources/icons/type-NAME.svg.
constexpr std::array typeIcons{
    FieldChoice{"flag", QT_TRANSLATE_NOOP("diorama::Text", "Flag")},
    FieldChoice{"person", QT_TRANSLATE_NOOP("diorama::Text", "Person")},
    FieldChoice{"skull", QT_TRANSLATE_NOOP("diorama::Text", "Skull")},
    FieldChoice{"coin", QT_TRANSLATE_NOOP("diorama::Text", "Coin")},
    FieldChoice{"heart", QT_TRANSLATE_NOOP("diorama::Text", "Heart")},
    FieldChoice{"key", QT_TRANSLATE_NOOP("diorama::Text", "Door key")},
    FieldChoice{"door", QT_TRANSLATE_NOOP("diorama::Text", "Door")},
    FieldChoice{"star", QT_TRANSLATE_NOOP("diorama::Text", "Star")},
    FieldChoice{"bolt", QT_TRANSLATE_NOOP("diorama::Text", "Lightning")},
    FieldChoice{"sound", QT_TRANSLATE_NOOP("diorama::Text", "Sound")},
    FieldChoice{"target", QT_TRANSLATE_NOOP("diorama::Text", "Target")},
    FieldChoice{"chest", QT_TRANSLATE_NOOP("diorama::Text", "Chest")},
};
/// After the first, in the order of `Collision`, in core/evaluate/Collision.h.
constexpr std::array collisions{
    FieldChoice{"inherit", QT_TRANSLATE_NOOP("diorama::Text", "As its parent")},
    FieldChoice{"none", QT_TRANSLATE_NOOP("diorama::Text", "None")},
    FieldChoice{"box", QT_TRANSLATE_NOOP("diorama::Text", "Box")},
    FieldChoice{"convex", QT_TRANSLATE_NOOP("diorama::Text", "Convex")},
    FieldChoice{"mesh", QT_TRANSLATE_NOOP("diorama::Text", "Mesh")},
};
constexpr std::array volumeForms{
    FieldChoice{"box", QT_TRANSLATE_NOOP("diorama::Text", "Box")},
    FieldChoice{"sphere", QT_TRANSLATE_NOOP("diorama::Text", "Sphere")},
};
// clang-format on

bool isOverride(Field field) {
    return field == Field::Color || field == Field::Metallic || field == Field::Roughness;
}

} // namespace

const FieldInfo& infoOf(Field field) {
    return fieldTable()[size_t(field)];
}

std::span<const FieldChoice> choicesOf(Field field) {
    switch (field) {
    case Field::AlphaMode:
        return alphaModes;
    case Field::Tiling:
        return tilings;
    case Field::Brush:
        return brushes;
    case Field::Carries:
        return carried;
    case Field::Icon:
        return typeIcons;
    case Field::Collision:
        return collisions;
    case Field::Form:
        return volumeForms;
    default:
        return {};
    }
}

std::optional<Kind> kindNamedBy(Field field) {
    switch (field) {
    case Field::Material:
    case Field::Materials:
    case Field::SlopeMaterial:
    case Field::HighMaterial:
    case Field::LowMaterial:
        return Kind::Material;
    case Field::Prefab:
    case Field::Repeat:
    case Field::Model:
        return Kind::Prefab;
    case Field::Type:
        return Kind::Type;
    default:
        return std::nullopt;
    }
}

bool isMap(Field field) {
    return field == Field::Properties || field == Field::Materials || field == Field::Overrides ||
           field == Field::Fields || field == Field::Replies;
}

qsizetype maxBytesOf(Field field) {
    return field == Field::Overrides ? maxOverridesBytes : maxPropertiesBytes;
}

std::optional<Field> fieldNamed(std::string_view name) {
    const auto* found = std::ranges::find(fieldTable(), name, &FieldInfo::name);
    return found == fieldTable().end() ? std::nullopt : std::optional(found->field);
}

QString labelOf(Field field) {
    return Text::tr(infoOf(field).label);
}

bool hasField(Kind kind, Field field) {
    return traitsOf(kind).fields.contains(infoOf(field).group);
}

QString lackOf(Kind kind, Field field) {
    return Text::tr("an object of kind \"%1\" has no \"%2\"")
        .arg(toQString(nameOf(kind)), toQString(infoOf(field).name));
}

std::span<const Field> fieldsOf(Kind kind) {
    static const auto lists = [] {
        std::array<std::vector<Field>, kindCount> byKind;
        for (Kind owner : allKinds) {
            for (const FieldInfo& info : fieldTable()) {
                if (hasField(owner, info.field)) {
                    byKind[size_t(owner)].push_back(info.field);
                }
            }
        }
        return byKind;
    }();
    return lists[size_t(kind)];
}

const Value& defaultOf(Kind kind, Field field) {
    static const Value white = Color::fromRgb(0xffffff);
    static const Value fillLight = 1.5F;
    static const Value fromModel = FromMesh();
    static const Value grass = Color::fromRgb(0x6b8e4e);
    static const Value gravel = Color::fromRgb(0x9c9484);
    static const Value amber = Color::fromRgb(0xf0a030);
    if (field == Field::Color && (kind == Kind::Marker || kind == Kind::Volume || kind == Kind::Type)) {
        return amber;
    }
    if (field == Field::Color && isLand(kind)) {
        return kind == Kind::Terrain ? grass : gravel;
    }
    if (kind == Kind::Mesh && isOverride(field)) {
        return fromModel;
    }
    if (field == Field::Color && isLight(kind)) {
        return white;
    }
    return field == Field::Intensity && kind == Kind::DirectionalLight ? fillLight : infoOf(field).usual;
}

bool isRare(Field field) {
    return (field >= Field::Mesh && field <= Field::SourceZUp) || firstVersionWith(field) > 1;
}

int firstVersionWith(Field field) {
    return field < Field::SourceId ? 1 : 2;
}

} // namespace diorama
