// How recently one member was heard, and how long its link may stay silent.
#pragma once

#include "core/lockstep/Messages.h"

namespace diorama {

inline constexpr Time heartbeatInterval{200};
inline constexpr Time shortestTimeout{1000};
/// With a tick and a change of roster, a frozen member then holds the room for under 3 s.
inline constexpr Time longestTimeout{2700};
/// A seeker that has heard no heartbeat for this long is alone.
inline constexpr Time seekingTime{1500};
/// A longer gap between two calls means that this process was paused.
inline constexpr Time pauseThreshold{500};

class Liveness {
public:
    void hear(Time now) { m_heardAt = now; }

    void hearBeat(Time sentAt, Time echo, Time now) {
        m_beatOffset = sentAt - now;
        if (echo > Time::zero() && echo <= now) {
            // It rises at once and falls slowly, so that a link that has stalled lately gets more patience.
            m_roundTrip =
                std::max(std::min(now - echo, longestTimeout), m_roundTrip.value_or(Time()) * 9 / 10);
        }
    }

    Time echo(Time now) const { return m_beatOffset ? now + *m_beatOffset : Time::zero(); }

    std::optional<Time> roundTrip() const { return m_roundTrip; }

    bool hasTimedOut(Time now) const {
        const Time timeout = m_roundTrip ? shortestTimeout + 3 * *m_roundTrip : longestTimeout;
        return now - m_heardAt > std::min(timeout, longestTimeout);
    }

private:
    Time m_heardAt{};
    std::optional<Time> m_beatOffset;
    std::optional<Time> m_roundTrip;
};

} // namespace diorama
