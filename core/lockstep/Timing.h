// How often the instances in a room speak, and how long each may stay silent.
#pragma once

#include "core/lockstep/Messages.h"

namespace diorama {

inline constexpr Time heartbeatInterval{200};
inline constexpr Time shortestTimeout{1000};
inline constexpr Time longestTimeout{2700};
/// A seeker that has heard no heartbeat for this long is alone.
inline constexpr Time seekingTime{1500};
/// A longer gap between two calls means that this process was paused.
inline constexpr Time pauseThreshold{500};
/// A link that stalls for longer is reported down by its channel.
inline constexpr Time longestStall{5000};
/// A leader that has not edited for this long passes the lead to someone who does.
inline constexpr Time restingTime{2000};

/// A leader hears ten reports a second at most, whatever the size of its room.
inline Time reportIntervalFor(qsizetype members) {
    return std::max<Time>(heartbeatInterval, Time(100) * (members - 1));
}

/// How long a leader waits for a follower that has promised its next report within `interval`. One report may
/// go astray, when the lead has just passed on.
inline Time patienceFor(Time interval) {
    return longestTimeout +
           2 * (std::clamp(interval, heartbeatInterval, reportIntervalFor(maxMembers)) - heartbeatInterval);
}

/// How long a follower waits for a silent leader.
inline Time timeoutBetween(LinkDelay one, LinkDelay other) {
    return one && other ? std::min(shortestTimeout + 3 * (*one + *other), longestTimeout) : longestTimeout;
}

/// The margin keeps the lead from passing to and fro between two links that differ only by chance.
inline bool isAboutAsQuick(LinkDelay link, LinkDelay other) {
    return !other || (link && *link <= *other * 3 / 2 + Time(10));
}

} // namespace diorama
