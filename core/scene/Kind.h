// What a node can be, and the table of traits that the rest of the program reads in place of naming kinds.
#pragma once

#include "core/scene/KindTraits.h"

#include <QString>

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace diorama {

/// Journals store these numbers, so a new kind goes at the end.
enum class Kind : quint8 {
    Group,
    Box,
    Sphere,
    Cylinder,
    Cone,
    Torus,
    Plane,
    PointLight,
    SpotLight,
    DirectionalLight,
    Camera,
    Environment,
    Mesh,
    Note,
    Material,
    /// A definition, whose nodes hang under it. See core/evaluate/prefabs/Parts.h.
    Prefab,
    Instance,
    Wedge,
    Stairs,
    Arch,
    Terrain,
    /// One use of a brush, under its terrain.
    Stroke,
    Path,
    /// One that a path goes through, under that path.
    Point,
    /// A place with a direction, for the game.
    Marker,
    /// A box or a sphere that the game can ask about, and does not draw.
    Volume,
    /// One of the team's own, such as Enemy. See types/TypeField.h.
    Type,
};

namespace kind_table {

// clang-format off
/// The table is a switch, so that the compiler names a kind that has no row. Past the last kind, the row is
/// empty.
constexpr KindTraits rowOf(Kind kind) {
    using enum FieldGroup;
    using enum AddSection;
    using Role = KindRole;
    constexpr FieldGroups pinned{Name, Placed, Transform};
    constexpr FieldGroups fixed = pinned.with({Typed});
    constexpr FieldGroups placed = fixed.with({OnGround});
    constexpr FieldGroups imported = placed.with({Source});
    constexpr FieldGroups painted = placed.with({Color, Surface, MaterialUse, Collision});
    constexpr FieldGroups shape = painted.with({Size});
    constexpr FieldGroups solid = shape.with({Cut});
    constexpr FieldGroups light = imported.with({Color, Intensity});

    switch (kind) {
    case Kind::Group:            return {"group", QT_TRANSLATE_NOOP("diorama::Text", "Group"), Role::Group, imported.with({Credit, Anchor, Scatter, Collision}), "group", Others};
    case Kind::Box:              return {"box", QT_TRANSLATE_NOOP("diorama::Text", "Box"), Role::Shape, solid, "box", Shapes};
    case Kind::Sphere:           return {"sphere", QT_TRANSLATE_NOOP("diorama::Text", "Sphere"), Role::Shape, solid, "sphere", Shapes};
    case Kind::Cylinder:         return {"cylinder", QT_TRANSLATE_NOOP("diorama::Text", "Cylinder"), Role::Shape, solid, "cylinder", Shapes};
    case Kind::Cone:             return {"cone", QT_TRANSLATE_NOOP("diorama::Text", "Cone"), Role::Shape, solid, "cone", Shapes};
    case Kind::Torus:            return {"torus", QT_TRANSLATE_NOOP("diorama::Text", "Torus"), Role::Shape, shape, "torus", Shapes};
    case Kind::Plane:            return {"plane", QT_TRANSLATE_NOOP("diorama::Text", "Plane"), Role::Shape, shape, "plane", Shapes};
    case Kind::PointLight:       return {"pointLight", QT_TRANSLATE_NOOP("diorama::Text", "Point light"), Role::Light, light.with({Range}), "pointLight", Lights, {.height = 2.5}};
    case Kind::SpotLight:        return {"spotLight", QT_TRANSLATE_NOOP("diorama::Text", "Spot light"), Role::Light, light.with({Range, Cone}), "spotLight", Lights, {.height = 2.5, .pitch = -90}};
    case Kind::DirectionalLight: return {"directionalLight", QT_TRANSLATE_NOOP("diorama::Text", "Directional light"), Role::Light, light, "directionalLight", Lights, {.height = 2.5, .pitch = -50}};
    case Kind::Camera:           return {"camera", QT_TRANSLATE_NOOP("diorama::Text", "Camera"), Role::Marker, imported.with({Lens}), "camera", Others, {.height = 1.6, .followsHeading = true}};
    case Kind::Environment:      return {"environment", QT_TRANSLATE_NOOP("diorama::Text", "Environment"), Role::Resource, {Environment}, "environment"};
    case Kind::Mesh:             return {"mesh", QT_TRANSLATE_NOOP("diorama::Text", "Model"), Role::Mesh, painted.with({Mesh, Source, Credit}), "mesh"};
    case Kind::Note:             return {"note", QT_TRANSLATE_NOOP("diorama::Text", "Note"), Role::Note, pinned.with({Note}), "note"};
    case Kind::Material:         return {"material", QT_TRANSLATE_NOOP("diorama::Text", "Material"), Role::Resource, {Name, Color, Surface, Material, Source}, "material", None, {}, 2};
    case Kind::Prefab:           return {"prefab", QT_TRANSLATE_NOOP("diorama::Text", "Prefab"), Role::Resource, {Name, Transform, Source}, "prefab", None, {}, 2};
    case Kind::Instance:         return {"instance", QT_TRANSLATE_NOOP("diorama::Text", "Instance"), Role::Group, placed.with({Instance, Collision}), "prefab", None, {}, 2};
    case Kind::Wedge:            return {"wedge", QT_TRANSLATE_NOOP("diorama::Text", "Wedge"), Role::Shape, solid, "wedge", Shapes, {}, 2};
    case Kind::Stairs:           return {"stairs", QT_TRANSLATE_NOOP("diorama::Text", "Stairs"), Role::Shape, solid.with({Steps}), "stairs", Shapes, {}, 2};
    case Kind::Arch:             return {"arch", QT_TRANSLATE_NOOP("diorama::Text", "Arch"), Role::Shape, solid.with({Arch}), "arch", Shapes, {}, 2};
    case Kind::Terrain:          return {"terrain", QT_TRANSLATE_NOOP("diorama::Text", "Terrain"), Role::Land, fixed.with({Color, MaterialUse, Terrain, Collision}), "terrain", None, {}, 2};
    case Kind::Stroke:           return {"stroke", QT_TRANSLATE_NOOP("diorama::Text", "Stroke"), Role::Stroke, {Name, Placed, MaterialUse, Stroke}, "brush", None, {}, 2};
    case Kind::Path:             return {"path", QT_TRANSLATE_NOOP("diorama::Text", "Path"), Role::Land, fixed.with({Color, Surface, MaterialUse, Path, Collision}), "path", None, {}, 2};
    case Kind::Point:            return {"point", QT_TRANSLATE_NOOP("diorama::Text", "Point"), Role::Marker, fixed, "point", None, {}, 2};
    case Kind::Marker:           return {"marker", QT_TRANSLATE_NOOP("diorama::Text", "Marker"), Role::Marker, placed.with({Color}), "marker", Others, {.followsHeading = true}, 2};
    case Kind::Volume:           return {"volume", QT_TRANSLATE_NOOP("diorama::Text", "Volume"), Role::Marker, placed.with({Color, Size, Volume}), "volume", Others, {.height = 0.5}, 2};
    case Kind::Type:             return {"type", QT_TRANSLATE_NOOP("diorama::Text", "Type"), Role::Resource, {Name, Color, Type, Source}, "type", None, {}, 2};
    }
    return {};
}
// clang-format on

inline constexpr size_t rowCount = [] {
    size_t count = 0;
    while (!rowOf(Kind(count)).name.empty()) {
        ++count;
    }
    return count;
}();

inline constexpr auto rows = [] {
    std::array<KindTraits, rowCount> all;
    for (size_t index = 0; index < rowCount; ++index) {
        all[index] = rowOf(Kind(index));
    }
    return all;
}();

} // namespace kind_table

inline constexpr size_t kindCount = kind_table::rowCount;
inline constexpr Kind lastKind = Kind(kindCount - 1);

inline constexpr auto allKinds = [] {
    std::array<Kind, kindCount> kinds{};
    for (size_t index = 0; index < kindCount; ++index) {
        kinds[index] = Kind(index);
    }
    return kinds;
}();

constexpr const KindTraits& traitsOf(Kind kind) {
    return kind_table::rows[size_t(kind)];
}

/// Those in the Add menu.
std::span<const Kind> addableKinds();

/// As files and scripts spell it: `pointLight`.
std::string_view nameOf(Kind kind);
std::optional<Kind> kindNamed(std::string_view name);

/// In the user's language: `Point light`.
QString labelOf(Kind kind);

constexpr KindRole roleOf(Kind kind) {
    return traitsOf(kind).role;
}

constexpr bool isShape(Kind kind) {
    return roleOf(kind) == KindRole::Shape;
}

/// Whether it is a shape that is made of convex pieces, and so can cut and be cut.
constexpr bool isSolid(Kind kind) {
    return traitsOf(kind).fields.contains(FieldGroup::Cut);
}

constexpr bool isResource(Kind kind) {
    return roleOf(kind) == KindRole::Resource;
}

constexpr bool isLand(Kind kind) {
    return roleOf(kind) == KindRole::Land;
}

/// Whether it is made of triangles.
constexpr bool hasSurface(Kind kind) {
    return isShape(kind) || roleOf(kind) == KindRole::Mesh || isLand(kind);
}

constexpr bool isLight(Kind kind) {
    return roleOf(kind) == KindRole::Light;
}

/// Whether its icon is drawn in its place.
constexpr bool hasMarker(Kind kind) {
    return isLight(kind) || roleOf(kind) == KindRole::Marker;
}

/// Whether there is anything of the node itself to see and to pick.
constexpr bool isDrawn(Kind kind) {
    return roleOf(kind) != KindRole::Group && roleOf(kind) != KindRole::Stroke && !isResource(kind);
}

} // namespace diorama
