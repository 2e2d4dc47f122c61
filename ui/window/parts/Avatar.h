// A member as a disc in their colour, with their initial.
#pragma once

#include <QIcon>

class QPainter;

namespace diorama {

struct MemberStatus;

/// One whom the room waits for is faded.
void paintAvatar(QPainter& painter, const QRectF& disc, const MemberStatus& member);
QIcon avatarIcon(const MemberStatus& member, qreal pixelRatio);

} // namespace diorama
