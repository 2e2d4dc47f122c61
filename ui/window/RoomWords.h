// A session's status in a few plain words, for the room indicator.
#pragma once

#include <QStringList>

namespace diorama {

class RoomAddress;
struct SessionStatus;

/// `studio`, or `Private`.
QString roomTitle(const RoomAddress& room);

/// The one thing most worth knowing: `Connected`, `Offline`, `Waiting for Ben`.
QString linkState(const SessionStatus& status, bool isHosting);

/// A line each on where the room is, its link, and whether all members have been checked equal.
QStringList roomDetails(const RoomAddress& room, const SessionStatus& status);

/// Whom the room waits for.
QStringList awaitedNames(const SessionStatus& status);

} // namespace diorama
