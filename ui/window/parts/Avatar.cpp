#include "ui/window/parts/Avatar.h"

#include "core/session/SessionStatus.h"
#include "ui/theme/Theme.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace diorama {

void paintAvatar(QPainter& painter, const QRectF& disc, const MemberStatus& member) {
    const QString name = member.person.name.trimmed();
    const qsizetype initial = QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(member.isAwaited ? 0.35 : 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(member.person.id));
    painter.drawEllipse(disc);
    QFont font = painter.font();
    font.setPixelSize(qRound(disc.height() * 0.52));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(disc, Qt::AlignCenter, name.left(initial).toUpper());
    painter.restore();
}

QIcon avatarIcon(const MemberStatus& member, qreal pixelRatio) {
    constexpr QSize size(16, 16);
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintAvatar(painter, QRectF({}, size), member);
    painter.end();
    return picture;
}

} // namespace diorama
