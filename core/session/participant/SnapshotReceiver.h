// The newcomer's side of a join: it holds the room's turns until the Model that they apply to has arrived.
#pragma once

#include "core/session/SessionStatus.h"
#include "core/session/participant/Replica.h"
#include "core/session/participant/SessionContext.h"

namespace diorama {

class SnapshotReceiver {
public:
    /// It awaits the Model as of that turn.
    SnapshotReceiver(const SessionContext& context, PeerId welcomer, TermId term, Turn turns);

    PeerId welcomer() const { return m_welcomer; }
    void hear(PeerId from, const Welcome& welcome);
    void hold(Task task) { m_held.push_back(std::move(task)); }

    bool hasArrived() const { return m_reading != nullptr; }
    bool hasFailed() const;
    std::optional<Transfer> transfer() const;

    /// Null until it has arrived and been read.
    const Model* model() const { return m_reading && m_reading->model ? &*m_reading->model : nullptr; }
    /// Gives an idle Replica that Model, and the turns that have come since.
    void handTo(Replica& replica);

private:
    struct Reading {
        std::optional<Model> model;
        bool hasFailed = false;
    };

    void read(const QByteArray& snapshot);

    const SessionContext& m_context;
    const PeerId m_welcomer;
    const TermId m_term;
    const Turn m_turns;
    const Time m_startedAt;
    std::vector<Task> m_held;
    std::unique_ptr<Download> m_download;
    /// Shared with the job that reads the snapshot, which may outlast this.
    std::shared_ptr<Reading> m_reading;
};

} // namespace diorama
