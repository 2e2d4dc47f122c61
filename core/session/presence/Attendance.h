// Who those present are by the room's rules. Each has only given a name and shown a card.
#pragma once

#include "core/edit/rules/RoomRules.h"
#include "core/session/presence/Presence.h"

#include <map>

namespace diorama {

class Attendance {
public:
    /// Returns whether they are others than before.
    bool setRules(const RulesRef& rules) { return std::exchange(m_rules, rules) != rules; }
    const RulesRef& rules() const { return m_rules; }

    /// In a room of equals the person is as given, and has no key.
    Actor identify(PeerId peer, const Person& given, const QByteArray& card);
    /// Of someone who is or was here, in a room with owners.
    std::optional<RoomRole> roleOf(PeerId peer) const;

private:
    struct CheckedCard {
        QByteArray card;
        PublicKey key;
    };

    RulesRef m_rules;
    std::map<PeerId, CheckedCard> m_cards;
};

inline constexpr char presenterKey[] = "presenter";
inline constexpr char onlyEditorKey[] = "onlyEditor";
inline constexpr char unlistedKey[] = "unlisted";

/// For someone who is no owner, in a room that has some. `isOwnerHere` is asked about the presenter.
Result<> checkGuestWrites(const QString& key, const BoardValues& board,
                          const std::function<bool(PeerId)>& isOwnerHere);

} // namespace diorama
