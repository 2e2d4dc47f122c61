// This machine's clock, for whoever makes an Edit. `update` must never read it.
#pragma once

#include "core/edit/EditId.h"

#include <QDateTime>

#include <algorithm>

namespace diorama {

inline WallTime presentWallTime() {
    return std::clamp(WallTime{QDateTime::currentSecsSinceEpoch()}, WallTime(), latestWallTime);
}

} // namespace diorama
