// From the channel and the owner inwards, and from the Model back out to the owner.
#include "core/session/participant/Participant.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/session/participant/Card.h"
#include "core/session/participant/Cost.h"
#include "core/session/wire/Input.h"

namespace diorama {

Q_LOGGING_CATEGORY(sessionLog, "diorama.session", QtWarningMsg)

Participant::Participant(Start start, std::unique_ptr<Channel> channel, Owner& owner)
    : m_self(start.peer), m_me(start.me), m_isOverLink(start.isOverLink), m_owner(owner),
      m_channel(std::move(channel)),
      m_wire(m_self), m_line{[this](PeerId to, const Message& message) {
                                 m_channel->send(m_wire.encode(to, message));
                             },
                             [this](quint64 token) { return m_channel->sideChannel(token); },
                             [this] { return m_owner.now(); },
                             [this](Job job) {
                                 m_owner.runInBackground([this, job = std::move(job)]() -> Sequel {
                                     return [this, sequel = job()] {
                                         sequel();
                                         proceed();
                                     };
                                 });
                             },
                             [this] { return m_wire.stamp(); }},
      m_lockstep(m_self, cardOf(m_me), *this),
      m_replica(std::move(start.model), m_line.background, std::bind_front(&Participant::record, this)),
      m_outbox(m_line.background), m_doorkeeper(m_line), m_driftWatch(m_line), m_wantsToWatch(start.watches),
      m_seed(std::move(start.seed)) {
    m_status.link = m_isOverLink ? Link::Connecting : Link::Local;
    if (m_wantsToWatch) {
        startWatching();
    }
    listen();
    m_channel->open();
}

Participant::~Participant() {
    m_channel->disconnect();
}

void Participant::submit(const QList<Submission>& submissions) {
    for (const Submission& submission : submissions) {
        accept(submission);
    }
    proceed();
}

void Participant::tick() {
    m_doorkeeper.tidy([this](PeerId peer) { return m_lockstep.isPresent(peer); });
    welcomeWatchers();
    m_isStatusStale = true;
    proceed();
}

void Participant::cancelTransfer() {
    // What is being sent then is the errand, which the Edits behind it rely on.
    if (m_errand) {
        return;
    }
    const std::optional<qsizetype> index = m_lockstep.withdrawPartlySent();
    if (const std::optional<Submission> withdrawn = index ? m_outbox.take(*index) : std::nullopt) {
        refuse(*withdrawn, Text::tr("it was cancelled"));
    }
    tick();
}

void Participant::leave() {
    m_isLeaving = true;
    prepareBye();
    proceed();
}

void Participant::listen() {
    Channel* channel = m_channel.get();
    QObject::connect(channel, &Channel::received, [this](const QByteArray& bytes) { receive(bytes); });
    QObject::connect(channel, &Channel::up,
                     [this] { changeLink(m_isOverLink ? Link::Connected : Link::Local, {}); });
    QObject::connect(channel, &Channel::down,
                     [this](const QString& reason) { changeLink(Link::Offline, reason); });
    QObject::connect(channel, &Channel::gone, [this](PeerId peer) {
        m_owner.lose(peer);
        if (!m_spectator) {
            m_lockstep.lose(peer, m_owner.now());
        }
        proceed();
    });
    QObject::connect(channel, &Channel::secretMismatch, [this](const QString& reason) {
        if (!reason.isEmpty()) {
            noticeOnce(Notice::Topic::Secret, reason);
        }
    });
}

void Participant::receive(const QByteArray& bytes) {
    if (m_hasSaidBye) {
        return;
    }
    const Result<Envelope> envelope = m_wire.decode(bytes);
    if (!envelope) {
        ignore(envelope.error());
        return;
    }
    const PeerId from = envelope->from;
    if (from == m_self || (envelope->to != everyone && envelope->to != m_self)) {
        return;
    }
    std::visit(Overloaded{
                   [&](const LockstepMessage& message) {
                       m_spectator ? m_spectator->receive(from, message, m_owner.now())
                                   : m_lockstep.receive(from, message, m_owner.now());
                   },
                   [&](const Welcome& welcome) { hear(from, welcome); },
                   [&](const Watch& watch) { hear(from, watch); },
                   [&](AskTrail) {
                       if (m_lockstep.roster().find(from)) {
                           enqueue([this, from] { m_line.send(from, m_driftWatch.trail()); });
                       }
                   },
                   [&](const Trail& trail) { m_driftWatch.hear(from, trail); },
                   [&](const Aside& aside) {
                       if (!m_owner.hearAside(from, aside)) {
                           ignore(QString::fromUtf8(aside.topic));
                       }
                   },
               },
               envelope->message);
    proceed();
}

void Participant::ignore(const QString& reason) {
    ++m_status.ignoredMessages;
    qCInfo(sessionLog) << "Ignored a message:" << reason;
    noticeOnce(Notice::Topic::OtherVersion,
               Text::tr("Someone in this room is sending messages that this version of Diorama cannot read. "
                        "They probably use another version, and will not see your work, nor you theirs."));
}

void Participant::changeLink(Link link, const QString& problem) {
    const bool wasOffline = std::exchange(m_status.link, link) == Link::Offline;
    m_status.linkProblem = problem;
    m_isStatusStale = true;
    if (!m_hasSaidBye && (link != Link::Offline || !wasOffline)) {
        seek();
    }
    proceed();
}

void Participant::seek() {
    m_spectator ? m_spectator->restart() : m_lockstep.startOver(m_owner.now());
    if (m_status.link == Link::Offline || m_channel->isAlone()) {
        m_spectator ? findNobody() : m_lockstep.stopSeeking();
    }
}

void Participant::proceed() {
    // Each half can give the other more to do: a turn brings Edits, and a welcome or being ready brings
    // inputs.
    do {
        while (std::optional<QByteArray> input = m_outbox.handOn()) {
            m_lockstep.submit(std::move(*input));
        }
        if (!m_hasSaidBye) {
            m_spectator ? m_spectator->advance(m_owner.now()) : m_lockstep.advance(m_owner.now());
        }
        m_replica.run();
    } while (publish() || followJoin() || sayByeIfFree() || changeRole());

    if (const std::optional<DriftReport> report = m_driftWatch.takeReport()) {
        m_owner.reportDrift(*report);
    }
    if (m_hasSaidBye && m_isLeaving && m_replica.isIdle() && !std::exchange(m_hasLeft, true)) {
        m_owner.finishLeaving();
    } else if (m_isStatusStale && !m_hasSaidBye) {
        showStatus();
    }
}

void Participant::accept(Submission submission) {
    if (m_isReady && m_wantsToWatch) {
        refuse(submission, Text::tr("you are only watching"));
    } else if (m_isReady && !m_spectator && m_early.isEmpty()) {
        dispatch(std::move(submission));
    } else {
        m_early.append(std::move(submission));
    }
}

void Participant::dispatch(Submission submission) {
    if (m_joining || needsNoTurns()) {
        m_replica.enqueue(std::move(submission));
    } else {
        const bool isSmall = isQuick(submission.edit, model());
        m_outbox.push(std::move(submission), isSmall);
    }
}

void Participant::record(Outcome outcome, const QByteArray& input) {
    m_driftWatch.mark(outcome, input, model().digest());
    outcome.isMine = outcome.id.peer == m_self || outcome.id.peer == understudyOf(m_self);
    if (m_errand && m_errand->id == outcome.id) {
        if (outcome.editName == Merge::name) {
            m_unreportedMerge = {outcome, m_errand->before};
        } else if (outcome.effect == Outcome::Effect::NewStep) {
            m_arrival = Arrival::Seeded;
        }
        m_errand.reset();
    }
    m_outcomes.append(std::move(outcome));
}

/// Returns whether Edits that had to wait may have been let in.
bool Participant::publish() {
    if (!m_arrival || m_errand || (m_outcomes.isEmpty() && !m_isRebased)) {
        return false;
    }
    ModelUpdate update{model(), {}, std::exchange(m_outcomes, {}), !m_isRebased};
    const Scene shown = std::exchange(m_shown, model().scene);
    if (std::exchange(m_isRebased, false)) {
        update.patch = difference(shown, model().scene);
    } else {
        for (const Outcome& outcome : std::as_const(update.outcomes)) {
            update.patch.append(outcome.patch);
        }
    }
    const bool becomesReady = !std::exchange(m_isReady, true);
    if (becomesReady) {
        update.outcomes.clear();
    }
    m_owner.publish(std::move(update));
    if (becomesReady) {
        showStatus();
        m_owner.becomeReady(*m_arrival);
    }
    if (const auto merge = std::exchange(m_unreportedMerge, {})) {
        m_owner.reportMerge(merge->first, merge->second);
    }
    const bool hasEarly = !m_early.isEmpty();
    for (Submission& submission : std::exchange(m_early, {})) {
        accept(std::move(submission));
    }
    return hasEarly || becomesReady;
}

void Participant::noticeOnce(Notice::Topic topic, const QString& text) {
    if (!m_noticed.contains(topic)) {
        m_noticed.append(topic);
        m_owner.notice({topic, text, {}});
    }
}

void Participant::showStatus() {
    m_isStatusStale = false;
    const Roster& roster = m_spectator ? m_spectator->roster() : m_lockstep.roster();
    const bool isSeeking = m_spectator
                               ? !m_spectator->isFollowing() && !(m_isReady && roster.members.isEmpty())
                               : m_lockstep.isSeeking();
    m_status.isWatching = isWatching();
    m_status.isJoining = isSeeking || m_joining || m_errand;
    m_status.isCheckedEqual =
        !m_status.isJoining && (m_spectator ? m_spectator->isCheckedEqual() : m_lockstep.isCheckedEqual());
    m_status.members.clear();
    for (const Member& member : roster.members) {
        // A watcher hears of members before it hears who they are.
        if (!member.card.isEmpty()) {
            const std::optional<Time> trip = m_lockstep.roundTripTo(member.peer);
            m_status.members.append({member.peer, personOn(member.card), member.peer == m_self,
                                     m_lockstep.isAwaited(member.peer),
                                     trip ? std::optional(int(trip->count())) : std::nullopt});
        }
    }
    m_status.transfer = m_joining ? m_joining->transfer() : std::nullopt;
    if (const std::optional<SendingProgress> sending = m_lockstep.sendingProgress()) {
        m_status.transfer = {Transfer::Direction::Sending, sending->sent, sending->total};
    }
    m_owner.showStatus(m_status);
}

void Participant::prepareBye() {
    m_byeBy = m_byeBy.value_or(m_owner.now() + leavingPatience);
    if (!m_lockstep.isConfirmed()) {
        m_lockstep.poll();
    }
}

bool Participant::sayByeIfFree() {
    if (!m_byeBy || m_hasSaidBye) {
        return false;
    }
    if (m_spectator) {
        m_byeBy.reset();
        m_hasSaidBye = m_isLeaving;
        return m_hasSaidBye;
    }
    const bool isConfirmed =
        !m_lockstep.isSeeking() && !m_joining && m_outbox.isEmpty() && m_lockstep.isConfirmed();
    m_hasSaidBye = isConfirmed || !m_isReady || m_owner.now() >= *m_byeBy;
    if (m_hasSaidBye) {
        m_lockstep.startOver(m_owner.now());
    }
    return m_hasSaidBye;
}

} // namespace diorama
