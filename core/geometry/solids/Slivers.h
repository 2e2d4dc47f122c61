// Rids a closed surface of the triangles that welding has flattened, and keeps it closed.
#pragma once

#include "core/geometry/solids/Stitching.h"

namespace diorama::solids {

void removeSlivers(const ExactSpace& space, std::vector<Triangle>& triangles, double tolerance);

} // namespace diorama::solids
