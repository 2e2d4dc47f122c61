// The finished numbers that a Motion comes to for each node.
#pragma once

#include "core/authoring/Motion.h"
#include "core/edit/Edit.h"

#include <glm/ext/quaternion_double.hpp>

namespace diorama {

/// The middle of the nodes' origins. They must exist.
glm::dvec3 centreOf(const Scene& scene, const QList<Key>& keys);

/// The node's axes in the world, as a rotation. A zero scale does not spoil it.
glm::dmat3 axesOf(const Scene& scene, Key key);

glm::dvec3 unitAlong(int axis);

/// Passes over nodes that are gone. Only the parts of a transform that the motion concerns are touched.
Place placing(const Scene& scene, const QList<Key>& keys, const Motion& motion);
/// The copies, already moved.
Duplicate placing(const Scene& scene, Duplicate copies, const Motion& motion);

/// What a motion of several nodes turns and stretches about.
enum class Pivot { Centre, OwnOrigins };

/// The motion with that pivot. The nodes must exist.
Motion about(Pivot pivot, const Scene& scene, const QList<Key>& keys, Motion motion);

} // namespace diorama
