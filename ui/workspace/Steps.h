// Small questions about the steps of the history.
#pragma once

#include "core/authoring/OwnUndo.h"
#include "core/edit/history/History.h"

#include <functional>

namespace diorama {

class Workspace;

/// Null for the start, or a step that is not there.
const Step* stepAt(const History& history, StepId id);
bool isOwn(const Workspace& workspace, const Step& step);
/// Short enough for a menu.
QString shortLabel(const Step& step);

/// The steps that led to `from` and did not lead to `to`, newest first. A merge is represented by the steps
/// that it brought. Both must be the start, or steps that are there.
QList<const Step*> stepsTakenBack(const History& history, StepId from, StepId to);
/// The names of their authors, as a sentence lists them.
QString authorsOf(const QList<const Step*>& steps);

} // namespace diorama
