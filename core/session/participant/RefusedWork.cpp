#include "core/session/participant/RefusedWork.h"

#include "core/edit/Premise.h"
#include "core/edit/rules/Reunion.h"
#include "core/session/participant/OfferPlan.h"

namespace diorama {

void RefusedWork::noteRefused(Submission submission, const Outcome& outcome, const Model& room,
                              const Model* apart) {
    // Whoever knew the rules has lost nothing but a try.
    if (submission.madeUnder == room.rules) {
        return;
    }
    const bool goesOn = m_own && m_madeUnder == submission.madeUnder;
    const bool followsApart = apart && apart->rules == submission.madeUnder;
    if (!outcome.isForbidden && !goesOn && !followsApart) {
        return;
    }
    Model own = goesOn ? *m_own : followsApart ? *apart : room;
    own.rules = submission.madeUnder;
    // The room's Model has seen the Edit under its own id.
    submission.id = {PeerId{quint64(digestOf(submission.id.toString().toLatin1()))}, 1};
    submission.follows = 0;
    if (updateReworking(own, submission).effect != Outcome::Effect::NewStep) {
        return;
    }
    if (goesOn && m_isOwnUnstored) {
        m_unstored.last().own = own;
    } else {
        m_unstored.append({{}, own, {.failure = outcome.refusal}});
    }
    m_own = own;
    m_madeUnder = submission.madeUnder;
    m_isOwnUnstored = true;
}

void RefusedWork::noteOverruling(const Outcome& outcome, const Model& room, PersonId me) {
    const History& history = room.history;
    bool isOverruled = false;
    for (qsizetype row = history.rowOf(outcome.origin) + 1; row < history.size() && !isOverruled; ++row) {
        isOverruled = hasOverruled(*history.at(row).step, room, me);
    }
    Model before = room;
    if (isOverruled && before.travel(outcome.origin, Model::Travel::UndoOrRedo, {}, outcome.author.name)) {
        m_unstored.append({{}, before, {.failure = overruledReason()}});
        m_isOwnUnstored = false;
    }
}

void RefusedWork::store() {
    m_isOwnUnstored = false;
    for (const OwnMerge& refused : std::exchange(m_unstored, {})) {
        ++m_storing;
        m_background([this, keep = m_keepApart, done = refused]() mutable -> Continuation {
            done.report.recoveryFile = keep(done.own);
            done.report.isForbidden = true;
            return [this, done] {
                --m_storing;
                m_reports.append(done);
            };
        });
    }
}

std::optional<OwnMerge> RefusedWork::takeReport() {
    return m_reports.isEmpty() ? std::nullopt : std::optional(m_reports.takeFirst());
}

} // namespace diorama
