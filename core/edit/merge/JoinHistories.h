// Adds a newcomer's steps and checkpoints to the room's history.
#pragma once

#include "core/edit/merge/Offer.h"

namespace diorama {

/// It stays where the room was, and is not yet pruned. Nothing if a step that the offer builds on is no
/// longer as the newcomer saw it.
std::optional<History> joinedHistory(const Model& room, const Offer& offer);

} // namespace diorama
