#include "ui/viewport/overlay/Atlas.h"

#include "ui/widgets/theme/Icons.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

namespace diorama::drawing {

void Atlas::begin(double pixelRatio) {
    if (pixelRatio != m_pixelRatio || m_list.bottom() > side / 2) {
        m_pixelRatio = pixelRatio;
        m_places.clear();
        m_list = {};
    }
}

QRect Atlas::caption(const QString& text) {
    const QFontMetricsF metrics{QFont()};
    const QString shown = metrics.elidedText(text, Qt::ElideRight, side / m_pixelRatio - 4);
    const QSizeF size(metrics.horizontalAdvance(shown) + 2, metrics.height());
    return add("caption " + shown, size, [&](QPainter& painter, QRectF box) {
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
    });
}

QRect Atlas::icon(const QString& name, int logicalSide) {
    const QSize size(logicalSide, logicalSide);
    return add("icon " + name, size, [&](QPainter& painter, QRectF box) {
        const QPixmap drawing = diorama::icon(name, Qt::white).pixmap(size, m_pixelRatio);
        painter.drawPixmap(box, drawing, drawing.rect());
    });
}

QRect Atlas::add(const QString& name, QSizeF logicalSize,
                 const std::function<void(QPainter&, QRectF)>& paint) {
    if (const auto found = m_places.constFind(name); found != m_places.cend()) {
        return *found;
    }
    const QSize size(qCeil(logicalSize.width() * m_pixelRatio), qCeil(logicalSize.height() * m_pixelRatio));
    const bool fitsShelf = m_list.width() + size.width() <= side;
    const QRect place(fitsShelf ? QPoint(m_list.width(), m_list.y()) : QPoint(0, m_list.bottom() + 1), size);
    if (!m_sheet.rect().contains(place)) {
        return {};
    }
    m_list = fitsShelf ? m_list | place : place;
    m_painted |= place;
    m_places.insert(name, place);

    QPainter painter(&m_sheet);
    painter.setClipRect(place);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(place, Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setPen(Qt::white);
    painter.translate(place.topLeft());
    painter.scale(m_pixelRatio, m_pixelRatio);
    paint(painter, QRectF(QPointF(), QSizeF(size) / m_pixelRatio));
    return place;
}

} // namespace diorama::drawing
