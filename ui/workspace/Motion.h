// The finished numbers that a Motion comes to for each node.
#pragma once

#include "core/edit/Edit.h"
#include "core/session/presence/Motion.h"

#include <glm/ext/quaternion_double.hpp>

namespace diorama {

class Workspace;

/// The middle of the nodes' origins. They must exist.
glm::dvec3 centreOf(const Scene& scene, const QList<Key>& keys);

/// The node's axes in the world, as a rotation. A zero scale does not spoil it.
glm::dmat3 axesOf(const Scene& scene, Key key);

glm::dvec3 unitAlong(int axis);

/// Passes over nodes that are gone. Only the parts of a transform that the motion concerns are touched.
Place placing(const Scene& scene, const QList<Key>& keys, const Motion& motion);
/// The copies, already moved.
Duplicate placing(const Scene& scene, Duplicate copies, const Motion& motion);

/// Moves the selection, or copies of it, about the pivot that the settings call for.
void moveSelection(Workspace& workspace, Motion motion, bool duplicates = false);

/// Says so if some nodes could not keep their shape.
void reportDistortion(Workspace& workspace, const QList<Key>& distorted);

} // namespace diorama
