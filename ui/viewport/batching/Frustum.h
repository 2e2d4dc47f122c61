// What one pass sees of the world.
#pragma once

#include "ui/workspace/Viewpoint.h"

#include <QRect>

#include <array>

namespace diorama::drawing {

struct Frustum {
    glm::dmat4 view{1};
    glm::dmat4 projection{1};
    /// Of the target, in pixels.
    glm::dvec2 size{1};

    /// Of the part `tile` of a picture. Its depth is spent on `content` alone.
    static Frustum of(const Viewpoint& viewpoint, QSize picture, QRect tile, const Bounds& content);

    /// Moved by a part of a pixel, for anti-aliasing. Samples spread evenly, and the first is not moved.
    Frustum jittered(int sample) const;

    glm::dmat4 matrix() const { return projection * view; }
    /// At a depth of one metre, or at any depth if orthographic.
    double pixelsPerMetre() const { return projection[1][1] * size.y / 2; }
    /// Each has a unit normal that points inwards.
    std::array<glm::dvec4, 6> planes() const;
    /// Left, bottom, right and top in clip space, with a margin in pixels.
    glm::dvec4 areaOf(const Bounds& bounds, double margin) const;

    bool operator==(const Frustum&) const = default;
};

std::array<glm::dvec3, 8> cornersOf(const Bounds& bounds);

} // namespace diorama::drawing
