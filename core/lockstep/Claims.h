// The messages of would-be leaders. A claim may arrive before the last messages of the leader that it
// follows, or before that leader is found to be gone, so it is kept for a while with all that its sender says
// after it.
#pragma once

#include "core/lockstep/Messages.h"

#include <deque>

namespace diorama {

class Claims {
public:
    struct Claimant {
        PeerId peer{};
        LeadClaim claim;
        Time heardAt{};
        QList<LockstepMessage> messages;
    };

    void add(PeerId peer, const LeadClaim& claim, Time now);
    /// Keeps a message of that term, and returns whether the term is a kept claim's.
    bool keep(PeerId peer, TermId term, const LockstepMessage& message);
    /// The first that was heard of those which continue that term.
    std::optional<Claimant> takeSuccessorOf(TermId term);
    /// The room has gone on without it.
    void forget(PeerId peer);
    void expire(Time now);

private:
    std::deque<Claimant> m_claimants;
};

} // namespace diorama
