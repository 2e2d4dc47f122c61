#include "ui/viewport/batching/Frustum.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

glm::dvec2 depthRangeOf(const Viewpoint& viewpoint, const Bounds& content) {
    const glm::dvec2 allowed(viewpoint.nearClip(), viewpoint.farClip());
    if (content.isEmpty()) {
        return allowed;
    }
    const Bounds seen = content.transformed(viewpoint.viewMatrix());
    const double slack = 0.01 * (seen.size().z + viewpoint.distance);
    const double nearest = std::max(allowed.x, -seen.max.z - slack);
    // Only a scene camera cuts off what is far away.
    const double farthest = viewpoint.clip ? std::min(allowed.y, slack - seen.min.z) : slack - seen.min.z;
    return farthest > nearest ? glm::dvec2(nearest, farthest) : allowed;
}

} // namespace

Frustum Frustum::of(const Viewpoint& viewpoint, QSize picture, QRect tile, const Bounds& content) {
    const glm::dvec2 depth = depthRangeOf(viewpoint, content);
    const double shrink = viewpoint.isOrthographic ? 1 : depth.x / viewpoint.distance;
    const double pixel = 2 * viewpoint.halfHeight() * shrink / picture.height();
    const double left = (tile.x() - picture.width() / 2.0) * pixel;
    const double right = left + tile.width() * pixel;
    const double top = (picture.height() / 2.0 - tile.y()) * pixel;
    const double bottom = top - tile.height() * pixel;
    return {viewpoint.viewMatrix(),
            viewpoint.isOrthographic ? glm::ortho(left, right, bottom, top, depth.x, depth.y)
                                     : glm::frustum(left, right, bottom, top, depth.x, depth.y),
            {tile.width(), tile.height()}};
}

Frustum Frustum::jittered(int sample) const {
    // Steps by the reciprocal powers of the plastic number fill a square evenly at any count.
    const glm::dvec2 pixels = glm::fract(0.5 + glm::dvec2(0.7548776662, 0.5698402910) * double(sample)) - 0.5;
    return {view, glm::translate(glm::dmat4(1), glm::dvec3(2.0 * pixels / size, 0)) * projection, size};
}

std::array<glm::dvec4, 6> Frustum::planes() const {
    const glm::dmat4 rows = glm::transpose(matrix());
    std::array<glm::dvec4, 6> sides{};
    for (int side = 0; side < 6; ++side) {
        const glm::dvec4 plane = side % 2 == 0 ? rows[3] + rows[side / 2] : rows[3] - rows[side / 2];
        sides[side] = plane / std::max(glm::length(glm::dvec3(plane)), 1e-300);
    }
    return sides;
}

glm::dvec4 Frustum::areaOf(const Bounds& bounds, double margin) const {
    Bounds area;
    for (const glm::dvec3& corner : cornersOf(bounds)) {
        const glm::dvec4 clip = matrix() * glm::dvec4(corner, 1);
        if (clip.w <= 0) {
            return {-1, -1, 1, 1};
        }
        area.include(glm::dvec3(clip) / clip.w);
    }
    const glm::dvec2 spare = 2 * margin / size;
    return glm::clamp(glm::dvec4(glm::dvec2(area.min) - spare, glm::dvec2(area.max) + spare), -1.0, 1.0);
}

std::array<glm::dvec3, 8> cornersOf(const Bounds& bounds) {
    std::array<glm::dvec3, 8> corners{};
    for (int index = 0; index < 8; ++index) {
        corners[index] = glm::mix(bounds.min, bounds.max, glm::bvec3(index & 1, index & 2, index & 4));
    }
    return corners;
}

} // namespace diorama::drawing
