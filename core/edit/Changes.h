// Applies an Edit to the scene alone, with no step in the history.
#pragma once

#include "core/edit/Edit.h"
#include "core/edit/Transaction.h"
#include "core/edit/history/History.h"

namespace diorama {

/// On a refusal the transaction must not be committed.
Verdict change(Transaction& transaction, const History& history, const Edit& edit);

} // namespace diorama
