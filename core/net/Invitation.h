// The parts of a link that the editor makes for others to type.
#pragma once

#include <QString>

namespace diorama {

class RoomAddress;

/// A few random words, such as "maple-otter-drum-piano-canoe-fox", for the part of a link after #.
QString randomSecret();

/// By which those who have a sealed room's link know it in an announcement, wherever it is hosted. Testing a
/// guess of the secret against it costs one Argon2id. That tenth of a second is spent here too, unless this
/// program has just entered the room. Empty for a room with no secret.
QByteArray roomTag(const RoomAddress& room);

} // namespace diorama
