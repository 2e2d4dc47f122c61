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
    for (int index = 0; index < 8; ++index) {
        const glm::dvec4 corner =
            m_toClip * glm::dvec4(index & 1 ? box.max.x : box.min.x, index & 2 ? box.max.y : box.min.y,
                                  index & 4 ? box.max.z : box.min.z, 1);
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

} // namespace diorama
