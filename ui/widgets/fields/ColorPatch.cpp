#include "ui/widgets/fields/ColorPatch.h"

#include "core/base/Text.h"

#include <QPainter>

namespace diorama {

ColorPatch::ColorPatch() {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ColorPatch::setColors(const QList<QColor>& colors) {
    m_colors = colors;
    update();
}

void ColorPatch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().link(), 2) : QPen(palette().light(), 1));
    for (qsizetype index = 0; index < m_colors.size(); ++index) {
        painter.setClipRect(rect().adjusted(int(width() * index / m_colors.size()), 0, 0, 0));
        painter.setBrush(m_colors[index]);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

Result<Color> readTypedColor(const QString& text) {
    if (const auto color = Color::parse(text.startsWith(u'#') ? text : u'#' + text)) {
        return *color;
    }
    if (QColor::colorNames().contains(text, Qt::CaseInsensitive)) {
        return Color::fromRgb(QColor::fromString(text).rgb());
    }
    return failure(Text::tr("“%1” is not a colour. Write one like #cc8844.").arg(text));
}

} // namespace diorama
