#include "core/session/SharedModel.h"

namespace diorama {

const Model& SharedModel::draft() const {
    if (m_waiting.empty()) {
        return m_model;
    }
    if (!m_draft) {
        m_draft = m_model;
        m_drafted = 0;
    }
    for (; m_drafted < m_waiting.size(); ++m_drafted) {
        update(*m_draft, m_waiting[m_drafted]);
    }
    return *m_draft;
}

EditId SharedModel::submit(Edit edit) {
    const EditId id{m_peer, ++m_lastNumber};
    m_waiting.push_back({id, m_me, std::move(edit)});
    send(m_waiting.back());
    emit submitted(id);
    return id;
}

void SharedModel::publish(ModelUpdate update) {
    m_model = std::move(update.model);
    m_draft.reset();
    for (const Outcome& outcome : std::as_const(update.outcomes)) {
        if (outcome.id.peer != m_peer) {
            continue;
        }
        // Nearly always the first; a cancelled Edit is settled out of turn.
        if (const auto own = std::ranges::find(m_waiting, outcome.id, &Submission::id);
            own != m_waiting.end()) {
            m_waiting.erase(own);
        }
    }
    emit changed(update.patch);
    for (const Outcome& outcome : std::as_const(update.outcomes)) {
        emit settled(outcome);
    }
}

} // namespace diorama
