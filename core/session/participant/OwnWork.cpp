#include "core/session/participant/OwnWork.h"

#include "core/base/Text.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/session/wire/Input.h"

namespace diorama {

QString otherProjectReason() {
    return Text::tr("the room holds another project, which has nothing in common with this one");
}

OwnWork::OwnWork(PeerId self, Person me, std::optional<Model> seed, Replica& replica, Outbox& outbox,
                 Background background, KeepApart keepApart)
    : m_author(mergeAuthorId(self)), m_me(std::move(me)), m_replica(replica), m_outbox(outbox),
      m_background(std::move(background)), m_keepApart(std::move(keepApart)), m_seed(std::move(seed)) {}

void OwnWork::setAside() {
    if (m_stage == Stage::Preparing || m_stage == Stage::Prepared) {
        m_stage = Stage::Idle;
    }
    if (m_own) {
        return;
    }
    m_own = m_replica.model();
    // A file that was only shown while the room was out of reach is a seed again, and yields to any scene.
    if (std::exchange(m_isSeededBlindly, false) && m_own->history.size() == 0) {
        m_seed = std::exchange(m_own, Model());
    }
}

void OwnWork::settleAlone(bool isBlind) {
    m_isSeededBlindly &= isBlind;
    if (m_seed && m_replica.model().isBlank() && !m_own && m_stage == Stage::Idle) {
        m_seed->isProvisional = m_seed->isBlank();
        m_replica.replace(*std::exchange(m_seed, {}));
        m_hasSeeded = true;
        m_isSeededBlindly = isBlind;
    }
}

bool OwnWork::advance(Outbox::Route route) {
    if (m_stage == Stage::Prepared) {
        m_stage = Stage::Offered;
        m_outbox.release({nextId(), m_me, std::exchange(m_offer, {})}, route);
        return true;
    }
    if (m_stage != Stage::Idle || isDone()) {
        return false;
    }
    if (m_own && isCoveredBy(*m_own, m_replica.model())) {
        dropOwn();
    } else if (m_own) {
        prepareOffer();
    } else if (const Model seed = *std::exchange(m_seed, {}); maySeed(seed.scene, m_replica.model())) {
        m_stage = Stage::Seeding;
        m_outbox.release({nextId(), m_me, Open{seed.scene, {}, true}}, route);
    }
    return true;
}

bool OwnWork::hear(const Outcome& outcome) {
    const bool isAwaited = m_stage == Stage::Offered || m_stage == Stage::Seeding;
    if (!isAwaited || outcome.id != EditId{m_author, m_lastNumber}) {
        return false;
    }
    if (std::exchange(m_stage, Stage::Idle) == Stage::Seeding) {
        m_hasSeeded |= outcome.effect == Outcome::Effect::NewStep;
        return false;
    }
    const Model& room = m_replica.model();
    if (outcome.effect == Outcome::Effect::Refused) {
        keepApart(outcome.refusal, false);
    } else if (isCoveredBy(*m_own, room)) {
        m_merge = {outcome.id, *m_own, {outcome.conflicts}};
        dropOwn();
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
}

void OwnWork::prepareOffer() {
    m_stage = Stage::Preparing;
    m_offeredTo = {m_replica.model().digest(), m_replica.model().seen};
    m_background([this, offers = ++m_offers, own = *m_own, room = m_replica.model(),
                  hasDrifted = m_hasDrifted, isProject = m_isProject]() -> Continuation {
        const Model trusted = hasDrifted ? withUnseenStepsOf(own, room) : own;
        const bool belongs = (trusted.isProvisional && !isProject) || areRelated(trusted, room);
        return [this, offers, belongs, offer = belongs ? offerMerge(trusted, room) : std::nullopt] {
            if (offers != m_offers || m_stage != Stage::Preparing) {
                return;
            }
            if (!belongs) {
                keepApart(otherProjectReason(), true);
            } else if (offer) {
                m_stage = Stage::Prepared;
                m_offer = *offer;
            } else {
                m_stage = Stage::Idle;
                dropOwn();
            }
        };
    });
}

/// The journal keeps this instance's own Model until this is done, so there is no moment at which it is
/// nowhere.
void OwnWork::keepApart(const QString& reason, bool isOtherProject) {
    m_stage = Stage::KeepingApart;
    m_background([this, keep = m_keepApart, own = *m_own, reason, isOtherProject]() -> Continuation {
        const MergeReport report{
            {}, reason, keep(own), isOtherProject ? std::make_shared<const Model>(own) : nullptr};
        return [this, report] {
            m_stage = Stage::Idle;
            m_merge = {{}, *m_own, report};
            dropOwn();
        };
    });
}

} // namespace diorama
