// The line that a path runs along, as straight pieces. Y is up.
#pragma once

#include <glm/vec3.hpp>

#include <functional>
#include <vector>

namespace diorama {

/// Moves a point up or down onto the ground, if there is any there.
using Drape = std::function<glm::dvec3(glm::dvec3)>;

struct Centreline {
    /// At least two, or none. A closed line ends with its first again.
    std::vector<glm::dvec3> points;
    /// From each point to the level line that runs a metre to its right. It is longer at a corner.
    std::vector<glm::dvec3> rights;
    /// Along the line to each point.
    std::vector<double> distances;
    /// The points at which it bends sharply, and its two ends.
    std::vector<size_t> corners;
    bool isClosed = false;

    double length() const { return distances.empty() ? 0 : distances.back(); }
    glm::dvec3 at(double distance) const;
    /// Of length 1. At a corner it is that of the piece which starts there.
    glm::dvec3 directionAt(double distance) const;

    Centreline shiftedRight(double metres) const;
    Centreline draped(const Drape& drape) const;
};

struct CentrelineStyle {
    bool isSmooth = false;
    bool isClosed = false;
    /// Its straight stretches are divided too, so that they can be draped.
    bool isDivided = false;
};

/// It goes through each point. A smooth one is a centripetal Catmull-Rom curve, which makes no loops.
Centreline centrelineThrough(std::vector<glm::dvec3> points, CentrelineStyle style);

} // namespace diorama
