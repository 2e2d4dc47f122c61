#include "core/lockstep/Agreement.h"

namespace diorama {

void Agreement::reportDigest(DigestReport own) {
    constexpr size_t remembered = 4096;
    m_own.push_back(own);
    if (m_own.size() > remembered) {
        m_own.pop_front();
    }
    check();
}

void Agreement::hear(DigestReport leaders) {
    m_unchecked = m_unchecked.value_or(leaders);
    check();
}

std::optional<DigestReport> Agreement::latest() const {
    return m_own.empty() ? std::nullopt : std::optional(m_own.back());
}

void Agreement::check() {
    if (!m_unchecked || m_own.empty() || m_unchecked->turns > m_own.back().turns) {
        return;
    }
    const DigestReport leaders = *std::exchange(m_unchecked, {});
    // A difference stands even if later digests agree: a history may differ where the scene no longer does.
    if (leaders.turns >= m_own.front().turns && m_verdict != Verdict::Different) {
        const bool isEqual = m_own[size_t(leaders.turns - m_own.front().turns)].digest == leaders.digest;
        m_verdict = isEqual ? Verdict::Equal : Verdict::Different;
    }
}

} // namespace diorama
