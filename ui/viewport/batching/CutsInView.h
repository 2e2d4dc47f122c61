// The cuts whose outlines one view shows.
#pragma once

#include "ui/viewport/batching/Frustum.h"
#include "ui/viewport/batching/Instances.h"

#include <QColor>

namespace diorama::drawing {

inline constexpr size_t maxOutlinedCuts = 500;

/// The largest on screen. One that is only a few pixels wide is left out, unless it is selected.
std::vector<const MarkerNode*> cutsInView(const Instances& instances, const Frustum& frustum);

/// Around all cuts, which may stand out from the shapes.
Bounds boundsOfCuts(const Instances& instances);

/// It warns of a cut that has no shape to cut.
QColor outlineColorOf(const Scene& scene, const Node& cut);

} // namespace diorama::drawing
