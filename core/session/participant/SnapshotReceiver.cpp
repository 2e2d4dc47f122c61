#include "core/session/participant/SnapshotReceiver.h"

#include "core/edit/bytes/ModelBytes.h"

namespace diorama {

SnapshotReceiver::SnapshotReceiver(const SessionContext& context, PeerId welcomer, TermId term, Turn turns)
    : m_context(context), m_welcomer(welcomer), m_term(term), m_turns(turns), m_startedAt(context.clock()) {}

void SnapshotReceiver::hear(PeerId from, const Welcome& welcome) {
    if (m_download || m_reading || from != m_welcomer || welcome.term != m_term || welcome.turns != m_turns) {
        return;
    }
    if (!welcome.snapshot.isEmpty()) {
        read(welcome.snapshot);
        return;
    }
    m_download =
        std::make_unique<Download>(m_context.sideChannel(welcome.token), welcome.size, m_context.clock,
                                   [this](const QByteArray& snapshot) { read(snapshot); });
}

bool SnapshotReceiver::hasFailed() const {
    if (m_reading) {
        return m_reading->hasFailed;
    }
    return m_download ? m_download->hasFailed() : m_context.clock() - m_startedAt > transferTimeout;
}

std::optional<Transfer> SnapshotReceiver::transfer() const {
    if (!m_download) {
        return std::nullopt;
    }
    return Transfer{Transfer::Direction::Receiving, m_download->doneBytes(), m_download->totalBytes()};
}

void SnapshotReceiver::handTo(Replica& replica) {
    replica.replace(*model());
    for (Task& task : std::exchange(m_held, {})) {
        replica.enqueue(std::move(task));
    }
}

void SnapshotReceiver::read(const QByteArray& snapshot) {
    m_reading = std::make_shared<Reading>();
    m_context.background([snapshot, reading = m_reading]() -> Continuation {
        return [reading, model = fromSnapshot(snapshot)] {
            if (model) {
                reading->model = *model;
            } else {
                qCInfo(sessionLog) << "Refused a welcome:" << model.error();
                reading->hasFailed = true;
            }
        };
    });
}

} // namespace diorama
