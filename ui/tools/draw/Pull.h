// How far the pointer has pulled a point along a line.
#pragma once

#include <QPointF>
#include <glm/vec3.hpp>

#include <optional>

namespace diorama {

class ViewCamera;

/// In metres: the most that is drawn, typed or pulled at once.
inline constexpr double longestDrawn = 10'000;

struct Pull {
    /// The point that was under the pointer at `start`.
    glm::dvec3 point{0};
    glm::dvec3 direction{0, 1, 0};
    QPointF start;

    /// Nothing where the pointer is past the line's vanishing point. Along a line that is seen end on, up on
    /// the screen is onwards.
    std::optional<double> distanceAt(const ViewCamera& camera, QPointF pixel) const;
};

} // namespace diorama
