#include "ui/panels/history/Lanes.h"

#include <algorithm>
#include <array>

namespace diorama {

std::vector<LaneRow> layOutLanes(std::span<const StepParents> parents, int tip) {
    constexpr int nobody = -1;
    // The step that each lane's line is heading for. No two head for the same one.
    std::array<int, maxLanes> awaited{};
    awaited.fill(nobody);
    const auto laneOf = [&](int step, int from) {
        return int(std::find(awaited.begin() + from, awaited.end(), step) - awaited.begin());
    };

    std::vector<LaneRow> rows(parents.size());
    quint8 busy = 0;
    for (int step = int(parents.size()) - 1; step >= 0; --step) {
        int lane = step == tip ? 0 : laneOf(step, 0);
        lane = lane < maxLanes ? lane : std::min(laneOf(nobody, 1), maxLanes - 1);
        LaneRow& row = rows[step];
        row.lane = quint8(lane);
        row.newer = busy;
        // Lines that are cut here: one that is taken over, or one that comes down to the tip from beyond it.
        if (awaited[lane] != step) {
            row.newer &= ~(1U << lane);
        }
        if (const int beyond = step == tip ? laneOf(step, 1) : maxLanes; beyond < maxLanes) {
            awaited[beyond] = nobody;
            busy &= ~(1U << beyond);
        }

        const int sibling = step == 0 ? maxLanes : laneOf(parents[step].parent, 0);
        awaited[lane] = step == 0 ? nobody : parents[step].parent;
        busy = step == 0 ? 0 : busy | 1U << lane;
        if (sibling < maxLanes && sibling != lane) {
            row.joining = quint8(std::max(lane, sibling));
            row.joined = quint8(std::min(lane, sibling));
            awaited[row.joining] = nobody;
            busy &= ~(1U << row.joining);
        }
        row.merged = row.lane;
        if (const int other = parents[step].other; other > 0) {
            // Not the lane that ends in this row, or the two lines would seem to be one.
            int free = laneOf(nobody, 1);
            free = free == row.joining ? laneOf(nobody, free + 1) : free;
            const int heading = laneOf(other, 0);
            if (const int merged = heading < maxLanes ? heading : free; merged < maxLanes) {
                row.merged = quint8(merged);
                awaited[merged] = other;
                busy |= 1U << merged;
            }
        }
        row.older = busy;
    }
    return rows;
}

} // namespace diorama
