// Starts another editor. Each window is a process, so that one crash never takes a second window with it.
#pragma once

#include "core/net/RoomAddress.h"

#include <optional>

class QWidget;

namespace diorama {

/// Stands in for --room, since other users can read a command line and a link may hold a secret.
inline constexpr char roomVariable[] = "DIORAMA_ROOM";

/// `file` may be empty.
void startInstance(QWidget* window, const QString& personName, const QString& file,
                   const std::optional<RoomAddress>& room = {});

} // namespace diorama
