// Compares the digests that the members of one roster vouch for with one's own.
#pragma once

#include "core/lockstep/Messages.h"

#include <deque>

namespace diorama {

class Agreement {
public:
    enum class Verdict { Unchecked, Equal, Different };

    /// For each amount of turns in order, from 0.
    void reportDigest(DigestReport own);
    void hear(PeerId member, DigestReport theirs);

    std::optional<DigestReport> latest() const;
    Verdict verdictOn(PeerId member) const;
    bool hasVouched(PeerId member, Turn turns) const;

private:
    struct Claims {
        Turn highest = -1;
        /// Ahead of ours. The oldest is kept, or one who lags would never catch up with a claim.
        std::optional<DigestReport> unchecked;
        Verdict verdict = Verdict::Unchecked;
    };

    void check(Claims& claims) const;

    std::deque<DigestReport> m_own;
    std::map<PeerId, Claims> m_claims;
};

} // namespace diorama
