// When a visible reader has waited long enough for a keeper that is hidden or silent. It has no clock.
#pragma once

#include "core/library/Status.h"

#include <chrono>
#include <optional>

namespace diorama {

inline constexpr std::chrono::milliseconds keeperPatience{2000};
/// A keeper that has readers speaks at least this often.
inline constexpr std::chrono::milliseconds keeperHeartbeat{400};

class TakeoverTimer {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// For a new keeper, or after a time in which this instance was not listening.
    void restart(Time now);
    void setOwn(Visibility visibility, Time now);
    void hear(Visibility keeper, Time now);

    /// When to take over, unless something changes before. Empty if never.
    std::optional<Time> end() const;

private:
    std::optional<Time> m_visibleSince;
    std::optional<Time> m_keeperHiddenSince;
    Time m_lastHeard;
};

} // namespace diorama
