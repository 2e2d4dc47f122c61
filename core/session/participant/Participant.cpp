// From the channel and the owner inwards, and from the Model back out to the owner. See Phases.cpp for the
// rest.
#include "core/session/participant/Participant.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/edit/rules/RoomRules.h"
#include "core/session/participant/MemberInfo.h"
#include "core/session/wire/Input.h"

namespace diorama {

Q_LOGGING_CATEGORY(sessionLog, "diorama.session", QtWarningMsg)

Participant::Participant(Start start, std::unique_ptr<Channel> channel, Owner& owner)
    : m_self(start.peer), m_me(start.me), m_isOverLink(start.isOverLink), m_owner(owner),
      m_channel(std::move(channel)),
      m_wire(m_self), m_context{[this](PeerId to, const Message& message) {
                                    const QByteArray bytes = m_wire.encode(to, message);
                                    to == everyone ? m_channel->send(bytes) : m_channel->sendTo(to, bytes);
                                },
                                [this](quint64 token) { return m_channel->sideChannel(token); },
                                [this] { return m_owner.now(); },
                                [this](Job job) {
                                    m_owner.runInBackground([this, job = std::move(job)]() -> Continuation {
                                        return [this, continuation = job()] {
                                            continuation();
                                            proceed();
                                        };
                                    });
                                },
                                [this] { return m_wire.lamportTime(); }},
      m_replica(std::move(start.model), m_context.background, std::bind_front(&Participant::record, this)),
      m_outbox(m_self, start.keys, m_replica, m_context.background),
      m_refusedWork(m_context.background, start.keepApart),
      m_ownWork(m_self, m_me, std::move(start.seed), m_replica, m_outbox, m_context.background,
                std::move(start.keepApart)),
      m_membership(
          m_self, memberInfoOf(m_me, cardFor(m_self, start.keys)), start.watches, m_context, m_replica,
          m_outbox,
          {.link = [this] { return m_channel->roundTrip(); },
           .changedRoster = [this] { m_isStatusStale = true; },
           .foundNobody = [this] { findNobody(); },
           .foundRoomFull =
               [this] {
                   noticeOnce(Notice::Topic::RoomFull,
                              Text::tr("This room already has %1 people editing, which is as many as it can "
                                       "hold. You are editing alone until someone leaves.")
                                  .arg(maxMembers));
               },
           .drifted = [this] { isWatching() ? void(m_isViewFalse = true) : m_ownWork.noteDrift(); }}),
      m_wantsToWatch(start.watches) {
    m_status.link = m_isOverLink ? Link::Connecting : Link::Local;
    if (start.owns && model().isBlank()) {
        m_ownWork.intendToOwn();
    }
    if (m_wantsToWatch) {
        enter(Phase::Watching);
    }
    listen();
    m_channel->open();
}

Participant::~Participant() {
    m_channel->disconnect();
}

void Participant::submit(const QList<Submission>& submissions) {
    for (const Submission& submission : submissions) {
        if (refusesEdits()) {
            m_publisher.note(refusalOf(submission, Text::tr("you are only watching")));
            continue;
        }
        m_outbox.hold(submission);
        if (const Model* former = m_refusedWork.noteSubmitted(submission)) {
            m_owner.keepOwnWork(*former);
            m_publisher.noteLeap();
        }
    }
    proceed();
}

void Participant::tick() {
    m_membership.tick();
    m_isStatusStale = true;
    proceed();
}

void Participant::cancelTransfer() {
    // In any other phase it is the Merge that is being sent, which the Edits behind it rely on.
    if (const auto withdrawn = m_phase == Phase::Editing ? m_membership.withdrawPartlySent() : std::nullopt) {
        m_publisher.note(refusalOf(*withdrawn, Text::tr("it was cancelled")));
    }
    tick();
}

void Participant::leave() {
    m_leavingSince = m_leavingSince.value_or(m_owner.now());
    proceed();
}

void Participant::hurry() {
    if (m_leavingSince) {
        *m_leavingSince -= sharingTimeout;
    }
}

void Participant::setWatching(bool watches) {
    m_wantsToWatch = watches;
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
        if (isInRoom()) {
            m_membership.lose(peer);
        }
        proceed();
    });
    QObject::connect(channel, &Channel::secretMismatch, [this](const QString& reason) {
        if (!reason.isEmpty()) {
            // Nobody can tell them more, since all who know have left the old secret.
            const QString moved =
                Text::tr("This room has probably moved to a new link, as it does when an owner "
                         "removes someone. Ask an owner for that link. Your work is kept.");
            noticeOnce(Notice::Topic::Secret, model().rules ? moved : reason);
        } else if (m_noticed.contains(Notice::Topic::Secret)) {
            // With no text it takes the warning back.
            m_owner.notice({Notice::Topic::Secret, {}, {}});
        }
    });
}

void Participant::receive(const QByteArray& bytes) {
    if (!isInRoom()) {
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
                   [&](const LockstepMessage& message) { m_membership.hear(from, message); },
                   [&](const Welcome& welcome) { m_membership.hear(from, welcome); },
                   [&](AskDigestLog question) { m_membership.hear(from, question); },
                   [&](const DigestLog& trail) { m_membership.driftWatch().hear(from, trail); },
                   [&](const SideMessage& sideMessage) {
                       if (!m_owner.hearSideMessage(from, sideMessage)) {
                           ignore(QString::fromUtf8(sideMessage.topic));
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
    m_hasTriedLink = true;
    m_isStatusStale = true;
    if (link != Link::Offline || !wasOffline) {
        seek();
    }
    proceed();
}

void Participant::record(Outcome outcome, const QByteArray& input) {
    outcome.isMine = isNumberedBy(outcome.id, m_self);
    if (model().rules && !isWatching()) {
        m_refusedWork.noteOutcome(outcome, model(), m_ownWork.modelSetAside() != nullptr);
    }
    const bool isSentAgain = m_outbox.takeBack(outcome) || m_ownWork.hear(outcome);
    if (outcome.effect == Outcome::Effect::Stale) {
        if (isSentAgain || outcome.id.peer != m_self || isWatching()) {
            return;
        }
        outcome.effect = Outcome::Effect::Refused;
        outcome.refusal = Text::tr("the room has changed meanwhile");
    }
    m_membership.driftWatch().mark(outcome, input, model().digest());
    m_publisher.note(std::move(outcome));
}

void Participant::noticeOnce(Notice::Topic topic, const QString& text) {
    if (!m_noticed.contains(topic)) {
        m_noticed.append(topic);
        m_owner.notice({topic, text, {}});
    }
}

void Participant::showStatus() {
    m_isStatusStale = false;
    m_membership.describe(m_status);
    m_status.isWatching = isWatching();
    m_status.isJoining |= m_phase == Phase::Seeking || m_phase == Phase::Merging;
    m_status.isCheckedEqual &= !m_status.isJoining;
    m_owner.showStatus(m_status);
}

} // namespace diorama
