#include "ui/widgets/theme/Avatar.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace diorama {

void Avatar::paint(QPainter& painter, const QRectF& disc) const {
    const qsizetype initial = QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isFaded ? 0.35 : 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(disc);
    QFont font = painter.font();
    font.setPixelSize(qRound(disc.height() * 0.52));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(disc, Qt::AlignCenter, name.left(initial).toUpper());
    painter.restore();
}

QIcon Avatar::toIcon(qreal pixelRatio) const {
    constexpr QSize size(16, 16);
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(painter, QRectF({}, size));
    painter.end();
    return picture;
}

} // namespace diorama
