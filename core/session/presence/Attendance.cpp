#include "core/session/presence/Attendance.h"

#include "core/base/Text.h"
#include "core/session/participant/MemberInfo.h"
#include "core/session/presence/RoomTitle.h"

namespace diorama {

Actor Attendance::identify(PeerId peer, const Person& given, const QByteArray& card) {
    if (!m_rules) {
        return {{}, given};
    }
    constexpr size_t maxRememberedCards = 10'000;
    if (m_cards.size() >= maxRememberedCards) {
        m_cards.clear();
    }
    CheckedCard& checked = m_cards[peer];
    if (checked.card != card) {
        checked = {card, keyOnCard(peer, card)};
    }
    return m_rules->actorFor(checked.key, given);
}

std::optional<RoomRole> Attendance::roleOf(PeerId peer) const {
    const auto found = m_cards.find(peer);
    return m_rules && found != m_cards.end() ? std::optional(m_rules->roleOf(found->second.key))
                                             : std::nullopt;
}

Result<> checkGuestWrites(const QString& key, const BoardValues& board,
                          const std::function<bool(PeerId)>& isOwnerHere) {
    if (key == roomTitleKey || key == onlyEditorKey || key == unlistedKey) {
        return failure(Text::tr("only an owner of the room can do that"));
    }
    const auto presenter = fromHex<PeerId>(QString::fromUtf8(board.value(presenterKey)).remove(u'"'));
    if (key == presenterKey && presenter && isOwnerHere(*presenter)) {
        return failure(Text::tr("an owner is presenting"));
    }
    return {};
}

} // namespace diorama
