// The scenes that are measured.
#pragma once

#include "core/scene/Scene.h"

namespace diorama::bench {

/// Crates of a few colours on a square grid, keyed from 1. Each `depth` of them are a chain of parents.
Scene crates(int count, int depth = 1);

/// 10,000 copies of the folder's GLB files, a metre apart on a square from the origin.
Scene town(const QString& folder);

} // namespace diorama::bench
