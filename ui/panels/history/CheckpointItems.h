// A menu's items for the newest checkpoints.
#pragma once

#include "core/edit/history/History.h"

#include <functional>

class QMenu;

namespace diorama {

void addCheckpointItems(QMenu& menu, const History& history, const std::function<void(StepId)>& choose);

} // namespace diorama
