// Lays a tree of steps out in lanes, one step to a row, as a drawing of branches in version control does.
#pragma once

#include <QtGlobal>

#include <span>
#include <vector>

namespace diorama {

/// A branch that finds no lane free takes over the last one.
inline constexpr int maxLanes = 8;

struct LaneRow {
    /// Where the step's dot is. Lane 0 leads from the start to the tip.
    quint8 lane = 0;
    /// A bit for each lane with a line towards the newer rows, and towards the older.
    quint8 newer = 0;
    quint8 older = 0;
    /// On the way to the older rows, this lane runs into that one. They are equal if none does.
    quint8 joining = 0;
    quint8 joined = 0;
    /// For a merge, the lane in which the line to its other parent goes on. Otherwise it is `lane`.
    quint8 merged = 0;
};

struct StepParents {
    int parent = 0;
    /// Of a merge; otherwise 0.
    int other = 0;
};

/// Step 0 is the start, and every other comes after its parents.
std::vector<LaneRow> layOutLanes(std::span<const StepParents> parents, int tip);

} // namespace diorama
