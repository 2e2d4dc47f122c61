#include "core/session/participant/SnapshotSender.h"

#include "core/edit/bytes/ModelBytes.h"

namespace diorama {

void SnapshotSender::welcome(RosterId roster, const QList<PeerId>& newcomers, const Model& model) {
    send({roster}, newcomers, model, false);
}

void SnapshotSender::noteWatcher(PeerId watcher) {
    if (!m_asking.contains(watcher) && m_asking.size() + std::ssize(m_newcomers) < maxWatchers) {
        m_asking.append(watcher);
    }
}

QList<PeerId> SnapshotSender::takeWatchers() {
    return m_isBusyForWatchers ? QList<PeerId>() : std::exchange(m_asking, {});
}

void SnapshotSender::welcomeWatchers(const Welcome& welcome, const QList<PeerId>& watchers,
                                     const Model& model) {
    m_isBusyForWatchers = true;
    send(welcome, watchers, model, true);
}

void SnapshotSender::tidy(const std::function<bool(PeerId)>& isPresent) {
    std::erase_if(m_newcomers, [&](const Newcomer& newcomer) {
        return newcomer.upload->isDone() || newcomer.upload->hasFailed() ||
               !(newcomer.isWatcher || isPresent(newcomer.peer));
    });
}

void SnapshotSender::send(const Welcome& welcome, const QList<PeerId>& peers, const Model& model,
                          bool areWatchers) {
    m_context.background([=, this]() -> Continuation {
        return [this, welcome, peers, areWatchers, packed = toSnapshot(model)] {
            m_isBusyForWatchers &= !areWatchers;
            if (!packed) {
                qCWarning(sessionLog) << "Cannot welcome anyone:" << packed.error();
                return;
            }
            const QByteArray& snapshot = *packed;
            // No larger than a turn, it is not worth two more connections.
            if (snapshot.size() <= maxParcelBytes) {
                m_context.send(everyone, Welcome{welcome.roster, welcome.turns, snapshot});
                return;
            }
            for (PeerId peer : peers) {
                invite(welcome, {peer, areWatchers, {}}, snapshot);
            }
        };
    });
}

void SnapshotSender::invite(Welcome welcome, Newcomer newcomer, const QByteArray& snapshot) {
    welcome.token = randomBits();
    welcome.size = snapshot.size();
    newcomer.upload =
        std::make_unique<Upload>(m_context.sideChannel(welcome.token), snapshot, m_context.clock,
                                 [this, peer = newcomer.peer, welcome] { m_context.send(peer, welcome); });
    m_newcomers.push_back(std::move(newcomer));
}

} // namespace diorama
