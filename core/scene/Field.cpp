#include "core/scene/Field.h"

#include "core/base/Json.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <glm/common.hpp>

#include <array>
#include <cmath>
#include <vector>

namespace diorama {
namespace {

using FieldTable = std::array<FieldInfo, size_t(lastField) + 1>;

// clang-format off
const FieldTable& fieldTable() {
    using enum Section;
    using Group = FieldGroup;
    static const FieldTable table{{
        {Field::Name, "name", QT_TRANSLATE_NOOP("diorama::Text", "Name"), General, Group::Name, QString()},
        {Field::Parent, "parent", QT_TRANSLATE_NOOP("diorama::Text", "Parent"), Hierarchy, Group::Placed, noKey},
        {Field::Order, "order", QT_TRANSLATE_NOOP("diorama::Text", "Order"), Hierarchy, Group::Placed, 0.0},
        {Field::Position, "position", QT_TRANSLATE_NOOP("diorama::Text", "Position"), Transform, Group::Placed, glm::vec3(0), 0, 0, Unit::Metres},
        {Field::Rotation, "rotation", QT_TRANSLATE_NOOP("diorama::Text", "Rotation"), Transform, Group::Placed, glm::quat(1, 0, 0, 0), 0, 0, Unit::Degrees},
        {Field::Scale, "scale", QT_TRANSLATE_NOOP("diorama::Text", "Scale"), Transform, Group::Placed, glm::vec3(1)},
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
    }};
    return table;
}
// clang-format on

bool isFinite(glm::vec3 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

bool isOverride(Field field) {
    return field == Field::Color || field == Field::Metallic || field == Field::Roughness;
}

/// What the value lacks, if anything.
std::optional<QString> unmetNeed(const FieldInfo& info, const Value& value) {
    using Need = std::optional<QString>;
    return std::visit(
        Overloaded{
            [&](float amount) -> Need {
                if (amount >= info.minimum && amount <= info.maximum) {
                    return {};
                }
                return Text::tr("a number from %1 to %2").arg(info.minimum).arg(info.maximum);
            },
            [](glm::vec3 vector) -> Need {
                return isFinite(vector) ? Need() : Text::tr("three finite numbers");
            },
            [](glm::quat turn) -> Need {
                // The largest part of a unit quaternion is between a half and one.
                const std::array parts{turn.x, turn.y, turn.z, turn.w};
                const bool isUnit =
                    std::ranges::all_of(parts, [](float part) { return std::abs(part) < 1.01F; }) &&
                    std::ranges::any_of(parts, [](float part) { return std::abs(part) > 0.49F; });
                return isUnit ? Need() : Text::tr("a quaternion of length 1, not of zero length");
            },
            [&](const QString& text) -> Need {
                const qsizetype limit = info.field == Field::SourceParts ? maxPartListLength : maxTextLength;
                return text.size() <= limit ? Need() : Text::tr("at most %1 characters").arg(limit);
            },
            [](Key key) -> Need {
                return key < environmentKey ? Need() : Text::tr("the key of a node, or null");
            },
            [](double order) -> Need { return std::isfinite(order) ? Need() : Text::tr("a finite number"); },
            [](const MeshRef& mesh) -> Need {
                const bool isBox =
                    isFinite(mesh.min) && isFinite(mesh.max) && glm::min(mesh.min, mesh.max) == mesh.min;
                return isBox ? Need() : Text::tr("a finite box whose \"min\" is not above its \"max\"");
            },
            [](bool) -> Need { return {}; },
            [](Color) -> Need { return {}; },
            [](FromMesh) -> Need { return {}; },
            [](const AssetName&) -> Need { return {}; },
            [](const Properties&) -> Need { return {}; },
        },
        value);
}

} // namespace

const FieldInfo& infoOf(Field field) {
    return fieldTable()[size_t(field)];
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
    return Text::tr("a node of kind \"%1\" has no \"%2\"")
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

Result<> check(Field field, const Value& value) {
    if (isOverride(field) && std::holds_alternative<FromMesh>(value)) {
        return {};
    }
    const FieldInfo& info = infoOf(field);
    const auto need = value.index() == info.usual.index() ? unmetNeed(info, value) : Text::tr("another type");
    if (need) {
        return failure(Text::tr("\"%1\" needs %2").arg(toQString(info.name), *need));
    }
    return {};
}

} // namespace diorama
