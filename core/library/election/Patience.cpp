#include "core/library/election/Patience.h"

#include <algorithm>

namespace diorama {

void Patience::restart(Time now) {
    hear(Visibility::Unknown, now);
}

void Patience::setOwn(Visibility visibility, Time now) {
    m_visibleSince =
        visibility == Visibility::Visible ? std::optional(m_visibleSince.value_or(now)) : std::nullopt;
}

void Patience::hear(Visibility keeper, Time now) {
    m_lastHeard = now;
    m_keeperHiddenSince =
        keeper == Visibility::Hidden ? std::optional(m_keeperHiddenSince.value_or(now)) : std::nullopt;
}

std::optional<Patience::Time> Patience::end() const {
    if (!m_visibleSince) {
        return std::nullopt;
    }
    // Silence begins when the next message is due.
    const Time absentSince = m_keeperHiddenSince.value_or(m_lastHeard + keeperPulse);
    return std::max(absentSince, *m_visibleSince) + keeperPatience;
}

} // namespace diorama
