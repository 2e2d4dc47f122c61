#include "core/session/participant/SnapshotSender.h"

#include "core/edit/bytes/ModelBytes.h"

namespace diorama {

void SnapshotSender::welcome(const Welcome& welcome, const QList<Lockstep::Newcomer>& newcomers,
                             const Model& model) {
    m_context.background([=, this]() -> Continuation {
        return [this, welcome, newcomers, snapshot = toSnapshot(model)] {
            m_isBusy = false;
            if (!snapshot) {
                qCWarning(sessionLog) << "Cannot welcome anyone:" << snapshot.error();
                return;
            }
            for (const Lockstep::Newcomer& newcomer : newcomers) {
                invite(welcome, newcomer, *snapshot);
            }
        };
    });
}

void SnapshotSender::tidy(const std::function<bool(PeerId)>& isPresent) {
    std::erase_if(m_uploads, [&](const auto& entry) {
        const auto& [newcomer, upload] = entry;
        return upload->isDone() || upload->hasFailed() || !(newcomer.watches || isPresent(newcomer.peer));
    });
}

void SnapshotSender::invite(Welcome welcome, Lockstep::Newcomer newcomer, const QByteArray& snapshot) {
    // No larger than a turn, it is not worth two more connections.
    if (snapshot.size() <= maxParcelBytes) {
        welcome.snapshot = snapshot;
        m_context.send(newcomer.peer, welcome);
        return;
    }
    welcome.token = randomBits();
    welcome.size = snapshot.size();
    m_uploads.emplace_back(
        newcomer,
        std::make_unique<Upload>(m_context.sideChannel(welcome.token), snapshot, m_context.clock,
                                 [this, peer = newcomer.peer, welcome] { m_context.send(peer, welcome); }));
}

} // namespace diorama
