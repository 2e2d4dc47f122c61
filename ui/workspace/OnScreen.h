// The part of the viewport that a box covers.
#pragma once

#include "core/geometry/Bounds.h"

#include <QRectF>

namespace diorama {

class ViewCamera;

QRectF squareAround(QPointF pixel, double reach);

class OnScreen {
public:
    /// `matrix` takes the boxes into the world.
    explicit OnScreen(const ViewCamera& camera, const glm::dmat4& matrix = glm::dmat4(1));

    /// Never of zero size, unless it is all behind the eye. A box that is partly behind covers everything.
    QRectF operator()(const Bounds& box) const;

private:
    glm::dmat4 m_toClip;
    QSizeF m_size;
};

} // namespace diorama
