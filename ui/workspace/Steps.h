// Small questions about the steps of the history.
#pragma once

#include "core/edit/History.h"

namespace diorama {

class Workspace;

/// Null for the start, or a step that is not there.
const Step* stepAt(const History& history, StepId id);
bool isOwn(const Workspace& workspace, const Step& step);
/// Short enough for a menu.
QString shortLabel(const Step& step);

} // namespace diorama
