#include "core/session/participant/RefusedWork.h"

#include "core/edit/Premise.h"
#include "core/edit/rules/Reunion.h"
#include "core/session/participant/OfferPlan.h"

#include <algorithm>

namespace diorama {
namespace {

/// All that is needed to tell, in the background, what the room lacks of one's work.
struct Doubt {
    Model base;
    std::deque<Submission> edits;
    Model room;
    QList<Outcome> outcomes;
    std::optional<OwnWork::KeptApart> keptApart;
    /// Whose steps may have been overruled, if anyone's.
    std::optional<PersonId> overruled;

    /// Applies the Edits to `base`. Returns why that has to be stored apart; empty if it need not be.
    QString resolve() {
        QHash<EditId, const Outcome*> inRoom;
        for (const Outcome& outcome : std::as_const(outcomes)) {
            inRoom.insert(outcome.id, &outcome);
        }
        QString reason;
        RulesRef known = base.rules;
        for (const Submission& edit : edits) {
            // Whoever knew the rules has lost nothing but a try.
            if (std::exchange(known, edit.madeUnder) != edit.madeUnder) {
                base.rules = edit.madeUnder;
            }
            const Outcome meant = updateReworking(base, edit);
            if (const Outcome* got = inRoom.value(edit.id); got && reason.isEmpty() && isLost(meant, *got)) {
                reason = got->isForbidden ? got->refusal : keptApart ? keptApart->reason : overruledReason();
            }
        }
        const bool losesSteps = reason.isEmpty() && overruled && wasOverruledIn(room, base, *overruled);
        return losesSteps ? overruledReason() : reason;
    }

    bool isLost(const Outcome& meant, const Outcome& got) const {
        if (meant.effect != Outcome::Effect::NewStep ||
            (keptApart && keptApart->model.history.find(got.id))) {
            return false;
        }
        QSet<Key> changed;
        for (const Change& change : got.patch) {
            changed.insert(change.key());
        }
        // An Edit passes over the nodes that are gone.
        const auto isPassedOver = [&](const Change& change) {
            return change.after && !changed.contains(change.key()) && !room.scene.contains(change.key());
        };
        return got.effect == Outcome::Effect::Refused || std::ranges::any_of(meant.patch, isPassedOver);
    }
};

} // namespace

void RefusedWork::noteJournaled(const Model& model, const QList<Outcome>& outcomes) {
    m_base = model;
    for (const Outcome& outcome : outcomes) {
        // Nearly always the first; a cancelled Edit is settled out of turn.
        const auto own = outcome.isMine ? std::ranges::lower_bound(m_edits, outcome.id, {}, &Submission::id)
                                        : m_edits.end();
        if (own != m_edits.end() && own->id == outcome.id) {
            m_edits.erase(own);
        }
    }
}

const Model* RefusedWork::noteSubmitted(const Submission& submission) {
    m_edits.push_back(submission);
    const std::optional<Former> former = std::exchange(m_former, {});
    if (!former || !former->rules.contains(submission.madeUnder)) {
        return nullptr;
    }
    m_isInDoubt = true;
    m_base = former->model;
    return &*m_base;
}

void RefusedWork::noteOutcome(const Outcome& outcome, const Model& room, bool isOwnSetAside) {
    if (outcome.editName == JoinRules::name || outcome.editName == Merge::name) {
        m_hasMetOthers = true;
        m_mayBeOverruled |= !isOwnSetAside && !outcome.patch.isEmpty();
    } else if (outcome.isMine && outcome.isForbidden) {
        const auto own = std::ranges::lower_bound(m_edits, outcome.id, {}, &Submission::id);
        m_isInDoubt |= own != m_edits.end() && own->id == outcome.id && own->madeUnder != room.rules;
    }
}

void RefusedWork::noteKeptApart(const OwnWork::KeptApart& kept) {
    if (m_base) {
        m_keptApart = kept;
        m_isInDoubt = true;
    }
}

void RefusedWork::review(const Model& room) {
    if (std::exchange(m_hasMetOthers, false) && m_base && room.rules) {
        m_isInDoubt = m_isInDoubt || hasTakenBackFrom(room, *m_base);
    }
    m_mayBeOverruled &= m_isInDoubt;
}

void RefusedWork::settle(const Model& room, const QList<Outcome>& outcomes, const Person& me,
                         const PublicKey& key) {
    if (!m_isInDoubt || m_isStoring) {
        return;
    }
    Doubt doubt{*m_base, std::exchange(m_edits, {}), room, outcomes, std::exchange(m_keptApart, {}), {}};
    if (std::exchange(m_mayBeOverruled, false) && room.rules) {
        doubt.overruled = room.rules->actorFor(key, me).person.id;
    }
    QList<RulesRef> formerRules{m_base->rules,
                                doubt.edits.empty() ? room.rules : doubt.edits.back().madeUnder};
    formerRules.removeAll(room.rules);
    m_isInDoubt = false;
    m_isStoring = true;
    m_background([this, keep = m_keepApart, doubt, formerRules]() mutable -> Continuation {
        const QString reason = doubt.resolve();
        const QString file = reason.isEmpty() ? QString() : keep(doubt.base);
        return [this, own = doubt.base, formerRules, reason, file] {
            if (!reason.isEmpty()) {
                m_reports.append({{}, own, {.failure = reason, .recoveryFile = file, .isForbidden = true}});
            }
            m_isStoring = false;
            m_base = own;
            m_isInDoubt |= !m_edits.empty();
            m_former = m_isInDoubt ? std::nullopt : std::optional(Former{own, formerRules});
        };
    });
}

std::optional<OwnMerge> RefusedWork::takeReport() {
    return m_reports.isEmpty() ? std::nullopt : std::optional(m_reports.takeFirst());
}

} // namespace diorama
