#include "core/lockstep/Agreement.h"

namespace diorama {

void Agreement::reportDigest(DigestReport own) {
    constexpr size_t remembered = 4096;
    m_own.push_back(own);
    if (m_own.size() > remembered) {
        m_own.pop_front();
    }
    for (auto& [member, claims] : m_claims) {
        check(claims);
    }
}

void Agreement::hear(PeerId member, DigestReport theirs) {
    Claims& claims = m_claims[member];
    claims.highest = std::max(claims.highest, theirs.turns);
    claims.unchecked = claims.unchecked.value_or(theirs);
    check(claims);
}

std::optional<DigestReport> Agreement::latest() const {
    return m_own.empty() ? std::nullopt : std::optional(m_own.back());
}

Agreement::Verdict Agreement::verdictOn(PeerId member) const {
    const auto claims = m_claims.find(member);
    return claims == m_claims.end() ? Verdict::Unchecked : claims->second.verdict;
}

bool Agreement::hasReported(PeerId member, Turn turns) const {
    const auto claims = m_claims.find(member);
    return claims != m_claims.end() && claims->second.highest >= turns;
}

void Agreement::check(Claims& claims) const {
    if (!claims.unchecked || m_own.empty() || claims.unchecked->turns > m_own.back().turns) {
        return;
    }
    const DigestReport theirs = *std::exchange(claims.unchecked, {});
    // A difference stands even if later digests agree: a history may differ where the scene no longer does.
    if (theirs.turns >= m_own.front().turns && claims.verdict != Verdict::Different) {
        const bool isEqual = m_own[size_t(theirs.turns - m_own.front().turns)].digest == theirs.digest;
        claims.verdict = isEqual ? Verdict::Equal : Verdict::Different;
    }
}

} // namespace diorama
