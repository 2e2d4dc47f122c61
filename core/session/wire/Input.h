// An Edit as the text that lockstep puts in order: readable JSON if it fits in a turn, and packed if not.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// An Edit that is too large becomes an input that every member refuses.
QByteArray toInput(const Submission& submission);
/// A member may number Edits only in its own name.
Result<Submission> fromInput(const QByteArray& input, PeerId sender);
bool isPacked(const QByteArray& input);

/// Numbers what a session submits by itself, a Merge or a seed, which must go ahead of its user's Edits.
constexpr PeerId mergeAuthorId(PeerId peer) {
    return PeerId{~quint64(peer)};
}

} // namespace diorama
