// Between glm's types and Bullet's.
#pragma once

#include "core/geometry/Bounds.h"

#include <LinearMath/btTransform.h>

namespace diorama {

inline btVector3 toBullet(glm::dvec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline glm::dvec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

inline glm::dmat4 fromBullet(const btTransform& transform) {
    const btMatrix3x3& basis = transform.getBasis();
    glm::dmat4 matrix(glm::dmat3(fromBullet(basis.getColumn(0)), fromBullet(basis.getColumn(1)),
                                 fromBullet(basis.getColumn(2))));
    matrix[3] = glm::dvec4(fromBullet(transform.getOrigin()), 1);
    return matrix;
}

} // namespace diorama
