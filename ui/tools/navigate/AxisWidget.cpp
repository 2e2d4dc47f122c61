#include "ui/tools/navigate/AxisWidget.h"

#include "ui/tools/Drawing.h"
#include "ui/workspace/ViewCamera.h"

namespace diorama {
namespace {

constexpr double armLength = 34;
constexpr double endRadius = 9;
constexpr double widgetRadius = armLength + endRadius + 3;

} // namespace

bool AxisWidget::contains(QPointF pixel) const {
    return lengthOf(pixel - centre()) <= widgetRadius;
}

std::optional<glm::dvec3> AxisWidget::sideAt(QPointF pixel) const {
    const auto side = endAt(pixel);
    const Viewpoint& view = m_camera.viewpoint();
    return side && view.isOrthographic && glm::dot(*side, view.forward()) < -0.9999 ? -*side : side;
}

QPointF AxisWidget::endOf(glm::dvec3 side) const {
    const Viewpoint& view = m_camera.viewpoint();
    return centre() + QPointF(glm::dot(side, view.right()), -glm::dot(side, view.up())) * armLength;
}

void AxisWidget::draw(Overlay& overlay, std::optional<QPointF> cursor) const {
    const auto hovered = cursor ? endAt(*cursor) : std::nullopt;
    drawDisc(overlay, centre(), widgetRadius, faded(plateColor, cursor && contains(*cursor) ? 0.6 : 0.25));
    for (glm::dvec3 side : sides()) {
        const int axis = longestAxis(side);
        const QPointF end = endOf(side);
        const QColor color = side == hovered ? highlightColor : axisColor(axis);
        const bool isCovered = endAt(end) != side;
        if (side[axis] > 0) {
            overlay.lines.append({centre(), end, color, 2});
            drawDisc(overlay, end, endRadius, color);
        } else {
            drawDisc(overlay, end, endRadius - 1.5, color);
            drawDisc(overlay, end, endRadius - 3, faded(plateColor, 0.8));
        }
        if (side[axis] > 0 && !isCovered) {
            overlay.labels.append({end, axisLetter(axis), QColor(16, 18, 22), Qt::transparent});
        }
    }
}

QPointF AxisWidget::centre() const {
    return {m_camera.size().width() - widgetRadius - 12, widgetRadius + 12};
}

std::array<glm::dvec3, 6> AxisWidget::sides() const {
    std::array<glm::dvec3, 6> all{{{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const glm::dvec3 forward = m_camera.viewpoint().forward();
    std::ranges::stable_sort(all, {}, [&](glm::dvec3 side) { return -glm::dot(side, forward); });
    return all;
}

std::optional<glm::dvec3> AxisWidget::endAt(QPointF pixel) const {
    std::optional<glm::dvec3> nearest;
    for (glm::dvec3 side : sides()) {
        if (lengthOf(pixel - endOf(side)) <= endRadius + 2) {
            nearest = side;
        }
    }
    return nearest;
}

} // namespace diorama
