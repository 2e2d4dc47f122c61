#include "core/session/SharedModel.h"

#include "core/edit/Premise.h"
#include "core/edit/rules/RoomRules.h"

namespace diorama {

const Model& SharedModel::draft() const {
    if (m_waiting.empty()) {
        return m_model;
    }
    if (!m_draft) {
        m_draft = m_model;
    }
    for (; m_drafted < m_waiting.size(); ++m_drafted) {
        updateReworking(*m_draft, m_waiting[m_drafted]);
    }
    return *m_draft;
}

std::optional<RoomRole> SharedModel::role() const {
    return m_model.rules && m_keys ? std::optional(m_model.rules->roleOf(m_keys->publicKey())) : std::nullopt;
}

EditId SharedModel::submit(Edit edit) {
    const EditId id{m_peer, ++m_lastNumber};
    Submission submission{id, m_given, std::move(edit)};
    submission.time = wallTime();
    submission.signer = m_keys ? m_keys->publicKey() : PublicKey();
    submission.madeUnder = m_model.rules;
    if (hasPremise(submission.edit)) {
        submission = basedOn(draft().scene, std::move(submission));
    }
    m_waiting.push_back(std::move(submission));
    send(m_waiting.back());
    emit submitted(id);
    return id;
}

void SharedModel::publish(ModelUpdate update) {
    if (const RulesRef& rules = update.model.rules; rules != m_model.rules) {
        m_me = rules && m_keys ? rules->actorFor(m_keys->publicKey(), m_given).person : m_given;
    }
    m_model = std::move(update.model);
    // While the Model only catches up with the draft, a long run of waiting Edits is not applied again.
    bool isDraftSound = update.isContinuous;
    for (const Outcome& outcome : std::as_const(update.outcomes)) {
        // Nearly always the first; a cancelled Edit is settled out of turn.
        const auto own = outcome.id.peer == m_peer ? std::ranges::find(m_waiting, outcome.id, &Submission::id)
                                                   : m_waiting.end();
        isDraftSound &=
            m_drafted > 0 && own == m_waiting.begin() && outcome.effect != Outcome::Effect::Refused;
        m_drafted -= isDraftSound ? 1 : 0;
        if (own != m_waiting.end()) {
            m_waiting.erase(own);
        }
    }
    if (!isDraftSound || m_waiting.empty()) {
        m_draft.reset();
        m_drafted = 0;
    }
    emit changed(update.patch);
    for (const Outcome& outcome : std::as_const(update.outcomes)) {
        emit settled(outcome);
    }
}

} // namespace diorama
