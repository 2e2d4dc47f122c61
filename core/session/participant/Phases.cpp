// What a Participant does in each phase, and what takes it to the next.
#include "core/edit/merge/MakeOffer.h"
#include "core/session/participant/Participant.h"

namespace diorama {

void Participant::proceed() {
    do {
        releaseEdits();
        if (isMember() && (m_leavingSince || m_wantsToWatch)) {
            m_membership.hastenConfirmation();
        }
        if (isInRoom()) {
            m_membership.advance();
        }
        m_replica.run();
        reviewRefusedWork();
    } while (publish() || releaseEdits() || changePhase() || followJoin());

    if (const std::optional<DriftReport> report = m_membership.driftWatch().takeReport()) {
        m_owner.reportDrift(*report);
    }
    if (m_isStatusStale && isInRoom()) {
        showStatus();
    }
}

void Participant::reviewRefusedWork() {
    if (const std::optional<OwnWork::KeptApart> kept = m_ownWork.takeKeptApart()) {
        m_refusedWork.noteKeptApart(*kept);
    }
    if (m_phase != Phase::Editing && m_phase != Phase::Withdrawing) {
        return;
    }
    m_refusedWork.review(model());
    if (m_outbox.isEmpty()) {
        m_refusedWork.settle(model(), m_publisher.outcomes(), m_me, m_outbox.publicKey());
    }
}

bool Participant::releaseEdits() {
    const Outbox::Route route = m_membership.route();
    if (m_phase == Phase::Merging) {
        const bool hasAdvanced = m_ownWork.advance(route, m_owner.wallTime());
        m_hasUnsharedEdits |= hasAdvanced && !m_outbox.isEmpty();
        return hasAdvanced;
    }
    // The owner gets the merged Model before any Edit that was held for it.
    const bool mayEdit =
        (m_phase == Phase::Editing && m_publisher.hasPublished()) || m_phase == Phase::Withdrawing;
    const bool hasReleased = mayEdit && m_outbox.releaseHeld(route);
    m_hasUnsharedEdits |= hasReleased;
    return hasReleased;
}

bool Participant::publish() {
    const bool isWhole = m_phase == Phase::Editing || m_phase == Phase::Withdrawing || isWatching();
    if (!isWhole || !m_sceneOrigin || !m_publisher.hasNews() || !m_refusedWork.isSafe()) {
        return false;
    }
    const bool becomesReady = !m_publisher.hasPublished();
    ModelUpdate update = m_publisher.takeUpdate(model(), m_self);
    if (!isWatching()) {
        m_refusedWork.noteJournaled(update.model, update.outcomes);
    }
    m_owner.publish(std::move(update));
    if (becomesReady) {
        showStatus();
        m_owner.becomeReady(m_ownWork.hasSeeded() ? SceneOrigin::Seeded : *m_sceneOrigin);
    }
    while (const std::optional<OwnMerge> merge = m_ownWork.takeMerge()) {
        m_owner.reportMerge(*merge);
    }
    while (const std::optional<OwnMerge> refused = m_refusedWork.takeReport()) {
        m_owner.reportMerge(*refused);
    }
    return becomesReady;
}

bool Participant::followJoin() {
    const SnapshotReceiver* joining = m_membership.joining();
    if (joining && joining->model() && m_replica.isIdle()) {
        m_ownWork.setAside();
        m_membership.adoptWelcome();
        m_isViewFalse = false;
        m_publisher.noteLeap();
        m_refusedWork.noteLeap();
        m_sceneOrigin = m_sceneOrigin.value_or(SceneOrigin::Joined);
        enter(isWatching() ? Phase::Watching : Phase::Merging);
        return true;
    }
    if (m_membership.hasLostWelcome()) {
        seek();
        return true;
    }
    return false;
}

bool Participant::changePhase() {
    const Phase before = m_phase;
    if (m_hasUnsharedEdits && m_phase == Phase::Editing && m_outbox.isEmpty() && m_membership.isShared()) {
        m_hasUnsharedEdits = false;
    }
    if (m_phase == Phase::Merging && m_ownWork.isDone()) {
        m_hasUnsharedEdits |= !m_membership.isSettled();
        enter(Phase::Editing);
    } else if (isMember() && isFreeToWithdraw()) {
        m_membership.sayGoodbye();
        // Short of Editing the Model is not whole, and the journal already has all that there is to keep.
        const Phase next = m_leavingSince ? Phase::Left : Phase::Watching;
        enter(m_phase == Phase::Editing ? Phase::Withdrawing : next);
    } else if (m_phase == Phase::Withdrawing && hasAppliedAll()) {
        enter(m_leavingSince ? Phase::Left : Phase::Watching);
    } else if (isWatching() && !m_wantsToWatch && m_replica.isIdle() &&
               (!m_leavingSince || !m_outbox.isEmpty())) {
        stopWatching();
    } else if (isWatching() && m_leavingSince && m_replica.isIdle()) {
        enter(Phase::Left);
    }
    return m_phase != before;
}

bool Participant::isFreeToWithdraw() const {
    if ((!m_leavingSince && !m_wantsToWatch) || m_refusedWork.isStoring()) {
        return false;
    }
    const bool isJoining = m_phase != Phase::Editing || !m_membership.isSettled();
    const bool mayYetShare =
        (m_hasUnsharedEdits || !m_outbox.isEmpty()) && (isJoining || m_membership.hasCompany());
    const bool owesNothing = m_phase == Phase::Seeking ? m_outbox.isEmpty()
                                                       : m_outbox.isEmpty() && !isJoining && !mayYetShare &&
                                                             m_membership.isConfirmed();
    if (!m_leavingSince) {
        return owesNothing;
    }
    const Time timeout = mayYetShare ? sharingTimeout : leavingTimeout + 3 * m_membership.longestRoundTrip();
    return owesNothing || !m_publisher.hasPublished() || m_owner.now() >= *m_leavingSince + timeout;
}

void Participant::enter(Phase phase) {
    const Phase before = std::exchange(m_phase, phase);
    m_isStatusStale = true;
    if (phase == Phase::Editing && m_leavingSince && before == Phase::Merging) {
        // The time that the join took does not count against its confirmation.
        m_leavingSince = std::min(*m_leavingSince + sharingTimeout, m_owner.now());
    }
    if (phase == Phase::Watching && before != Phase::Watching) {
        m_ownWork.dropSeed();
        seek();
    }
    if (phase == Phase::Left) {
        m_owner.finishLeaving();
    }
}

void Participant::seek() {
    if (isInRoom() && m_hasTriedLink) {
        m_membership.seek(isWatching(), m_status.link == Link::Offline || m_channel->isAlone());
    }
}

void Participant::findNobody() {
    m_isStatusStale = true;
    m_sceneOrigin = m_sceneOrigin.value_or(model().isBlank() ? SceneOrigin::Empty : SceneOrigin::Resumed);
    if (!isWatching()) {
        m_ownWork.settleAlone(m_status.link == Link::Offline);
        if (m_ownWork.claim(m_status.link == Link::Offline)) {
            m_publisher.noteLeap();
        }
    }
    if (m_phase == Phase::Seeking) {
        enter(Phase::Merging);
    }
}

/// What it has watched stays on show, and is what it goes on from if nobody is there any more. To a room it
/// offers only its own Model, so a view that is false in a way not yet noticed does no harm.
void Participant::stopWatching() {
    const Model* own = m_ownWork.modelSetAside();
    if (std::exchange(m_isViewFalse, false) && own) {
        m_replica.replace(*own);
    }
    // The next Edits are worked out from the view, so after a crash they can be replayed only on that.
    Model kept = model();
    if (own && (own->isProvisional || areRelated(*own, kept))) {
        kept = mergeModels(kept, *own, m_me, m_ownWork.nextId(), m_owner.wallTime()).value_or(*own);
    } else if (own) {
        kept = *own;
    }
    m_owner.keepOwnWork(kept);
    if (m_publisher.hasPublished()) {
        m_refusedWork.noteJournaled(kept, {});
    }
    m_publisher.noteLeap();
    enter(Phase::Seeking);
    seek();
}

} // namespace diorama
