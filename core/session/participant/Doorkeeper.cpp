#include "core/session/participant/Doorkeeper.h"

#include "core/edit/ModelBytes.h"

namespace diorama {

void Doorkeeper::welcome(RosterId roster, const QList<PeerId>& newcomers, const Model& model) {
    m_line.background([this, roster, newcomers, model]() -> Sequel {
        return [this, roster, newcomers, snapshot = toSnapshot(model)] { send(roster, newcomers, snapshot); };
    });
}

void Doorkeeper::tidy(const std::function<bool(PeerId)>& isPresent) {
    std::erase_if(m_guests, [&](const Guest& guest) {
        return guest.upload->isDone() || guest.upload->hasFailed() || !isPresent(guest.peer);
    });
}

void Doorkeeper::send(RosterId roster, const QList<PeerId>& newcomers, const QByteArray& snapshot) {
    // No larger than a turn, it is not worth two more connections.
    if (snapshot.size() <= maxParcelBytes) {
        m_line.send(everyone, Welcome{roster, snapshot});
        return;
    }
    for (PeerId peer : newcomers) {
        const Welcome welcome{roster, {}, randomBits(), snapshot.size()};
        const auto invite = [this, peer, welcome] { m_line.send(peer, welcome); };
        m_guests.push_back({peer, std::make_unique<Upload>(m_line.sideChannel(welcome.token), snapshot,
                                                           m_line.clock, invite)});
    }
}

} // namespace diorama
