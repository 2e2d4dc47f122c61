#include "core/scene/Transform.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace diorama {
namespace {

/// Takes out what rounding left over, so that files show 0 and 1 and not 1e-17 and 0.99999994.
float tidied(double value) {
    const double whole = std::round(value);
    return static_cast<float>(std::abs(value - whole) < (whole == 0 ? 1e-9 : 2e-7) ? whole + 0.0 : value);
}

glm::vec3 tidied(glm::dvec3 vector) {
    return {tidied(vector.x), tidied(vector.y), tidied(vector.z)};
}

/// In degrees. A rotation in floats holds no finer angle.
constexpr double finestAngle = 1e-3;

/// Above -180 and up to 180.
glm::dvec3 wrappedDegrees(glm::dvec3 degrees) {
    return degrees - 360.0 * glm::ceil((degrees - 180.0 - finestAngle) / 360.0);
}

/// Grows with the number of axes that are turned about, and among equals with the turning in all.
double clumsinessOf(glm::dvec3 degrees) {
    double clumsiness = 0;
    for (int axis = 0; axis < 3; ++axis) {
        clumsiness += std::abs(degrees[axis]) > finestAngle ? 1000 + std::abs(degrees[axis]) : 0;
    }
    return clumsiness;
}

/// A right-handed frame along `axes`, completed from `fallback` where they are flat or parallel.
glm::dmat3 frameAlong(const glm::dmat3& axes, const glm::dmat3& fallback) {
    glm::dmat3 frame(0);
    std::array<bool, 3> isFound{};
    int found = 0;
    for (const auto& [source, shift] : {std::pair(axes, 0), {fallback, 0}, {fallback, 1}, {fallback, 2}}) {
        for (int axis = 0; axis < 3 && found < 2; ++axis) {
            const glm::dvec3 along = source[(axis + shift) % 3];
            const glm::dvec3 rest = along - frame * (glm::transpose(frame) * along);
            if (!isFound[axis] && glm::length(rest) > 1e-6 * glm::length(along)) {
                frame[axis] = glm::normalize(rest);
                isFound[axis] = true;
                ++found;
            }
        }
    }
    const auto last = static_cast<int>(std::ranges::find(isFound, false) - isFound.begin());
    frame[last] = glm::cross(frame[(last + 1) % 3], frame[(last + 2) % 3]);
    return frame;
}

} // namespace

glm::dmat4 Transform::matrix() const {
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    return {glm::dvec4(axes[0] * double{scale.x}, 0), glm::dvec4(axes[1] * double{scale.y}, 0),
            glm::dvec4(axes[2] * double{scale.z}, 0), glm::dvec4(position, 1)};
}

Decomposed decompose(const glm::dmat4& matrix, const Transform& like) {
    for (int column = 0; column < 4; ++column) {
        if (!(glm::length(glm::dvec3(matrix[column])) < std::numeric_limits<float>::max())) {
            return {like, false};
        }
    }
    glm::dmat3 axes(matrix);
    glm::dvec3 signs = glm::mix(glm::dvec3(1), glm::dvec3(-1), glm::lessThan(like.scale, glm::vec3(0)));
    if (glm::determinant(axes) * signs.x * signs.y * signs.z < 0) {
        const int mirrored = signs.y < 0 ? 1 : (signs.z < 0 ? 2 : 0);
        signs[mirrored] = -signs[mirrored];
    }
    glm::dvec3 lengths;
    for (int axis = 0; axis < 3; ++axis) {
        axes[axis] *= signs[axis];
        lengths[axis] = glm::length(axes[axis]);
    }

    const glm::dmat3 frame = frameAlong(axes, glm::mat3_cast(glm::normalize(glm::dquat(like.rotation))));
    bool isExact = true;
    for (int axis = 0; axis < 3; ++axis) {
        isExact = isExact && glm::distance(frame[axis] * lengths[axis], axes[axis]) <= 1e-4 * lengths[axis];
    }
    glm::dquat turn = glm::quat_cast(frame);
    if (glm::dot(turn, glm::dquat(like.rotation)) < 0) {
        turn = -turn;
    }
    const glm::quat rotation(tidied(turn.w), tidied(turn.x), tidied(turn.y), tidied(turn.z));
    return {{tidied(glm::dvec3(matrix[3])), rotation, tidied(lengths * signs)}, isExact};
}

glm::vec3 degreesOf(glm::quat rotation) {
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double level = std::hypot(axes[2].x, axes[2].z);
    const double pitch = std::atan2(-axes[2].y, level);
    // Facing straight up or down, heading and roll are one turn, which people think of as the heading.
    const bool isUpright = level < 1e-5;
    const double heading = isUpright ? std::atan2(-axes[0].z, axes[0].x) : std::atan2(axes[2].x, axes[2].z);
    const double roll = isUpright ? 0 : std::atan2(axes[0].y, axes[1].y);
    const glm::dvec3 usual = wrappedDegrees(glm::degrees(glm::dvec3(pitch, heading, roll)));
    // The only other triple for this rotation pitches over the top, and so faces the other way, upside down.
    const glm::dvec3 over = wrappedDegrees({180 - usual.x, usual.y + 180, usual.z + 180});
    return tidied(clumsinessOf(over) < clumsinessOf(usual) - 10 * finestAngle ? over : usual);
}

glm::quat rotationFromDegrees(glm::vec3 degrees) {
    const glm::dvec3 angles = glm::radians(glm::dvec3(degrees));
    const glm::dquat turn = glm::angleAxis(angles.y, glm::dvec3(0, 1, 0)) *
                            glm::angleAxis(angles.x, glm::dvec3(1, 0, 0)) *
                            glm::angleAxis(angles.z, glm::dvec3(0, 0, 1));
    return {tidied(turn.w), tidied(turn.x), tidied(turn.y), tidied(turn.z)};
}

glm::quat normalized(glm::quat rotation) {
    const double length = glm::length(glm::dquat(rotation));
    return length == 0 || std::abs(length - 1) < 1e-4 ? rotation : glm::quat(glm::dquat(rotation) / length);
}

} // namespace diorama
