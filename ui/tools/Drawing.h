// The colours and figures that the tools' overlays share, and a little geometry on the screen.
#pragma once

#include "ui/tools/Overlay.h"

#include <QPolygonF>
#include <QSizeF>

namespace diorama {

inline constexpr QColor highlightColor(255, 214, 66);
inline constexpr QColor neutralColor(244, 245, 248);
inline constexpr QColor plateColor(24, 26, 31, 215);

QColor axisColor(int axis);
QChar axisLetter(int axis);
QColor faded(QColor color, double opacity);

double lengthOf(QPointF vector);
/// Of length 1, or zero.
QPointF directionOf(QPointF vector);
QPointF perpendicularTo(QPointF vector);

void drawDisc(Overlay& overlay, QPointF centre, double radius, const QColor& color);
/// Every corner must be in sight of the first.
void fillPolygon(Overlay& overlay, const QPolygonF& corners, const QColor& color);
void outlinePolygon(Overlay& overlay, const QPolygonF& corners, const QColor& color, double width);
void drawVertexMark(Overlay& overlay, QPointF centre);
/// Above and to the right of the cursor, as far as the view has room.
void drawBesideCursor(Overlay& overlay, QPointF cursor, QSizeF view, const QString& text);

} // namespace diorama
