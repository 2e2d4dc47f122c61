// Who a member is, as the text that rosters carry: `ID:CARD NAME`. The *card* is the person's public key, and
// their signature of this instance's peer id. It is looked at only in a room with owners.
#pragma once

#include "core/edit/EditId.h"
#include "core/edit/rules/Signing.h"

namespace diorama {

QByteArray memberInfoOf(const Person& person, const QByteArray& card = {});
Person personOf(const QByteArray& info);
QByteArray cardIn(const QByteArray& info);

/// Empty with no keys.
QByteArray cardFor(PeerId peer, const std::optional<KeyPair>& keys);
/// Null unless the card is that peer's.
PublicKey keyOnCard(PeerId peer, const QByteArray& card);

} // namespace diorama
