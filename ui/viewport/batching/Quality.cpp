#include "ui/viewport/batching/Quality.h"

#include <algorithm>
#include <array>

namespace diorama::drawing {
namespace {

using namespace std::chrono_literals;

constexpr std::array<Quality, 7> ladder{{
    {1.5, 20'000'000, 32, 4096, 12},
    {},
    {1, 400'000, 32, 1024, 0},
    {0.75, 150'000, 16, 1024, 0},
    {0.6, 90'000, 8, 1024, 0},
    {0.48, 60'000, 8, 512, 0},
    {0.38, 45'000, 4, 512, 0},
}};

constexpr int plainLevel = 1;
constexpr int softwareStartLevel = 3;
constexpr auto slowFrame = 50ms;
constexpr auto slowStillFrame = 120ms;
constexpr auto quickFrame = 24ms;
constexpr int maxQuickFramesToRise = 256;
constexpr auto maxRefinement = 2500ms;

} // namespace

FramePacer::FramePacer(bool isSoftware)
    : m_isSoftware(isSoftware), m_level(isSoftware ? softwareStartLevel : 0) {}

Quality FramePacer::moving() const {
    return ladder[m_level];
}

Quality FramePacer::still() const {
    return ladder[std::min(m_level, plainLevel)];
}

bool FramePacer::wantsMore(int samples, std::chrono::milliseconds spent) const {
    const int enough = m_isSoftware ? 6 : 16;
    return samples < enough && (samples < 3 || spent < maxRefinement);
}

bool FramePacer::isStillFrameSlow(qsizetype triangles) const {
    return m_stillFrame > slowStillFrame || triangles > sliceTriangles();
}

void FramePacer::noteMovingFrame(std::chrono::milliseconds time) {
    m_slowFrames = time > slowFrame ? m_slowFrames + 1 : 0;
    m_quickFrames = time < quickFrame ? m_quickFrames + 1 : 0;
    if (m_slowFrames >= 2 && m_level + 1 < std::ssize(ladder)) {
        if (m_roseLast) {
            m_quickFramesToRise = std::min(2 * m_quickFramesToRise, maxQuickFramesToRise);
        }
        ++m_level;
        m_slowFrames = 0;
        m_roseLast = false;
    } else if (m_quickFrames >= m_quickFramesToRise && m_level > (m_isSoftware ? plainLevel + 1 : 0)) {
        --m_level;
        m_quickFrames = 0;
        m_roseLast = true;
    }
}

} // namespace diorama::drawing
