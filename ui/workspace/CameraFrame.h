// The frame of a scene camera: the part of a view through it that a picture from it holds.
#pragma once

#include "ui/workspace/Viewpoint.h"

namespace diorama {

class ViewCamera;

/// Width over height. A camera that has none of its own has that of the usual saved picture.
double frameAspectOf(const Node& camera);

/// How many times as high as the frame a view of that width over height must be, to hold all of it.
double wideningFor(const Node& camera, double viewAspect);
/// The field of view that shows that many times as much, in degrees.
double widened(double fieldOfView, double factor);

/// As `Viewpoint::through`, but wide enough for the whole frame to fit into `view`.
Viewpoint framedThrough(const Scene& scene, const Node& camera, const ViewCamera& view, double distance = 10);

} // namespace diorama
