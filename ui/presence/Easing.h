// Values that arrive in steps, shown as a smooth movement.
#pragma once

#include "core/session/presence/Presence.h"
#include "ui/workspace/Viewpoint.h"

#include <chrono>
#include <cmath>

namespace diorama {

inline constexpr std::chrono::milliseconds easingFrame{16};
/// For what is heard 30 times a second. It lags by about a fifth of this.
inline constexpr std::chrono::milliseconds liveEasing{200};

CameraPose cameraPoseOf(const Viewpoint& view);
Viewpoint viewpointOf(const CameraPose& cameraPose);

/// `share` goes from 0 to 1. What has no in-between is as in `to`.
Motion blended(const Motion& from, const Motion& to, double share);
Viewpoint blended(const Viewpoint& from, const Viewpoint& to, double share);

template <typename Value>
class Eased {
public:
    Eased() = default;
    explicit Eased(const Value& start) : m_shown(start), m_goal(start) {}

    const Value& shown() const { return m_shown; }
    bool isMoving() const { return m_left > 0; }

    /// It starts briskly, and is exactly there once `duration` has passed.
    void aim(const Value& goal, std::chrono::milliseconds duration) {
        if (std::exchange(m_goal, goal) != goal) {
            m_duration = m_left = double(duration.count());
        }
    }

    void advance(std::chrono::milliseconds passed) {
        const auto progress = [this](double time) { return -std::expm1(-5 * time / m_duration); };
        const auto time = double(passed.count());
        m_shown = time < m_left ? blended(m_shown, m_goal, progress(time) / progress(m_left)) : m_goal;
        m_left -= std::min(time, m_left);
    }

private:
    Value m_shown;
    Value m_goal;
    /// In milliseconds.
    double m_duration = 0;
    double m_left = 0;
};

} // namespace diorama
