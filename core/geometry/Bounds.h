// An axis-aligned box that starts empty and grows.
#pragma once

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>

#include <limits>

namespace diorama {

struct Bounds {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    bool isEmpty() const { return min.x > max.x; }
    glm::dvec3 center() const { return (min + max) / 2.0; }
    glm::dvec3 size() const { return max - min; }

    void include(glm::dvec3 point) { include(Bounds{point, point}); }

    void include(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The box around this one once it is transformed.
    Bounds transformed(const glm::dmat4& matrix) const {
        if (isEmpty()) {
            return {};
        }
        const glm::dvec3 middle = matrix * glm::dvec4(center(), 1);
        const glm::dmat3 spread(glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2]));
        const glm::dvec3 half = spread * size() / 2.0;
        return {middle - half, middle + half};
    }
};

} // namespace diorama
