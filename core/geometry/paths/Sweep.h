// The mesh of a road or a wall along a line. Its texture coordinates run along it too.
#pragma once

#include "core/geometry/Mesh.h"
#include "core/geometry/paths/Centreline.h"

namespace diorama {

/// How far a road's surface lies above its line, which keeps the ground from showing through.
inline constexpr double roadThickness = 0.08;

struct SweepProfile {
    double width = 1;
    /// Above and below the line.
    double height = 1;
    double footing = 0;
    /// A picture that fits the object then spans the height, and otherwise the width.
    bool isWall = false;
    /// If there is one, the surface follows the ground across its width too.
    Drape drape;
};

/// It is closed. Its tree is not built.
Mesh sweep(const Centreline& line, const SweepProfile& profile);

} // namespace diorama
