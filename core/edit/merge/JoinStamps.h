// Stamps a merged scene, so that each value names the Edit that wrote it on the side that it came from.
#pragma once

#include "core/edit/merge/Stamps.h"

namespace diorama {

struct StampedSide {
    const Scene& scene;
    const Stamps& stamps;
    /// What this side has seen.
    const Seen& seen;
};

/// The newcomer's stamps need only be those that the room has not seen. What neither side can account for is
/// stamped with the merge.
Stamps joinedStamps(const StampedSide& room, const StampedSide& newcomer, const Scene& merged, EditId merge);

} // namespace diorama
