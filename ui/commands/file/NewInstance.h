// Starts another editor. Each window is a process, so that one crash never takes a second window with it.
#pragma once

#include "core/net/RoomAddress.h"

#include <optional>

class QWidget;

namespace diorama {

/// `file` may be empty.
void startInstance(QWidget* window, const QString& personName, const QString& file,
                   const std::optional<RoomAddress>& room = {});

} // namespace diorama
