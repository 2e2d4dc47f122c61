// Small questions about the steps of the history.
#pragma once

#include "core/edit/history/History.h"

#include <functional>

namespace diorama {

class Workspace;

/// Null for the start, or a step that is not there.
const Step* stepAt(const History& history, StepId id);
bool isOwn(const Workspace& workspace, const Step& step);
/// Short enough for a menu.
QString shortLabel(const Step& step);

/// Whether it is a merge that only joins two lines of steps, which are in the history themselves.
inline bool joinsLines(const History::Entry& entry) {
    return !entry.otherParent.isNull();
}
/// Visits the steps that led to the current one, through both parents of a merge, from the newest down and
/// for as long as `visit` returns true.
void walkBack(const History& history, const std::function<bool(const History::Entry&)>& visit);
/// The steps that led to `from` and did not lead to `to`, newest first. A merge is represented by the steps
/// that it brought. Both must be the start, or steps that are there.
QList<const Step*> stepsTakenBack(const History& history, StepId from, StepId to);
/// The names of their authors, as a sentence lists them.
QString authorsOf(const QList<const Step*>& steps);

} // namespace diorama
