// Compares the digests that the leader reports with one's own.
#pragma once

#include "core/lockstep/Messages.h"

#include <deque>

namespace diorama {

class Agreement {
public:
    enum class Verdict { Unchecked, Equal, Different };

    /// Call it after every turn, in order.
    void reportDigest(DigestReport own);
    void hear(DigestReport leaders);
    /// For a leader that turns follower: its digests were the measure.
    void regardAsEqual() { m_verdict = Verdict::Equal; }

    std::optional<DigestReport> latest() const;
    Verdict verdict() const { return m_verdict; }

private:
    void check();

    std::deque<DigestReport> m_own;
    /// A report for a turn that we have not reached. Newer ones do not replace it, or a follower that always
    /// lags would never get to check any.
    std::optional<DigestReport> m_unchecked;
    Verdict m_verdict = Verdict::Unchecked;
};

} // namespace diorama
