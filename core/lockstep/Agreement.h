// Compares the digests that the other members of one roster report with one's own.
#pragma once

#include "core/lockstep/Messages.h"

#include <deque>

namespace diorama {

class Agreement {
public:
    enum class Verdict { Unchecked, Equal, Different };

    /// Call it for 0 turns applied, then for 1, and so on.
    void reportDigest(DigestReport own);
    void hear(PeerId member, DigestReport theirs);

    std::optional<DigestReport> latest() const;
    Verdict verdictOn(PeerId member) const;
    bool hasReported(PeerId member, Turn turns) const;

private:
    struct Claims {
        Turn highest = -1;
        /// A report for a turn that we have not reached. Newer ones do not replace it, or a member that
        /// always lags would never get to check any.
        std::optional<DigestReport> unchecked;
        Verdict verdict = Verdict::Unchecked;
    };

    void check(Claims& claims) const;

    std::deque<DigestReport> m_own;
    std::map<PeerId, Claims> m_claims;
};

} // namespace diorama
