// What a node can be.
#pragma once

#include <QString>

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
};

inline constexpr Kind lastKind = Kind::Note;

/// Every kind that is added as it is: not the environment, nor meshes, which are imported, nor notes, which
/// are written.
std::span<const Kind> addableKinds();

/// As files and scripts spell it: `pointLight`.
std::string_view nameOf(Kind kind);
std::optional<Kind> kindNamed(std::string_view name);

/// In the user's language: `Point light`.
QString labelOf(Kind kind);

constexpr bool isShape(Kind kind) {
    return kind >= Kind::Box && kind <= Kind::Plane;
}

/// Whether it is made of triangles.
constexpr bool hasSurface(Kind kind) {
    return isShape(kind) || kind == Kind::Mesh;
}

constexpr bool isLight(Kind kind) {
    return kind >= Kind::PointLight && kind <= Kind::DirectionalLight;
}

} // namespace diorama
