// What an Edit of the shown scene would do, for showing it before it is sent.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

/// The stored scene as the Edit would leave it. One that is refused changes nothing.
Scene previewedScene(const Evaluator& evaluator, const History& history, const Edit& edit);
/// Makes the evaluator show that.
void previewEdit(Evaluator& evaluator, const History& history, const Edit& edit);

} // namespace diorama
