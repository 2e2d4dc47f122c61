#include "ui/workspace/OnScreen.h"

#include "ui/workspace/ViewCamera.h"

namespace diorama {

QRectF squareAround(QPointF pixel, double reach) {
    return {pixel - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

OnScreen::OnScreen(const ViewCamera& camera, const glm::dmat4& matrix)
    : m_toClip(camera.viewpoint().projectionMatrix(camera.aspect()) * camera.viewpoint().viewMatrix() *
               matrix),
      m_size(camera.size()) {}

QRectF OnScreen::operator()(const Bounds& box) const {
    Bounds seen;
    int behind = 0;
    const std::array xs{m_toClip[0] * box.min.x, m_toClip[0] * box.max.x};
    const std::array ys{m_toClip[1] * box.min.y, m_toClip[1] * box.max.y};
    const std::array zs{m_toClip[2] * box.min.z + m_toClip[3], m_toClip[2] * box.max.z + m_toClip[3]};
    for (size_t index = 0; index < 8; ++index) {
        const glm::dvec4 corner = xs[index & 1] + ys[index >> 1 & 1] + zs[index >> 2];
        behind += corner.w > 0 ? 0 : 1;
        seen.include(glm::dvec3(corner.x / corner.w + 1, 1 - corner.y / corner.w, 0) / 2.0);
    }
    if (behind > 0) {
        return behind == 8 ? QRectF() : squareAround({}, 1e9);
    }
    return QRectF(QPointF(seen.min.x * m_size.width(), seen.min.y * m_size.height()),
                  QPointF(seen.max.x * m_size.width(), seen.max.y * m_size.height()))
        .adjusted(-0.5, -0.5, 0.5, 0.5);
}

std::vector<OnScreen::Segment> OnScreen::segments(std::span<const glm::dvec3> ends) const {
    const auto pixelOf = [&](glm::dvec4 clip) {
        return QPointF((clip.x / clip.w + 1) * m_size.width() / 2,
                       (1 - clip.y / clip.w) * m_size.height() / 2);
    };
    std::vector<Segment> seen;
    for (size_t index = 0; index + 1 < ends.size(); index += 2) {
        const glm::dvec4 from = m_toClip * glm::dvec4(ends[index], 1);
        const glm::dvec4 to = m_toClip * glm::dvec4(ends[index + 1], 1);
        // The shares of the way along it at which it enters and leaves the view.
        double enter = 0;
        double leave = 1;
        for (const glm::dvec4 edge : {glm::dvec4(1, 0, 0, 1), {-1, 0, 0, 1}, {0, 1, 0, 1}, {0, -1, 0, 1}}) {
            const double start = glm::dot(edge, from);
            const double end = glm::dot(edge, to);
            enter = start < 0 ? std::max(enter, end < 0 ? 1 : start / (start - end)) : enter;
            leave = end < 0 ? std::min(leave, start < 0 ? 0 : start / (start - end)) : leave;
        }
        const glm::dvec4 first = glm::mix(from, to, enter);
        const glm::dvec4 last = glm::mix(from, to, leave);
        if (enter < leave && first.w > 0 && last.w > 0) {
            seen.push_back({{pixelOf(first), pixelOf(last)},
                            glm::mix(ends[index], ends[index + 1], enter),
                            glm::mix(ends[index], ends[index + 1], leave)});
        }
    }
    return seen;
}

} // namespace diorama
