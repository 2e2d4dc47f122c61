#include "ui/tools/Drawing.h"

#include <array>
#include <cmath>

namespace diorama {

QColor axisColor(int axis) {
    constexpr std::array colors{QColor(245, 72, 88), QColor(128, 208, 48), QColor(58, 140, 255)};
    return colors[size_t(axis)];
}

QChar axisLetter(int axis) {
    return QChar(u'X' + axis);
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * float(opacity));
    return color;
}

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

QPointF directionOf(QPointF vector) {
    const double length = lengthOf(vector);
    return length > 1e-9 ? vector / length : QPointF();
}

QPointF perpendicularTo(QPointF vector) {
    return {-vector.y(), vector.x()};
}

void drawDisc(Overlay& overlay, QPointF centre, double radius, const QColor& color) {
    overlay.lines.append({centre, centre, color, 2 * radius});
}

void fillPolygon(Overlay& overlay, const QPolygonF& corners, const QColor& color) {
    for (qsizetype index = 2; index < corners.size(); ++index) {
        overlay.triangles.append({{corners[0], corners[index - 1], corners[index]}, color});
    }
}

void outlinePolygon(Overlay& overlay, const QPolygonF& corners, const QColor& color, double width) {
    for (qsizetype index = 0; index < corners.size(); ++index) {
        overlay.lines.append({corners[index], corners[(index + 1) % corners.size()], color, width});
    }
}

void drawVertexMark(Overlay& overlay, QPointF centre) {
    drawDisc(overlay, centre, 6.5, plateColor);
    drawDisc(overlay, centre, 4.5, highlightColor);
}

void drawBesideCursor(Overlay& overlay, QPointF cursor, QSizeF view, const QString& text) {
    const double halfWidth = 10 + 3.6 * double(text.size());
    const QPointF centre(std::max(std::min(cursor.x() + 16 + halfWidth, view.width() - halfWidth), halfWidth),
                         std::max(std::min(cursor.y() - 24, view.height() - 16), 16.0));
    overlay.labels.append({centre, text, neutralColor, plateColor});
}

} // namespace diorama
