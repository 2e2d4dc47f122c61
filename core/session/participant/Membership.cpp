// What lockstep's turns and rosters mean for the Model: applying, welcoming, joining and merging.
#include "core/base/Text.h"
#include "core/edit/Merging.h"
#include "core/session/participant/Participant.h"
#include "core/session/wire/Input.h"

namespace diorama {

void Participant::send(PeerId to, const LockstepMessage& message) {
    m_line.send(to, message);
}

void Participant::deliver(PeerId author, const QByteArray& input) {
    const std::optional<Submission> own = author == m_self ? m_outbox.take(0) : std::nullopt;
    enqueue(Delivery{author, input, own ? std::optional(unsettled(*own)) : std::nullopt});
}

void Participant::finishTurn(RosterId roster, Turn turns) {
    enqueue([this, roster, turns] { m_lockstep.vouch(roster, {turns, model().digest()}); });
}

void Participant::enter(const Roster& roster, Lockstep::Entry entry) {
    m_isStatusStale = true;
    if (entry == Lockstep::Entry::StartedOver) {
        m_joining.reset();
        m_isWatched = false;
    } else if (entry == Lockstep::Entry::Joined) {
        m_joining.emplace(m_line, roster.members.front().peer, roster.id);
    }
    if (needsNoTurns()) {
        m_lockstep.dropInputs();
        for (Submission& submission : m_outbox.takeAll()) {
            m_replica.enqueue(std::move(submission));
        }
        return;
    }
    finishTurn(roster.id, 0);
    QList<PeerId> newcomers;
    for (const Member& member : roster.members) {
        if (member.origin != roster.previous) {
            newcomers.append(member.peer);
        }
    }
    if (roster.members.front().peer == m_self && !newcomers.isEmpty()) {
        enqueue([this, id = roster.id, newcomers] { m_doorkeeper.welcome(id, newcomers, model()); });
    }
}

void Participant::settleAlone() {
    m_isStatusStale = true;
    const bool isOffline = m_status.link == Link::Offline;
    m_isSeededBlindly &= isOffline;
    if (m_arrival) {
        return;
    }
    m_arrival = model().isBlank() ? Arrival::Empty : Arrival::Resumed;
    if (m_seed && model().isBlank()) {
        m_replica.replace(*std::exchange(m_seed, {}));
        m_arrival = Arrival::Seeded;
        m_isSeededBlindly = isOffline;
    }
    offerSeed();
}

void Participant::drift(PeerId leader) {
    m_hasDrifted = true;
    m_driftWatch.inquire(leader, model());
}

void Participant::findRoomFull() {
    noticeOnce(Notice::Topic::RoomFull,
               Text::tr("This room already has %1 members, which is as many as it can hold. You are editing "
                        "alone until someone leaves.")
                   .arg(maxMembers));
}

void Participant::enqueue(Task task) {
    m_joining ? m_joining->hold(std::move(task)) : m_replica.enqueue(std::move(task));
}

/// Returns whether the join has just ended, one way or the other.
bool Participant::followJoin() {
    if (!m_joining) {
        return false;
    }
    if (const Model* welcome = m_joining->model(); welcome && m_replica.isIdle()) {
        adopt(Model(*welcome));
    } else if (m_joining->hasFailed() ||
               (!m_spectator && !m_joining->hasArrived() && !m_lockstep.isPresent(m_joining->welcomer()))) {
        seek();
    }
    return !m_joining;
}

void Participant::adopt(const Model& welcome) {
    const Model mine = model();
    std::optional<Merge> merge = m_spectator ? std::nullopt : offerOwnWork(mine, welcome);
    if (m_spectator && !m_ownWork) {
        m_ownWork = mine;
    }
    m_isViewFalse = false;
    m_isRebased = true;
    m_arrival = m_arrival.value_or(Arrival::Joined);
    m_isStatusStale = true;
    m_driftWatch.forget();
    m_replica.replace(welcome);
    for (Task& task : m_joining->takeHeld()) {
        m_replica.enqueue(std::move(task));
    }
    m_joining.reset();
    if (merge) {
        runErrand(std::move(*merge), mine.scene);
    }
    offerSeed();
}

std::optional<Merge> Participant::offerOwnWork(const Model& mine, const Model& room) {
    const bool isOnlySeed = std::exchange(m_isSeededBlindly, false) && mine.history.size() == 0;
    std::optional<Merge> merge = isOnlySeed && !room.scene.isEmpty() ? std::nullopt : offerMerge(mine, room);
    if (std::exchange(m_hasDrifted, false) && merge) {
        // A node that a drifted Model lacks was not deleted by anyone.
        merge->held = {{Key{1}, environmentKey}};
    }
    return merge;
}

void Participant::offerSeed() {
    const std::optional<Model> seed = std::exchange(m_seed, {});
    if (seed && !m_errand && model().scene.isEmpty()) {
        runErrand(Open{seed->scene, {}, true}, {});
    }
}

void Participant::runErrand(Edit edit, const Scene& before) {
    m_errand = {{understudyOf(m_self), ++m_errandsRun}, before};
    dispatch({m_errand->id, m_me, std::move(edit)});
}

void Participant::refuse(const Submission& submission, const QString& reason) {
    Outcome outcome = unsettled(submission);
    outcome.effect = Outcome::Effect::Refused;
    outcome.refusal = reason;
    m_outcomes.append(outcome);
}

Outcome Participant::unsettled(const Submission& submission) {
    return {
        .id = submission.id, .author = submission.author, .editName = submission.edit.name(), .isMine = true};
}

} // namespace diorama
