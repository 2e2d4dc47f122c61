#include "core/session/participant/Joining.h"

#include "core/edit/ModelBytes.h"

namespace diorama {

Joining::Joining(const Line& line, PeerId welcomer, RosterId roster)
    : m_line(line), m_roster(roster), m_welcomer(welcomer), m_startedAt(line.clock()) {}

void Joining::hear(const Welcome& welcome) {
    if (m_download || m_reading) {
        return;
    }
    if (!welcome.snapshot.isEmpty()) {
        read(welcome.snapshot);
        return;
    }
    m_download = std::make_unique<Download>(m_line.sideChannel(welcome.token), welcome.size, m_line.clock,
                                            [this](const QByteArray& snapshot) { read(snapshot); });
}

bool Joining::hasFailed() const {
    if (m_reading) {
        return m_reading->hasFailed;
    }
    return m_download ? m_download->hasFailed() : m_line.clock() - m_startedAt > transferPatience;
}

std::optional<Transfer> Joining::transfer() const {
    if (!m_download) {
        return std::nullopt;
    }
    return Transfer{Transfer::Direction::Receiving, m_download->doneBytes(), m_download->totalBytes()};
}

void Joining::handTo(Replica& replica) {
    replica.replace(*model());
    for (Task& task : std::exchange(m_held, {})) {
        replica.enqueue(std::move(task));
    }
}

void Joining::read(const QByteArray& snapshot) {
    m_reading = std::make_shared<Reading>();
    m_line.background([snapshot, reading = m_reading]() -> Sequel {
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
