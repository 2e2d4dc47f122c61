#include "core/session/participant/OwnWork.h"

#include "core/base/Text.h"
#include "core/edit/Premise.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/edit/rules/Reunion.h"
#include "core/session/wire/Input.h"

namespace diorama {

OwnWork::OwnWork(PeerId self, Person me, std::optional<Model> seed, Replica& replica, Outbox& outbox,
                 Background background, KeepApart keepApart)
    : m_self(self), m_author(mergeAuthorId(self)), m_me(std::move(me)), m_replica(replica), m_outbox(outbox),
      m_background(std::move(background)), m_keepApart(std::move(keepApart)), m_seed(std::move(seed)) {}

void OwnWork::setAside() {
    m_mayClaim = m_hasIntroduced = false;
    if (m_stage == Stage::Preparing || m_stage == Stage::Prepared) {
        m_stage = Stage::Idle;
    }
    if (m_own) {
        return;
    }
    m_own = m_replica.model();
    // A file that was only shown while the room was out of reach is a seed again, and yields to any scene.
    if (std::exchange(m_isSeededBlindly, false) && m_own->history.size() == 0 && !m_own->rules) {
        m_seed = std::exchange(m_own, Model());
    }
}

void OwnWork::settleAlone(bool isBlind) {
    m_isSeededBlindly &= isBlind;
    if (m_seed && m_replica.model().isBlank() && !m_own && m_stage == Stage::Idle) {
        m_seed->isProvisional = m_seed->isBlank();
        m_seed->rules = m_replica.model().rules;
        m_replica.replace(*std::exchange(m_seed, {}));
        m_hasSeeded = true;
        m_isSeededBlindly = isBlind;
    }
}

bool OwnWork::claim(bool isBlind) {
    Model model = m_replica.model();
    if (!m_mayClaim || isBlind || model.rules || model.history.size() > 0 || !m_replica.isIdle()) {
        return false;
    }
    m_mayClaim = false;
    model.rules = RoomRules::founded(m_outbox.publicKey(), m_me, toHex(m_self).toLatin1());
    m_replica.replace(model);
    return true;
}

bool OwnWork::needsIntroducing() const {
    const RulesRef& rules = m_replica.model().rules;
    return rules && !m_hasIntroduced && rules->wouldIntroduce(m_outbox.publicKey(), m_me);
}

void OwnWork::submit(Submission submission, Outbox::Route route) {
    m_awaited = submission.id = submission.id.isNull() ? nextId() : submission.id;
    submission.author = m_me;
    m_outbox.release(std::move(submission), route);
}

bool OwnWork::advance(Outbox::Route route, WallTime now) {
    if (m_stage == Stage::Prepared) {
        m_stage = Stage::Offered;
        m_offer.time = now;
        submit(std::exchange(m_offer, {}), route);
        return true;
    }
    if (m_stage != Stage::Idle || isDone()) {
        return false;
    }
    const Model& room = m_replica.model();
    if (m_own && !m_own->rules && (!room.rules || m_own->isBlank()) && isCoveredBy(*m_own, room)) {
        dropOwn();
    } else if (m_own) {
        prepareOffer(now);
    } else if (needsIntroducing()) {
        m_stage = Stage::Introducing;
        m_hasIntroduced = true;
        submit({.id = rulesEditId(m_self, ++m_rulesEdits), .edit = Rule()}, route);
    } else if (const Model seed = *std::exchange(m_seed, {}); maySeed(seed.scene, room)) {
        m_stage = Stage::Seeding;
        submit({.edit = Open{seed.scene, {}, true}, .time = now}, route);
    }
    return true;
}

bool OwnWork::hear(const Outcome& outcome) {
    if (m_awaited.isNull() || outcome.id != m_awaited) {
        return false;
    }
    m_awaited = {};
    if (std::exchange(m_stage, Stage::Idle) != Stage::Offered) {
        m_hasSeeded |= outcome.effect == Outcome::Effect::NewStep;
        return false;
    }
    const Model& room = m_replica.model();
    if (outcome.effect == Outcome::Effect::Refused) {
        keepApart(outcome.refusal, false);
    } else if (outcome.editName == Merge::name && isCoveredBy(*m_own, room)) {
        m_merges.append({outcome.id, *m_own, {outcome.conflicts}});
        finishMerging();
    } else if (++m_staleOffers >= maxStaleOffers ||
               (room.digest() == m_offeredTo.digest && m_offeredTo.seen.hasAll(room.seen))) {
        keepApart(unfitHistoryReason(), false);
    }
    return outcome.effect == Outcome::Effect::Stale;
}

void OwnWork::dropOwn() {
    m_own.reset();
    m_hasDrifted = false;
    m_staleOffers = 0;
    m_judgedBy = {};
    m_seenWhenJudged = {};
}

void OwnWork::finishMerging() {
    const Model& room = m_replica.model();
    Model judged = *m_own;
    judged.seen.addAll(m_seenWhenJudged);
    if (room.rules &&
        wasOverruledIn(room, judged, room.rules->actorFor(m_outbox.publicKey(), m_me).person.id)) {
        keepApart(overruledReason(), false);
    } else {
        m_stage = Stage::Idle;
        dropOwn();
    }
}

void OwnWork::prepareOffer(WallTime now) {
    const Model& room = m_replica.model();
    m_stage = Stage::Preparing;
    m_offeredTo = {room.digest(), room.seen};
    const OfferRequest request{*m_own,
                               room,
                               {.id = rulesEditId(m_self, ++m_rulesEdits),
                                .author = m_me,
                                .time = now,
                                .signer = m_outbox.publicKey()},
                               m_hasDrifted,
                               m_isProject,
                               room.rules && room.rules->rulingsDigest() == m_judgedBy};
    m_background([this, offers = ++m_offers, request]() -> Continuation {
        return [this, offers, plan = planOffer(request)] {
            if (offers == m_offers && m_stage == Stage::Preparing) {
                follow(plan);
            }
        };
    });
}

void OwnWork::follow(const OfferPlan& plan) {
    if (!plan.refusal.isEmpty()) {
        keepApart(plan.refusal, plan.isOtherProject, plan.allowed);
    } else if (plan.rules || plan.offer) {
        m_stage = Stage::Prepared;
        m_offer = plan.rules ? *plan.rules : Submission{.edit = *plan.offer};
    } else if (plan.allowed) {
        goOnWith(plan.allowed);
    } else {
        finishMerging();
    }
}

void OwnWork::goOnWith(const std::optional<Model>& allowed) {
    m_stage = Stage::Idle;
    if (!allowed) {
        dropOwn();
        return;
    }
    m_own = allowed;
    m_hasDrifted = false;
    m_judgedBy = allowed->rules->rulingsDigest();
    m_seenWhenJudged = m_offeredTo.seen;
}

/// The journal keeps this instance's own Model until this is done, so there is no moment at which it is
/// nowhere.
void OwnWork::keepApart(const QString& reason, bool isOtherProject, const std::optional<Model>& allowed) {
    m_stage = Stage::KeepingApart;
    // Edits that wait may build on the forbidden work. Any that come later are for RefusedWork.
    const std::deque<Submission> held =
        m_replica.model().rules && !isOtherProject ? m_outbox.held() : std::deque<Submission>();
    m_background(
        [this, keep = m_keepApart, own = *m_own, held, reason, isOtherProject, allowed]() -> Continuation {
            Model whole = own;
            for (const Submission& waiting : held) {
                updateReworking(whole, waiting);
            }
            const MergeReport report{{},
                                     reason,
                                     keep(whole),
                                     isOtherProject ? std::make_shared<const Model>(own) : nullptr,
                                     allowed.has_value()};
            return [this, report, whole, allowed] {
                m_merges.append({{}, *m_own, report});
                m_keptApart = {whole, report.failure};
                goOnWith(allowed);
            };
        });
}

} // namespace diorama
