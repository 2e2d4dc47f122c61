// Puts the opaque inputs of a room's members in one order, through joins, leaves, crashes and partitions.
// It is a pure state machine: messages and the time go in, and calls on its Host come out.
// docs/protocol.md has diagrams and examples.
#pragma once

#include "core/lockstep/Agreement.h"
#include "core/lockstep/InputQueue.h"
#include "core/lockstep/Liveness.h"

namespace diorama {

/// An instance is always in exactly one roster, which is an id and a fixed list of members, oldest first. It
/// is in one of three states:
///
/// - Seeking: its roster holds only itself, and it listens for another to join. It sends no heartbeats and
///   lets nobody in.
/// - Running: it sends one packet for each turn, and applies a turn once it has every member's packet for it.
/// - Stopped: its roster is about to be replaced, and it neither sends packets nor applies them.
///
/// The invariant is that all who go on together from one roster to the next have applied the same turns of
/// the first. That is why a quiet member is never simply left out of the awaited turn: its packet may have
/// reached someone else, who has applied it.
///
/// Who is gone. Each member decides this for itself, and never takes it back within a roster. Another member
/// is gone when the channel reports it, when its messages skip a number or a turn, when it announces a roster
/// that leaves this one behind, when it declines this one, or when it has been silent for its time-out (see
/// Liveness). The leader is the first member that is not gone, so members may disagree about who leads.
///
/// Changing the roster. Joining, leaving and dropping all take the same three steps.
///
/// 1. A member stops when it finds someone gone or hears a Stop, and the leader also when it hears a Hello.
///    It broadcasts one Stop, with the turns that it has applied and another member may lack.
/// 2. When the leader has a Stop from everyone who is not gone, it applies the reported turns that it lacks.
///    It then broadcasts the next Roster, which holds those turns and lists the survivors and then the
///    newcomers, each with the roster that it comes from.
/// 3. An instance accepts a Roster only if it is listed there as coming from its present one, so it cannot
///    accept two successors of one roster. A survivor first applies the turns that it lacks, and starts over
///    if they have a gap. Everyone repeats the Roster before sending anything else, so that no packet can
///    arrive ahead of it, and survivors then send their unapplied inputs again. A newcomer that has moved on
///    since its Hello sends a Decline instead, so that nobody waits for it.
///
/// Starting over. An instance announces a roster of itself alone, which tells its former roster that it is
/// gone, and seeks. It answers a heartbeat with a Hello to that roster's first member, unless the roster has
/// `maxMembers` already. It stops seeking when it accepts a Roster, or becomes a room of one after
/// `seekingTime` without a heartbeat. An instance starts over:
///
/// - when its host says so, to join, to reconnect or to leave;
/// - when it hears a roster that `outranks` its own and has no member in common with it. Members who
///   disagreed about a change, or were cut off from each other, reunite in this way;
/// - when it has just woken from a pause and finds itself dropped, whatever its rank, so that those who
///   stayed awake are not disturbed;
/// - when its digest differs from the leader's.
class Lockstep {
public:
    /// How this instance came to be in a roster.
    enum class Entry {
        /// Alone and seeking. Its waiting inputs have been dropped.
        StartedOver,
        /// The roster continues its last one, and its waiting inputs will be sent again.
        Survived,
        /// As a newcomer, who needs the first member's state as of this moment. Waiting inputs have been
        /// dropped.
        Joined,
    };

    /// From within these calls, a host may change the Lockstep only by `reportDigest` and `dropInputs`.
    class Host {
    public:
        virtual ~Host() = default;
        virtual void send(PeerId to, const LockstepMessage& message) = 0;
        virtual void deliver(PeerId author, const QByteArray& input) = 0;
        virtual void finishTurn(RosterId roster, Turn turns) = 0;
        virtual void enter(const Roster& roster, Entry entry) = 0;
        /// Seeking has found nobody.
        virtual void settleAlone() = 0;
        /// Our digest differs from the leader's. Starting over follows.
        virtual void drift(PeerId leader) = 0;
        virtual void findRoomFull() = 0;
    };

    Lockstep(PeerId self, QByteArray info, Host& host);

    /// Announces a roster of itself alone, and seeks. Call it to join, to rejoin and to leave.
    void startOver(Time now);
    /// For when the channel knows that nobody else can be heard.
    void stopSeeking();

    void receive(PeerId from, const LockstepMessage& message, Time now);
    /// The channel has reported that this peer is gone.
    void lose(PeerId peer, Time now);
    /// Sends and applies all that it can. Call it after `submit`, and every 50 ms.
    void advance(Time now);

    /// At most `maxInputBytes`.
    void submit(QByteArray input) { m_inputs.push(std::move(input)); }
    void dropInputs() { m_inputs = {}; }
    std::optional<qsizetype> withdrawPartlySent() { return m_inputs.withdrawPartlySent(); }
    std::optional<SendingProgress> sendingProgress() const { return m_inputs.progress(); }

    /// The host reports its digest at the start of a roster and after each turn. It may do so late, as when
    /// it applies inputs in the background.
    void reportDigest(RosterId roster, DigestReport digestReport);
    /// Runs an empty turn, whose packets bring everyone's digest reports sooner than heartbeats would.
    void poll() { m_round.isPolling = true; }

    const Roster& roster() const { return m_round.roster; }
    Turn applied() const { return m_round.applied; }
    PeerId leader() const;
    bool isSeeking() const { return m_isSeeking; }
    bool isPresent(PeerId peer) const;
    /// Whether the room has been waiting for it for long enough to notice.
    bool isAwaited(PeerId peer) const;
    std::optional<Time> roundTripTo(PeerId peer) const;
    /// Whether every other member has reported a digest from after the last of our inputs.
    bool isConfirmed() const;
    bool isCheckedEqual() const;

private:
    struct MemberState {
        Liveness liveness;
        bool isGone = false;
        qint64 lastNumber = 0;
        Turn applied = 0;
        /// For the turns from `Round::applied` on.
        std::deque<Parcel> parcels;
        Assembler assembler;
        std::optional<Turns> stop;
    };

    /// All that lasts for one roster.
    struct Round {
        Roster roster;
        /// One's own too. In peer-id order, which is the order of a turn's inputs.
        std::map<PeerId, MemberState> states;
        Turn applied = 0;
        Turn turnsWithOwnInputs = 0;
        Turns recent;
        Agreement agreement;
        std::map<PeerId, Member> hellos;
        std::optional<Time> waitingSince;
        bool isPolling = false;
    };

    // Turns.cpp
    void hear(PeerId from, const Packet& packet);
    bool sendPacket();
    bool applyNextTurn();
    void applyTurn(Parcels parcels);
    bool catchUp(const Turns& turns);
    /// The sender's state, or null if its message does not count in this roster. A gap in the sender's
    /// numbers makes it gone.
    MemberState* admit(PeerId from, const MessageHeader& header, bool isNumbered);
    MessageHeader header(bool isNumbered);

    // Rosters.cpp
    void hear(PeerId from, const Stop& stop);
    void hear(PeerId from, const Hello& hello);
    void hear(PeerId from, const Roster& roster);
    void hear(PeerId from, const Decline& decline);
    void regardAsGone(PeerId peer);
    void stop();
    void concludeIfLeader();
    void enter(const Roster& roster, Entry entry);
    RosterId freshRosterId();

    // Lockstep.cpp
    void hear(PeerId from, const Heartbeat& heartbeat);
    void meet(const Heartbeat& heartbeat);
    void beat();
    void setTime(Time now);
    void run();
    /// What must hold of one's own part in the roster. That of the whole room is stated above.
    void checkInvariants() const;
    MemberState& ownState() { return m_round.states.at(m_self); }
    bool isStopped() const { return m_round.states.at(m_self).stop.has_value(); }

    const PeerId m_self;
    const QByteArray m_info;
    Host& m_host;
    InputQueue m_inputs;
    Round m_round;
    quint64 m_rostersMade = 0;
    bool m_isSeeking = true;
    Time m_now{};
    Time m_nextBeatAt{};
    Time m_seekingUntil{};
    std::optional<Time> m_wokeAt;
    /// The peers that the channel has lately reported as gone. A new roster may still list one of them, if
    /// its leader did not know yet.
    std::map<PeerId, Time> m_lost;
    /// When we last said hello to each leader.
    std::map<PeerId, Time> m_greeted;
};

} // namespace diorama
