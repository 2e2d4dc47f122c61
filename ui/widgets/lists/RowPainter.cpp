#include "ui/widgets/lists/RowPainter.h"

#include <QIcon>

namespace diorama {

RowPainter::RowPainter(QPainter& painter, const QRect& row, const QPalette& palette)
    : m_painter(painter), m_palette(palette), m_row(row.adjusted(margin - 2, 0, 2 - margin, 0)),
      m_free(row.adjusted(margin, 0, -margin, 0)) {}

void RowPainter::fill(QPalette::ColorRole role) {
    drawRounded(QRectF(m_row).adjusted(0, 0.5, 0, -0.5), Qt::NoPen, color(role));
}

void RowPainter::outline() {
    drawRounded(QRectF(m_row).adjusted(0.5, 0.5, -0.5, -0.5), color(QPalette::Link), Qt::NoBrush);
}

QRect RowPainter::take(int width, Side side) {
    width = std::min(width, room());
    QRect taken = m_free;
    if (side == Side::Left) {
        taken.setWidth(width);
        m_free.adjust(width, 0, 0, 0);
    } else {
        taken.setLeft(m_free.right() + 1 - width);
        m_free.adjust(0, 0, -width, 0);
    }
    return taken;
}

void RowPainter::icon(const QIcon& icon, Side side, Tone tone, int cell) {
    QRect square(0, 0, 16, 16);
    square.moveCenter(take(cell, side).center());
    m_painter.setOpacity(tone == Tone::Quiet ? 0.5 : 1);
    icon.paint(&m_painter, square);
    m_painter.setOpacity(1);
}

void RowPainter::text(const QString& text, Side side, Tone tone, double share) {
    constexpr int padding = 3;
    m_painter.save();
    if (tone == Tone::Struck) {
        QFont struck = m_painter.font();
        struck.setStrikeOut(true);
        m_painter.setFont(struck);
    }
    const QString shown = fitted(text, int(room() * share) - 2 * padding);
    const QRect cell = take(m_painter.fontMetrics().horizontalAdvance(shown) + 2 * padding, side);
    m_painter.setPen(color(tone == Tone::Normal ? QPalette::Text : QPalette::PlaceholderText));
    m_painter.drawText(cell.adjusted(padding, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, shown);
    m_painter.restore();
}

void RowPainter::badge(const QString& text, Side side, const QColor& ground, const QColor& ink,
                       double share) {
    constexpr int padding = 8;
    const QString shown = fitted(text, int(room() * share) - 2 * padding);
    const QRect cell = take(m_painter.fontMetrics().horizontalAdvance(shown) + 2 * padding, side);
    drawRounded(cell.adjusted(2, 3, -2, -3), Qt::NoPen, ground);
    m_painter.setPen(ink);
    m_painter.drawText(cell, Qt::AlignCenter | Qt::TextSingleLine, shown);
}

void RowPainter::swatch(const QColor& shown) {
    QRectF square(0, 0, 13, 13);
    square.moveCenter(QRectF(take(iconCell - 2)).center());
    drawRounded(square, color(QPalette::Light), shown);
}

QString RowPainter::fitted(const QString& text, int width) const {
    return m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, width);
}

void RowPainter::drawRounded(const QRectF& rect, const QPen& pen, const QBrush& brush) {
    m_painter.setPen(pen);
    m_painter.setBrush(brush);
    m_painter.drawRoundedRect(rect, 4, 4);
}

} // namespace diorama
