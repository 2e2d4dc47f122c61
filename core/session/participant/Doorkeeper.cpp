#include "core/session/participant/Doorkeeper.h"

#include "core/edit/ModelBytes.h"

namespace diorama {

void Doorkeeper::welcome(RosterId roster, const QList<PeerId>& newcomers, const Model& model) {
    send({roster}, newcomers, model, false);
}

void Doorkeeper::noteWatcher(PeerId watcher) {
    if (!m_asking.contains(watcher) && m_asking.size() + std::ssize(m_guests) < maxWatchers) {
        m_asking.append(watcher);
    }
}

QList<PeerId> Doorkeeper::takeWatchers() {
    return m_isBusyForWatchers ? QList<PeerId>() : std::exchange(m_asking, {});
}

void Doorkeeper::welcomeWatchers(const Welcome& welcome, const QList<PeerId>& watchers, const Model& model) {
    m_isBusyForWatchers = true;
    send(welcome, watchers, model, true);
}

void Doorkeeper::tidy(const std::function<bool(PeerId)>& isPresent) {
    std::erase_if(m_guests, [&](const Guest& guest) {
        return guest.upload->isDone() || guest.upload->hasFailed() ||
               !(guest.isWatcher || isPresent(guest.peer));
    });
}

void Doorkeeper::send(const Welcome& welcome, const QList<PeerId>& peers, const Model& model,
                      bool areWatchers) {
    m_line.background([=, this]() -> Sequel {
        return [this, welcome, peers, areWatchers, packed = toSnapshot(model)] {
            m_isBusyForWatchers &= !areWatchers;
            if (!packed) {
                qCWarning(sessionLog) << "Cannot welcome anyone:" << packed.error();
                return;
            }
            const QByteArray& snapshot = *packed;
            // No larger than a turn, it is not worth two more connections.
            if (snapshot.size() <= maxParcelBytes) {
                m_line.send(everyone, Welcome{welcome.roster, welcome.turns, snapshot});
                return;
            }
            for (PeerId peer : peers) {
                invite(welcome, {peer, areWatchers, {}}, snapshot);
            }
        };
    });
}

void Doorkeeper::invite(Welcome welcome, Guest guest, const QByteArray& snapshot) {
    welcome.token = randomBits();
    welcome.size = snapshot.size();
    guest.upload =
        std::make_unique<Upload>(m_line.sideChannel(welcome.token), snapshot, m_line.clock,
                                 [this, peer = guest.peer, welcome] { m_line.send(peer, welcome); });
    m_guests.push_back(std::move(guest));
}

} // namespace diorama
