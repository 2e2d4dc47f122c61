// A move, turn or stretch in the world. It is as small for a thousand nodes as for one.
#pragma once

#include <glm/ext/matrix_double3x3.hpp>
#include <glm/ext/vector_double3.hpp>

#include <optional>

namespace diorama {

struct Motion {
    glm::dvec3 offset{0};
    glm::dvec3 turnAxis{0, 1, 0};
    double degrees = 0;
    /// Along the columns of `stretchAxes`.
    glm::dvec3 stretch{1};
    glm::dmat3 stretchAxes{1};
    /// Nothing for each node's own origin.
    std::optional<glm::dvec3> pivot;

    bool isNone() const { return offset == glm::dvec3(0) && degrees == 0 && stretch == glm::dvec3(1); }
    bool operator==(const Motion&) const = default;
};

} // namespace diorama
