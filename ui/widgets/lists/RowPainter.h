// Paints one row of a list, from its ends inwards: each piece takes its room from what is left.
#pragma once

#include <QPainter>
#include <QPalette>

namespace diorama {

class RowPainter {
public:
    enum class Side { Left, Right };
    enum class Tone { Normal, Quiet, Struck };

    /// The room that an icon takes.
    static constexpr int iconCell = 22;
    /// Kept free at both ends of a row.
    static constexpr int margin = 6;

    RowPainter(QPainter& painter, const QRect& row, const QPalette& palette);

    QPainter& painter() const { return m_painter; }
    QColor color(QPalette::ColorRole role) const { return m_palette.color(role); }
    int room() const { return m_free.width(); }

    void fill(QPalette::ColorRole role);
    void outline();

    QRect take(int width, Side side = Side::Left);
    void icon(const QIcon& icon, Side side = Side::Left, Tone tone = Tone::Normal, int cell = iconCell);
    /// Plain text on one line, shortened to `share` of the room that is left.
    void text(const QString& text, Side side = Side::Left, Tone tone = Tone::Normal, double share = 1);
    /// The same on a rounded patch.
    void badge(const QString& text, Side side, const QColor& ground, const QColor& ink, double share = 1);
    void swatch(const QColor& shown);

private:
    QString fitted(const QString& text, int width) const;
    void drawRounded(const QRectF& rect, const QPen& pen, const QBrush& brush);

    QPainter& m_painter;
    const QPalette& m_palette;
    QRect m_row;
    QRect m_free;
};

} // namespace diorama
