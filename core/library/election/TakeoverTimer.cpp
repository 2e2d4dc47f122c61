#include "core/library/election/TakeoverTimer.h"

#include <algorithm>

namespace diorama {

void TakeoverTimer::restart(Time now) {
    hear(Visibility::Unknown, now);
}

void TakeoverTimer::setOwn(Visibility visibility, Time now) {
    m_visibleSince =
        visibility == Visibility::Visible ? std::optional(m_visibleSince.value_or(now)) : std::nullopt;
}

void TakeoverTimer::hear(Visibility keeper, Time now) {
    m_lastHeard = now;
    m_keeperHiddenSince =
        keeper == Visibility::Hidden ? std::optional(m_keeperHiddenSince.value_or(now)) : std::nullopt;
}

std::optional<TakeoverTimer::Time> TakeoverTimer::end() const {
    if (!m_visibleSince) {
        return std::nullopt;
    }
    // Silence begins when the next message is due.
    const Time absentSince = m_keeperHiddenSince.value_or(m_lastHeard + keeperHeartbeat);
    return std::max(absentSince, *m_visibleSince) + keeperPatience;
}

} // namespace diorama
