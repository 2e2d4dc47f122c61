#include "core/session/participant/Membership.h"

#include "core/session/participant/MemberInfo.h"

namespace diorama {

Membership::Membership(PeerId self, const QByteArray& memberInfo, bool watches, const SessionContext& context,
                       Replica& replica, Outbox& outbox, Listeners listeners)
    : m_self(self), m_context(context), m_replica(replica), m_outbox(outbox),
      m_listeners(std::move(listeners)), m_snapshotSender(context), m_driftWatch(context),
      m_lockstep(self, memberInfo, watches, *this) {}

void Membership::seek(bool watches, bool isAlone) {
    m_lockstep.startOver(watches, m_context.clock());
    if (isAlone) {
        m_lockstep.stopSeeking();
    }
}

void Membership::hear(PeerId from, const Welcome& welcome) {
    if (m_snapshotReceiver) {
        m_snapshotReceiver->hear(from, welcome);
    }
}

void Membership::hear(PeerId from, AskDigestLog /*question*/) {
    if (m_lockstep.roster().find(from)) {
        enqueue([this, from] { m_context.send(from, m_driftWatch.trail()); });
    }
}

void Membership::tick() {
    m_snapshotSender.tidy([this](PeerId peer) { return m_lockstep.isPresent(peer); });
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

void Membership::describe(SessionStatus& status) {
    if (m_context.clock() >= m_membersStaleAt || m_lockstep.awaited() != m_awaited) {
        listMembers();
    }
    status.members = m_members;
    status.leader = m_lockstep.roster().leader;
    status.isJoining = !isSettled();
    status.isCheckedEqual = m_lockstep.isCheckedEqual();
    status.transfer = m_snapshotReceiver ? m_snapshotReceiver->transfer() : std::nullopt;
    if (const std::optional<SendingProgress> sending = m_lockstep.sendingProgress()) {
        status.transfer = {Transfer::Direction::Sending, sending->sent, sending->total};
    }
}

void Membership::listMembers() {
    m_membersStaleAt = m_context.clock() + reportIntervalFor(m_lockstep.roster().members.size());
    m_awaited = m_lockstep.awaited();
    m_members.clear();
    for (const Member& member : m_lockstep.roster().members) {
        const std::optional<Time> trip = m_lockstep.roundTripTo(member.peer);
        if (!m_lockstep.isGone(member.peer)) {
            m_members.append({member.peer, personOf(member.info), member.peer == m_self,
                              member.peer == m_awaited,
                              trip ? std::optional(int(trip->count())) : std::nullopt, cardIn(member.info)});
        }
    }
}

void Membership::deliver(PeerId author, const QByteArray& input) {
    const QList<Outcome> own = author == m_self ? m_outbox.takeDelivered() : QList<Outcome>();
    const SignedInput signedOwn =
        !own.isEmpty() && isSignedInput(input) ? trustedSignedInput(input) : SignedInput();
    if (own.isEmpty() || signedOwn.parts.size() != own.size()) {
        enqueue(Delivery{author, input, own.isEmpty() ? std::nullopt : std::optional(own.first())});
        return;
    }
    for (qsizetype index = 0; index < own.size(); ++index) {
        enqueue(Delivery{author, signedOwn.parts[index], own[index], signedOwn.endorsement});
    }
}

void Membership::finishTurn(Lockstep::RunId run, Turn turns) {
    enqueue([this, run, turns] { m_lockstep.reportDigest(run, {turns, m_replica.model().digest()}); });
}

void Membership::changeRoster() {
    m_membersStaleAt = {};
    m_listeners.changedRoster();
    if (needsNoTurns()) {
        m_lockstep.dropInputs();
        m_outbox.redirect();
    }
}

void Membership::startOver() {
    m_snapshotReceiver.reset();
    changeRoster();
}

void Membership::join(PeerId welcomer, TermId term, Turn turns) {
    m_snapshotReceiver.emplace(m_context, welcomer, term, turns);
    changeRoster();
}

void Membership::welcome(const QList<Lockstep::Newcomer>& newcomers, TermId term, Turn turns) {
    m_snapshotSender.reserve();
    m_replica.enqueue([this, newcomers, welcome = Welcome{term, turns}] {
        m_snapshotSender.welcome(welcome, newcomers, m_replica.model());
    });
}

void Membership::drift(PeerId leader) {
    m_listeners.drifted();
    if (m_lockstep.roster().find(m_self)) {
        m_driftWatch.inquire(leader, m_replica.model());
    }
}

void Membership::enqueue(Task task) {
    m_snapshotReceiver ? m_snapshotReceiver->hold(std::move(task)) : m_replica.enqueue(std::move(task));
}

} // namespace diorama
