#include "ui/tools/land/BrushCursor.h"

#include "ui/tools/Drawing.h"
#include "ui/workspace/ViewCamera.h"

#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace diorama {

void BrushCursor::draw(Overlay& overlay, const ViewCamera& camera) const {
    constexpr int steps = 64;
    const QColor color = isReversed ? QColor(255, 120, 110) : highlightColor;
    const glm::dquat lying(glm::dvec3(0, 1, 0), normal);
    const auto pixelAt = [&](double share, int step) {
        const double angle = 2 * std::numbers::pi * step / steps;
        const glm::dvec3 point =
            centre + lying * glm::dvec3(std::cos(angle), 0, std::sin(angle)) * radius * share;
        return camera.project(drape ? drape(point) : point);
    };
    for (double share : {1.0, 0.5}) {
        for (int step = 0; step < steps; ++step) {
            const std::optional<QPointF> from = pixelAt(share, step);
            const std::optional<QPointF> to = pixelAt(share, step + 1);
            if (from && to) {
                overlay.lines.append(
                    {*from, *to, share == 1 ? color : faded(color, 0.4), share == 1 ? 2.0 : 1.0});
            }
        }
    }
    if (const std::optional<QPointF> middle = pixelAt(0, 0)) {
        drawDisc(overlay, *middle, 2.5, color);
    }
}

} // namespace diorama
