// What each Edit that makes a step does to the scene.
#pragma once

#include "core/edit/Edit.h"
#include "core/edit/Transaction.h"
#include "core/edit/history/History.h"

namespace diorama {

struct Refusal {
    QString reason;
    /// All that it acts on has been deleted, which a Batch forgives.
    bool isStale = false;
};

/// On a refusal the transaction must not be committed.
std::optional<Refusal> change(Transaction& transaction, const History& history, const Edit& edit);

} // namespace diorama
