// Follows a roster's turns from the packets that it overhears, without being in it or being waited for.
// Like Lockstep, it is a pure state machine. See docs/protocol.md, "Watchers".
#pragma once

#include "core/lockstep/Agreement.h"
#include "core/lockstep/InputQueue.h"

namespace diorama {

class LockstepWatcher {
public:
    /// A run of turns in one roster, followed without a gap.
    enum class RunId : quint64 {};

    /// From within these calls, a host may change the LockstepWatcher only by `reportDigest`.
    class Host {
    public:
        virtual ~Host() = default;
        virtual void announce(const Watch& watch) = 0;
        virtual void deliver(PeerId author, const QByteArray& input) = 0;
        virtual void finishTurn(RunId runId, Turn turns) = 0;
        /// What has been delivered leads no further, and another welcome will be asked for.
        virtual void loseTrack() = 0;
        /// What has been delivered has led to another digest than a member's. `loseTrack` follows.
        virtual void findDrift() = 0;
        virtual void findNobody() = 0;
    };

    LockstepWatcher(PeerId self, Host& host, Time now) : m_self(self), m_host(host), m_heardAt(now) {}

    void receive(PeerId from, const LockstepMessage& message, Time now);
    /// Call it every 50 ms.
    void advance(Time now);

    /// Whether to use a welcome from this sender for this roster. If so, call `followFrom` with the number of
    /// turns that the welcome's state includes.
    bool wants(PeerId from, RosterId roster) const;
    void followFrom(Turn turns);
    /// Forgets the roster, and looks for one anew.
    void restart();

    void reportDigest(RunId runId, DigestReport digestReport);

    /// It has no members while nobody is heard. Each member's `info` is empty until the leader has answered.
    const Roster& roster() const { return m_round.roster; }
    bool isFollowing() const { return m_round.next.has_value(); }
    bool isCheckedEqual() const;

private:
    struct MemberState {
        std::map<Turn, Parcel> parcels;
        /// It is known to have sent this many turns.
        Turn sent = 0;
        std::optional<Turn> stoppedAt;
        Assembler assembler;
    };

    struct Round {
        Roster roster;
        std::map<PeerId, MemberState> states;
        /// Nothing until a welcome.
        std::optional<Turn> next;
        /// A member has stopped, so a whole turn may yet be one that nobody applies.
        bool isEnding = false;
        /// The next turn ends an input that began before the welcome.
        bool isStuck = false;
        qsizetype heldBytes = 0;
        Agreement agreement;
    };

    void hear(PeerId from, const Packet& packet);
    void hear(PeerId from, const Stop& stop);
    void hear(PeerId from, const Heartbeat& heartbeat);
    void hear(PeerId from, const Roster& roster);
    void hear(PeerId /*from*/, const Hello& /*hello*/) {}
    void hear(PeerId /*from*/, const Decline& /*decline*/) {}

    MemberState* admit(PeerId from, const MessageHeader& header);
    void enter(const Roster& roster);
    void run();
    bool applyNextTurn();
    bool applyTurn(const Parcels& parcels);
    bool catchUp(const Turns& turns, Turn end);
    bool hasDrifted() const;
    bool hasLostTrack() const;

    const PeerId m_self;
    Host& m_host;
    Round m_round;
    RunId m_runId{};
    Time m_now{};
    Time m_heardAt;
    std::optional<Time> m_askedAt;
    Time m_nextAskAt{};
};

} // namespace diorama
