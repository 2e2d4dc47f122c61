#include "core/session/participant/Membership.h"

#include "core/session/participant/MemberInfo.h"

namespace diorama {

Membership::Membership(PeerId self, const Person& me, const SessionContext& context, Replica& replica,
                       Outbox& outbox, Listeners listeners)
    : m_self(self), m_context(context), m_replica(replica), m_outbox(outbox),
      m_listeners(std::move(listeners)), m_snapshotSender(context), m_driftWatch(context),
      m_lockstep(self, memberInfoOf(me), *this) {}

void Membership::seek(bool isAlone) {
    m_lockstep.startOver(m_context.clock());
    if (isAlone) {
        m_lockstep.stopSeeking();
    }
}

void Membership::hear(PeerId from, const Welcome& welcome) {
    if (m_snapshotReceiver && from == m_snapshotReceiver->welcomer() && welcome.turns == 0 &&
        welcome.roster == m_snapshotReceiver->roster()) {
        m_snapshotReceiver->hear(welcome);
    }
}

void Membership::hear(PeerId from, const Watch& watch) {
    if (m_lockstep.isSeeking() || watch.roster != m_lockstep.roster().id) {
        return;
    }
    if (!std::exchange(m_isWatched, true) && m_lockstep.roster().members.size() == 1) {
        finishTurn(watch.roster, m_lockstep.applied());
    }
    if (watch.needsWelcome && m_lockstep.leader() == m_self) {
        m_snapshotSender.noteWatcher(from);
    }
}

void Membership::hear(PeerId from, AskDigestLog /*question*/) {
    if (m_lockstep.roster().find(from)) {
        enqueue([this, from] { m_context.send(from, m_driftWatch.trail()); });
    }
}

void Membership::tick() {
    m_snapshotSender.tidy([this](PeerId peer) { return m_lockstep.isPresent(peer); });
    welcomeWatchers();
}

void Membership::advance() {
    while (std::optional<QByteArray> input = m_outbox.nextInput()) {
        m_lockstep.submit(std::move(*input));
    }
    m_lockstep.advance(m_context.clock());
}

Outbox::Route Membership::route() const {
    return m_snapshotReceiver || needsNoTurns() ? Outbox::Route::Direct : Outbox::Route::Turns;
}

bool Membership::hasLostWelcome() const {
    return m_snapshotReceiver &&
           (m_snapshotReceiver->hasFailed() ||
            (!m_snapshotReceiver->hasArrived() && !m_lockstep.isPresent(m_snapshotReceiver->welcomer())));
}

void Membership::adoptWelcome() {
    m_driftWatch.forget();
    m_snapshotReceiver->handTo(m_replica);
    m_snapshotReceiver.reset();
}

void Membership::hastenConfirmation() {
    if (!m_lockstep.isConfirmed()) {
        m_lockstep.poll();
    }
}

Time Membership::longestRoundTrip() const {
    Time longest{};
    for (const Member& member : m_lockstep.roster().members) {
        longest = std::max(longest, m_lockstep.roundTripTo(member.peer).value_or(Time()));
    }
    return longest;
}

std::optional<Submission> Membership::withdrawPartlySent() {
    const std::optional<qsizetype> index = m_lockstep.withdrawPartlySent();
    return index ? m_outbox.withdraw(*index) : std::nullopt;
}

void Membership::describe(SessionStatus& status) const {
    status.isJoining = !isSettled();
    status.isCheckedEqual = m_lockstep.isCheckedEqual();
    status.members.clear();
    for (const Member& member : m_lockstep.roster().members) {
        const std::optional<Time> trip = m_lockstep.roundTripTo(member.peer);
        status.members.append({member.peer, personOf(member.info), member.peer == m_self,
                               m_lockstep.isAwaited(member.peer),
                               trip ? std::optional(int(trip->count())) : std::nullopt});
    }
    status.transfer = m_snapshotReceiver ? m_snapshotReceiver->transfer() : std::nullopt;
    if (const std::optional<SendingProgress> sending = m_lockstep.sendingProgress()) {
        status.transfer = {Transfer::Direction::Sending, sending->sent, sending->total};
    }
}

void Membership::deliver(PeerId author, const QByteArray& input) {
    const std::optional<Submission> own = author == m_self ? m_outbox.takeDelivered() : std::nullopt;
    enqueue(Delivery{author, input, own ? std::optional(outcomeOf(*own)) : std::nullopt});
}

void Membership::finishTurn(RosterId roster, Turn turns) {
    enqueue([this, roster, turns] { m_lockstep.reportDigest(roster, {turns, m_replica.model().digest()}); });
}

void Membership::enter(const Roster& roster, Lockstep::Entry entry) {
    m_listeners.changedRoster();
    if (entry == Lockstep::Entry::StartedOver) {
        m_snapshotReceiver.reset();
        m_isWatched = false;
    } else if (entry == Lockstep::Entry::Joined) {
        m_snapshotReceiver.emplace(m_context, roster.members.front().peer, roster.id);
    }
    if (needsNoTurns()) {
        m_lockstep.dropInputs();
        m_outbox.redirect();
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
        enqueue([this, id = roster.id, newcomers] {
            m_snapshotSender.welcome(id, newcomers, m_replica.model());
        });
    }
}

void Membership::drift(PeerId leader) {
    m_listeners.drifted();
    m_driftWatch.inquire(leader, m_replica.model());
}

void Membership::enqueue(Task task) {
    m_snapshotReceiver ? m_snapshotReceiver->hold(std::move(task)) : m_replica.enqueue(std::move(task));
}

/// All who have asked since the last time share one snapshot.
void Membership::welcomeWatchers() {
    const QList<PeerId> watchers = m_snapshotReceiver ? QList<PeerId>() : m_snapshotSender.takeWatchers();
    if (watchers.isEmpty() || !m_isWatched) {
        return;
    }
    // For the members' names, which heartbeats do not carry.
    for (PeerId watcher : watchers) {
        m_context.send(watcher, m_lockstep.roster());
    }
    enqueue([this, watchers, welcome = Welcome{m_lockstep.roster().id, m_lockstep.applied()}] {
        m_snapshotSender.welcomeWatchers(welcome, watchers, m_replica.model());
    });
}

} // namespace diorama
