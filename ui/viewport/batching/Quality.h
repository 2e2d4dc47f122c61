// How much work a frame gets, and how that follows the time that frames take.
#pragma once

#include <QtGlobal>

#include <chrono>

namespace diorama::drawing {

struct Quality {
    /// Pixels drawn for each pixel shown, along a side.
    double scale = 1;
    /// What is small on screen is simplified further, until a pass has no more triangles than this.
    qsizetype triangles = 8'000'000;
    int lamps = 32;
    int shadowMapSide = 2048;
    /// For the darkening of corners; none turns it off.
    int occlusionTaps = 6;
    /// A shape narrower than this many pixels drawn is a dot, and one eight times as wide is still coarse.
    double dotBelow = 1.5;

    bool operator==(const Quality&) const = default;
};

class FramePacer {
public:
    explicit FramePacer(bool isSoftware);

    Quality moving() const;
    Quality still() const;
    /// Whether a still picture that has this many samples, which took this long, gets another.
    bool wantsMore(int samples, std::chrono::milliseconds spent) const;

    /// Whether even a single change to a scene of that many triangles is better shown as a moving frame
    /// first.
    bool isStillFrameSlow(qsizetype triangles) const;
    /// A still sample is drawn over several frames of this many triangles, so that input gets its turn.
    qsizetype sliceTriangles() const { return m_isSoftware ? 150'000 : 8'000'000; }

    void noteMovingFrame(std::chrono::milliseconds time);
    void noteStillFrame(std::chrono::milliseconds time) { m_stillFrame = time; }

private:
    bool m_isSoftware;
    int m_level;
    std::chrono::milliseconds m_stillFrame{0};
    int m_slowFrames = 0;
    int m_quickFrames = 0;
    /// Doubles whenever a step up has to be taken back, so that the picture does not flicker between levels.
    int m_quickFramesToRise = 4;
    bool m_roseLast = false;
};

} // namespace diorama::drawing
