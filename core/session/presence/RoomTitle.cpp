#include "core/session/presence/RoomTitle.h"

#include "core/base/Json.h"

namespace diorama {

QString roomTitleOn(const BoardValues& board, const QString& untitled) {
    QString title;
    readJson(board.value(roomTitleKey), [&](const Json& value) { title = value.toString().simplified(); });
    return title.isEmpty() ? untitled : title.left(maxRoomTitleLength);
}

} // namespace diorama
