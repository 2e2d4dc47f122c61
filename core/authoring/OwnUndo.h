// Taking back one's own steps alone, by reverting them, and bringing them back.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

/// Whether it is a merge that only joins two lines of steps, which are in the history themselves.
inline bool joinsLines(const History::Entry& entry) {
    return !entry.otherParent.isNull();
}

/// Visits the steps that led to the current one, through both parents of a merge, from the newest down and
/// for as long as `visit` returns true.
void walkBack(const History& history, const std::function<bool(const History::Entry&)>& visit);

bool changesAnything(const Model& model, const Edit& edit);

/// One's own newest step that is no revert and has not been reverted, among the last `limit` that led here.
const Step* latestOwnStep(const History& history, const Person& me, qsizetype limit = HistoryCap().steps);
/// The same, but passing over those of which others have left nothing.
const Step* ownStepToUndo(const Model& model, const Person& me);
/// The revert that took back one's own step last, unless one has done or undone something since.
const Step* ownUndoToRedo(const History& history, const Person& me);

/// A menu's text is worked out after every Edit, so it looks no further back than this for one's own step.
inline constexpr qsizetype maxStepsSearchedForText = 200;

} // namespace diorama
