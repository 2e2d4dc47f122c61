// Where a node is within its parent. Space is glTF's: right-handed, Y up, metres; cameras and lights face -Z.
#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <glm/mat4x4.hpp>

namespace diorama {

struct Transform {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    glm::dmat4 matrix() const;

    bool operator==(const Transform&) const = default;
};

struct Decomposed {
    Transform transform;
    /// False if the matrix had shear, which a Transform cannot hold, or was not finite.
    bool isExact = true;
};

/// The nearest Transform, always finite. Where the matrix leaves a choice (which axes a mirror flips, or how
/// a flattened axis points), it follows `like`.
Decomposed decompose(const glm::dmat4& matrix, const Transform& like = {});

/// Degrees about X, Y and Z. Z turns first and Y last, so Y is the heading.
glm::vec3 degreesOf(glm::quat rotation);
glm::quat rotationFromDegrees(glm::vec3 degrees);

/// Scales to unit length, but leaves alone what is within rounding of it. Zero stays zero.
glm::quat normalized(glm::quat rotation);

} // namespace diorama
