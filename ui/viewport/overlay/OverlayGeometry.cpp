#include "ui/viewport/overlay/OverlayGeometry.h"

#include <QLineF>

#include <map>

namespace diorama::drawing {
namespace {

/// Two triangles that cover the square from 0 to 1.
constexpr std::array<QPointF, 6> unitSquare{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};

QPointF unitAlong(QPointF from, QPointF to) {
    const double length = QLineF(from, to).length();
    return length > 0 ? (to - from) / length : QPointF(1, 0);
}

QPointF quarterTurned(QPointF direction) {
    return {-direction.y(), direction.x()};
}

using EdgeEnds = std::pair<std::pair<double, double>, std::pair<double, double>>;

EdgeEnds endsOf(const Overlay::Triangle& triangle, size_t side) {
    const QPointF from = triangle.corners[side];
    const QPointF to = triangle.corners[(side + 1) % 3];
    return std::minmax(std::pair(from.x(), from.y()), std::pair(to.x(), to.y()));
}

} // namespace

OverlayGeometry::OverlayGeometry(Atlas& atlas, double pixelRatio) : m_atlas(atlas), m_pixelRatio(pixelRatio) {
    m_atlas.begin(pixelRatio);
}

void OverlayGeometry::add(const Overlay& overlay) {
    addTriangles(overlay.triangles);
    for (const Overlay::Line& line : overlay.lines) {
        addLine(line);
    }
    for (const Overlay::Caption& caption : overlay.labels) {
        addCaption(caption);
    }
}

void OverlayGeometry::addLine(const Overlay::Line& line) {
    const QPointF middle = (line.from + line.to) * m_pixelRatio / 2;
    const QPointF along = unitAlong(line.from, line.to);
    const double halfLength = QLineF(line.from, line.to).length() * m_pixelRatio / 2;
    const double radius = line.width * m_pixelRatio / 2;
    for (QPointF corner : unitSquare) {
        const double x = (2 * corner.x() - 1) * (halfLength + radius + 1);
        const double y = (2 * corner.y() - 1) * (radius + 1);
        addCorner(middle + along * x + quarterTurned(along) * y, {x, y, halfLength, radius}, line.color);
    }
}

void OverlayGeometry::addIcon(const QString& name, QPointF center, int side, const QColor& color) {
    addSprite(m_atlas.icon(name, side), center, color);
}

void OverlayGeometry::addTriangles(const QList<Overlay::Triangle>& triangles) {
    std::map<EdgeEnds, int> uses;
    for (const Overlay::Triangle& triangle : triangles) {
        for (size_t side = 0; side < 3; ++side) {
            ++uses[endsOf(triangle, side)];
        }
    }
    for (const Overlay::Triangle& triangle : triangles) {
        for (QPointF corner : triangle.corners) {
            addCorner(corner * m_pixelRatio, {0, 0, 0, 0.5}, triangle.color);
        }
        // A fringe of one pixel fades out from each edge, but for shared ones, where it would show as a seam.
        for (size_t side = 0; side < 3; ++side) {
            if (uses[endsOf(triangle, side)] > 1) {
                continue;
            }
            const QPointF from = triangle.corners[side];
            const QPointF to = triangle.corners[(side + 1) % 3];
            const QPointF across = quarterTurned(unitAlong(from, to));
            const bool facesIn = QPointF::dotProduct(across, triangle.corners[(side + 2) % 3] - from) > 0;
            for (QPointF corner : unitSquare) {
                const QPointF onEdge = (from + (to - from) * corner.x()) * m_pixelRatio;
                addCorner(onEdge + (facesIn ? -across : across) * corner.y(), {0, corner.y(), 0, 0.5},
                          triangle.color);
            }
        }
    }
}

void OverlayGeometry::addCaption(const Overlay::Caption& caption) {
    const QRect place = m_atlas.caption(caption.text);
    if (caption.background.isValid() && caption.background.alpha() > 0) {
        const QSizeF size = QSizeF(place.size()) / m_pixelRatio;
        const QPointF half(std::max(size.width() / 2 - size.height() / 4, 0.0), 0);
        addLine({caption.center - half, caption.center + half, caption.background, size.height() + 6});
    }
    addSprite(place, caption.center, caption.color);
}

void OverlayGeometry::addSprite(QRect place, QPointF center, const QColor& color) {
    // On whole pixels, so that it stays sharp.
    const QPoint topLeft = (center * m_pixelRatio - QPointF(place.width(), place.height()) / 2).toPoint();
    for (QPointF corner : unitSquare) {
        const QPointF offset(corner.x() * place.width(), corner.y() * place.height());
        addCorner(topLeft + offset, {place.x() + offset.x(), place.y() + offset.y(), 0, -1}, color);
    }
}

void OverlayGeometry::addCorner(QPointF position, glm::vec4 shape, const QColor& color) {
    m_corners.push_back({{position.x(), position.y(), 0},
                         shape,
                         {color.redF(), color.greenF(), color.blueF(), color.alphaF()}});
}

} // namespace diorama::drawing
