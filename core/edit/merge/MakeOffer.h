// Brings work that was done apart into a room. This is the newcomer's half, and merge/ApplyMerge.h the
// room's.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

/// Whether the room has seen all that the newcomer has, or the newcomer has nothing.
bool isCoveredBy(const Model& newcomer, const Model& room);

/// Whether they are versions of one project: they share an Edit, a file or a node. A scene that is empty goes
/// with any other.
bool areRelated(const Model& one, const Model& other);

/// What a newcomer has to offer; nothing if it is covered. If the room changes in a way that the offer relies
/// on, applying it is Stale, and it has to be made anew.
std::optional<Merge> offerMerge(const Model& newcomer, const Model& room);
/// For a project that is not related, when someone has asked to have both.
Merge offerToCombine(const Model& newcomer, const Model& room);

/// Merges on one machine, with no session. `model` stands for the room.
std::optional<Outcome> absorb(Model& model, const Model& other, const Person& author, EditId mergeId);

/// What to offer in place of a Model that has drifted, whose scene cannot be trusted: the room's Model with
/// just those steps made again that the room has not seen.
Model withUnseenStepsOf(const Model& drifted, Model room);

} // namespace diorama
