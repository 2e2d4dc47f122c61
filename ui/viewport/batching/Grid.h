// Which grid suits a view: its plane, and cells that are powers of ten.
#pragma once

#include "ui/workspace/Viewpoint.h"

namespace diorama::drawing {

struct Grid {
    /// The axes that span it and its normal, as indices: the ground, or a wall behind a straight side view.
    glm::ivec3 axes{0, 2, 1};
    /// The finest of three sizes, each ten times the last, in metres.
    double cell = 1;
    /// From 0 to 1: how far the finest has faded out, on the way to the next power of ten.
    double fade = 0;
};

/// Whether it is orthographic, and looks along an axis.
bool isStraight(const Viewpoint& viewpoint);

Grid gridFor(const Viewpoint& viewpoint);

} // namespace diorama::drawing
