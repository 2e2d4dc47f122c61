// The part of the viewport that a box or a line covers.
#pragma once

#include "core/geometry/Bounds.h"

#include <QLineF>
#include <QRectF>

#include <span>
#include <vector>

namespace diorama {

class ViewCamera;

QRectF squareAround(QPointF pixel, double reach);

class OnScreen {
public:
    /// `matrix` takes the boxes into the world.
    explicit OnScreen(const ViewCamera& camera, const glm::dmat4& matrix = glm::dmat4(1));

    /// Never of zero size, unless it is all behind the eye. A box that is partly behind covers everything.
    QRectF operator()(const Bounds& box) const;

    struct Segment {
        QLineF pixels;
        glm::dvec3 from;
        glm::dvec3 to;
    };

    /// Takes two ends for each line, and gives what is in view of each.
    std::vector<Segment> segments(std::span<const glm::dvec3> ends) const;

private:
    glm::dmat4 m_toClip;
    QSizeF m_size;
};

} // namespace diorama
