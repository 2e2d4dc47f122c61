// Brings work that was done apart into a room. This is the newcomer's half, and merge/ApplyMerge.h the
// room's.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

/// Whether the room has seen all that the newcomer has, or the newcomer has nothing. Only this, and no
/// Outcome of a merge, allows the newcomer's Model to be dropped.
bool isCoveredBy(const Model& newcomer, const Model& room);

/// Whether they are versions of one project: they share an Edit, a file or a node. A scene that is empty goes
/// with any other.
bool areRelated(const Model& one, const Model& other);

/// Whether a file may become the room's scene. It may if the room's work is empty, unless the room has had
/// nodes of that file: then it is an old file, and they have been deleted since.
bool maySeed(const Scene& file, const Model& room);

/// What a newcomer has to offer; nothing if it is covered. If the room changes in a way that the offer relies
/// on, applying it is Stale, and it has to be made anew.
std::optional<Merge> offerMerge(const Model& newcomer, const Model& room);
/// For a project that is not related, when someone has asked to have both.
Merge offerToCombine(const Model& newcomer, const Model& room);

/// Merges on one machine, with no session. It gives a Model that covers both, or else says why there is none.
/// So a caller that has no Model from it must keep both of its own.
[[nodiscard]] Result<Model> mergeModels(const Model& room, const Model& other, const Person& author,
                                        EditId mergeId, WallTime time = {});
/// Why there is no merge if an offer is stale against the very room that it was made for.
QString unfitHistoryReason();

/// What to offer in place of a Model that has drifted, whose scene cannot be trusted: the room's Model with
/// just those steps made again that the room has not seen.
Model withUnseenStepsOf(const Model& drifted, Model room);

} // namespace diorama
