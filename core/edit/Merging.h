// Brings work that was done apart into a session. The rules are in docs/protocol.md, "Merging".
#pragma once

#include "core/edit/Conflict.h"
#include "core/edit/Model.h"

namespace diorama {

/// What a joiner has to offer; nothing if the session has seen all that it has.
std::optional<Merge> offerMerge(const Model& joiner, const Model& session);

struct Merged {
    Patch patch;
    QList<Conflict> conflicts;
};

/// Changes the scene, its stamps and what it has seen, but not the history. On failure it changes nothing.
Result<Merged> mergeInto(Model& session, const Merge& merge);

} // namespace diorama
