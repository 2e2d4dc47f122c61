// Where the copies along a line stand.
#pragma once

#include "core/geometry/Bounds.h"
#include "core/geometry/paths/Centreline.h"
#include "core/scene/Transform.h"

namespace diorama {

struct Repetition {
    /// One stands at the start and then at each spacing, with its X along the line before it is turned.
    double spacing = 1;
    /// In degrees about its own Y.
    double turn = 0;
    /// In place of those two: each lies with its longer side along the line, and is stretched a little so
    /// that a whole number fit between two corners.
    bool isEndToEnd = false;
    bool isUpright = true;
    /// Around what is copied.
    Bounds piece;
};

/// It is quick however many there would be.
double copyCountAlong(const Centreline& line, const Repetition& repetition);
std::vector<Transform> copiesAlong(const Centreline& line, const Repetition& repetition);

} // namespace diorama
