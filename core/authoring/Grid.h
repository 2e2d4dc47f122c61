// Keeps what is on the grid there, as it is moved and turned.
//
// No one point of a thing says whether it is on the grid. A kit's tiles meet by their origins, drawn shapes
// by their sides, and a group's origin is often between two lines. So each piece is asked: along an axis it
// is on the grid if its origin is, or a side of the shape. Groups and instances are looked into, but not
// models or shapes.
#pragma once

#include "core/authoring/Motion.h"
#include "core/scene/Scene.h"

namespace diorama {

/// The limits of a step.
inline constexpr double finestStep = 0.001;
inline constexpr double longestStepInMetres = 10'000;

/// The point that a snapped move of the nodes puts on the grid. Along an axis on which any of them is on the
/// grid it is zero, so that they go by whole steps. Otherwise it is the origin of the last one's first piece,
/// at the height of its base if that is a shape.
glm::dvec3 snapPointOf(const Scene& scene, const QList<Key>& keys, double step);

/// Whether they are on the grid both ways across that axis.
bool isOnGrid(const Scene& scene, const QList<Key>& keys, double step, int axis);

/// If the motion turns nodes that are on the grid by right angles about a pivot, it gains the offset, of at
/// most half a step each way, that leaves them on it. Turning back, or all the way round, takes that out
/// again.
Motion keptOnGrid(const Scene& scene, const QList<Key>& keys, Motion motion, double step);

} // namespace diorama
