// The measures of someone who walks, in metres. The body is an upright cylinder.
#pragma once

namespace diorama {

struct Body {
    double height = 1.8;
    double radius = 0.25;
    /// The highest ledge that is walked up without a jump.
    double stepHeight = 0.35;
    /// In metres a second.
    double speed = 3;

    bool operator==(const Body&) const = default;
};

inline constexpr Body leastBody{0.1, 0.02, 0.01, 0.1};
inline constexpr Body greatestBody{100, 20, 20, 50};
/// Of the height.
inline constexpr double eyeShare = 0.93;
inline constexpr double maxStepShare = 0.5;

} // namespace diorama
