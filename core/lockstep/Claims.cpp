#include "core/lockstep/Claims.h"

#include "core/lockstep/Timing.h"

namespace diorama {
namespace {

/// With parcels at their largest, this is 64 MiB.
constexpr qsizetype maxKeptMessages = 4096;
constexpr size_t maxClaimants = 8;

} // namespace

void Claims::add(PeerId peer, const LeadClaim& claim, Time now) {
    if (m_claimants.size() < maxClaimants) {
        m_claimants.push_back({peer, claim, now, {}});
    }
}

bool Claims::keep(PeerId peer, TermId term, const LockstepMessage& message) {
    const auto found = std::ranges::find_if(m_claimants, [&](const Claimant& claimant) {
        return claimant.peer == peer && claimant.claim.header.term == term;
    });
    // Past the limit there will be a gap, and whoever follows this claimant starts over.
    if (found != m_claimants.end() && found->messages.size() < maxKeptMessages) {
        found->messages.append(message);
    }
    return found != m_claimants.end();
}

std::optional<Claims::Claimant> Claims::takeSuccessorOf(TermId term) {
    const auto found = std::ranges::find(m_claimants, term,
                                         [](const Claimant& claimant) { return claimant.claim.previous; });
    if (found == m_claimants.end()) {
        return std::nullopt;
    }
    Claimant claimant = std::move(*found);
    m_claimants.erase(found);
    return claimant;
}

void Claims::forget(PeerId peer) {
    std::erase_if(m_claimants, [&](const Claimant& claimant) { return claimant.peer == peer; });
}

void Claims::expire(Time now) {
    std::erase_if(m_claimants,
                  [&](const Claimant& claimant) { return now - claimant.heardAt > 2 * longestTimeout; });
}

} // namespace diorama
