// Puts the opaque inputs of a room's members in one order, through joins, leaves, crashes and partitions.
// It is a pure state machine: messages and the time go in, and calls on its Host come out. See
// docs/protocol.md.
#pragma once

#include "core/lockstep/Agreement.h"
#include "core/lockstep/InputQueue.h"
#include "core/lockstep/Liveness.h"

namespace diorama {

class Lockstep {
public:
    enum class Entry {
        /// Alone and seeking. Its waiting inputs have been dropped.
        StartedOver,
        /// The roster continues its last one, and its waiting inputs will be sent again.
        Survived,
        /// As a newcomer, who needs the first member's state as of this moment. Waiting inputs have been
        /// dropped.
        Joined,
    };

    /// Of Lockstep's functions that change it, these may call only `reportDigest` and `dropInputs`.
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

    /// Announces a roster of itself alone, and seeks. It is the way in, the way back and the goodbye.
    void startOver(Time now);
    /// For when the channel knows that nobody else can be heard.
    void stopSeeking();

    void receive(PeerId from, const LockstepMessage& message, Time now);
    /// The channel says that it is gone.
    void lose(PeerId peer, Time now);
    /// Sends and applies all that it can. Call it after `submit`, and every 50 ms.
    void advance(Time now);

    /// At most `maxInputBytes`.
    void submit(QByteArray input) { m_inputs.push(std::move(input)); }
    void dropInputs() { m_inputs = {}; }
    std::optional<qsizetype> withdrawPartlySent() { return m_inputs.withdrawPartlySent(); }
    std::optional<SendingProgress> sendingProgress() const { return m_inputs.progress(); }

    /// The host's digest as a roster starts and after each turn, whenever it has got that far.
    void reportDigest(RosterId roster, DigestReport digestReport);
    /// Runs an empty turn, whose packets bring everyone's vouchers sooner than heartbeats would.
    void poll() { m_round.isPolling = true; }

    const Roster& roster() const { return m_round.roster; }
    Turn applied() const { return m_round.applied; }
    PeerId leader() const;
    bool isSeeking() const { return m_isSeeking; }
    bool isPresent(PeerId peer) const;
    /// Whether the room has been waiting for it for long enough to notice.
    bool isAwaited(PeerId peer) const;
    std::optional<Time> roundTripTo(PeerId peer) const;
    /// Whether every other member has vouched for a state that holds all our inputs.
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
    /// The seat of a member whose message counts in this roster, or null.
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
    /// Whom the channel has lately reported, for a roster that was made before its leader knew.
    std::map<PeerId, Time> m_lost;
    /// When we last said hello to each leader.
    std::map<PeerId, Time> m_greeted;
};

} // namespace diorama
