// The function that makes each built-in shape. Each is in a file of its own in this folder.
#pragma once

#include "core/geometry/Mesh.h"

#include <array>

namespace diorama::shapes {

inline constexpr int fullSegments = 32;

struct Parameters {
    /// How many straight pieces make a whole circle.
    int segments;
};

/// Each fills in only the vertices, their `uvAxes` and the indices. See `meshOf` for a shape's size and
/// place.
Mesh box(const Parameters& parameters);
Mesh sphere(const Parameters& parameters);
Mesh cylinder(const Parameters& parameters);
Mesh cone(const Parameters& parameters);
Mesh torus(const Parameters& parameters);
Mesh plane(const Parameters& parameters);
/// These three are made from their convex pieces, with the fields that a new node has.
Mesh wedge(const Parameters& parameters);
Mesh stairs(const Parameters& parameters);
Mesh arch(const Parameters& parameters);

struct Generator {
    Kind kind;
    Mesh (*generate)(const Parameters&);
    /// For a shape that encloses nothing, and so is seen from behind too.
    bool isDoubleSided = false;
};

// clang-format off
inline constexpr std::array generators{
    Generator{Kind::Box, box},
    Generator{Kind::Sphere, sphere},
    Generator{Kind::Cylinder, cylinder},
    Generator{Kind::Cone, cone},
    Generator{Kind::Torus, torus},
    Generator{Kind::Plane, plane, true},
    Generator{Kind::Wedge, wedge},
    Generator{Kind::Stairs, stairs},
    Generator{Kind::Arch, arch},
};
// clang-format on

} // namespace diorama::shapes
