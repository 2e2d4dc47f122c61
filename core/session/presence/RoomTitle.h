// The title that a room's members have given it.
#pragma once

#include "core/session/presence/Presence.h"

namespace diorama {

/// On the board.
inline constexpr char roomTitleKey[] = "title";
inline constexpr int maxRoomTitleLength = 120;

/// On one line, or else `untitled`.
QString roomTitleOn(const BoardValues& board, const QString& untitled);

} // namespace diorama
