// What this machine has stored of a room. Journals are filed by address, and a sealed room may have been
// reached by several, so entering it by one gathers what lies under the others.
#pragma once

#include "core/net/RoomAddress.h"
#include "core/store/journal/Orphans.h"

namespace diorama {

struct StoredWork {
    OrphanedJournals journals;
    /// Set if all of it came from that address, and the secret is so short that another team may use it too.
    /// Should the room turn out to hold another project, the work goes back there.
    std::optional<RoomAddress> lender;
};

/// The baselines of the other addresses move along with their journals.
StoredWork takeUpStoredWork(const RoomAddress& room, const Person& heir);

} // namespace diorama
