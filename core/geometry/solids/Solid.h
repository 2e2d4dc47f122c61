// The parameters of a shape, and of the cuts that are taken out of it. Its geometry follows from them alone.
#pragma once

#include "core/scene/Node.h"

#include <glm/mat4x4.hpp>

#include <vector>

namespace diorama {

/// The cuts of a cut count too.
inline constexpr int maxCutsInShape = 128;

/// In metres, where they are lengths.
struct ArchParameters {
    /// Of the legs and the crown. One that leaves no opening makes the arch solid.
    float thickness = 0;
    /// The height of the curved part. Zero makes it half a circle.
    float rise = 0;
    int segments = 0;
    /// The corners above the curve are filled in, as in a wall.
    bool hasFlatTop = false;

    bool operator==(const ArchParameters&) const = default;
};

/// It is centred on the origin. What its kind has no use for stays zero, so that equal shapes compare equal.
struct Shape {
    Kind kind = Kind::Box;
    glm::vec3 size{1};
    int steps = 0;
    ArchParameters arch;

    bool operator==(const Shape&) const = default;
};

/// Of a node that is a shape.
Shape shapeOf(const Node& node);

struct Solid {
    Shape shape;
    /// For a cut: from its own space to that of the solid that it is taken out of.
    glm::dmat4 placement{1};
    std::vector<Solid> cuts;

    bool operator==(const Solid&) const = default;
};

} // namespace diorama
