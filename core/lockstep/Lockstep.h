// Puts the opaque inputs of a room's members in one order, through joins, leaves, crashes and partitions.
// It is a pure state machine: messages and the time go in, and calls on its Host come out.
// docs/protocol.md has diagrams and examples.
#pragma once

#include "core/lockstep/Agreement.h"
#include "core/lockstep/Claims.h"
#include "core/lockstep/Followers.h"
#include "core/lockstep/InputQueue.h"

namespace diorama {

/// An instance is in one of three roles:
///
/// - Seeking: it is alone, and listens for a leader to join.
/// - Following: it applies the leader's turns in order, and proposes its own inputs to the leader. Nobody
///   waits for it. A watcher is a follower that is not in the roster, and so never proposes, reports or
///   leads.
/// - Leading: it makes a turn of each parcel, its own or a follower's, and of each change to the roster.
///
/// The invariant is that all who are in one term have applied the same turns, as far as each has got. A term
/// has one leader, which makes each of its turns once, and an instance enters a term only by an Admission,
/// with that leader's state, or by a claim that continues from exactly the turn at which it stands. Whenever
/// that cannot be had, because a message was lost or a new leader lacks a turn, the instance starts over. Its
/// host then merges whatever it has that the room lacks. So a wrong guess about who is gone costs time, never
/// work.
///
/// Passing the lead. An input applies at the leader after one trip, and elsewhere after two, while the
/// leader's own take one. So the lead goes to where the editing is. The leader yields to a proposer whose
/// link is much quicker than its own, or about as quick once it has not edited for `restingTime`. It makes no
/// turn after its Yield. The heir answers with a claim, and everyone proposes their waiting parcels again, to
/// the heir.
///
/// Losing the leader. A follower has lost its leader when the channel reports it, when it says Goodbye or
/// yields, or when it has been silent for the time-out. Only then does the follower accept a claim, so one
/// member with a bad link cannot take the room away from the others. The deputy, whom the heartbeats name,
/// claims at once. If no claim comes, the others announce a Candidacy, and after a moment the one with the
/// most turns claims. Nobody waits for an answer from anyone in particular.
///
/// Two leaders. After a partition, or two Claims, each hears the other's heartbeats. Each calls the roll, and
/// sends the other a Challenge with the number who have answered. The one with fewer disbands, or between
/// equals the one with the higher peer id, and its members start over. A leader that wakes from a pause to
/// find a claim gives way at once, so that those who stayed awake are not disturbed.
///
/// Starting over. An instance says Goodbye, takes a new ticket and seeks. It answers a heartbeat with a
/// Hello, and follows the first leader that admits it. After `seekingTime` without a heartbeat it leads a
/// room of one.
class Lockstep {
public:
    /// Counts the times that the host's state has begun anew, by starting over or by a welcome.
    enum class RunId : quint64 {};

    struct Newcomer {
        PeerId peer{};
        bool watches = false;
    };

    /// From within these calls, a host may change the Lockstep only by `reportDigest` and `dropInputs`.
    class Host {
    public:
        virtual ~Host() = default;
        virtual void send(PeerId to, const LockstepMessage& message) = 0;
        virtual LinkDelay link() const = 0;
        virtual void deliver(PeerId author, const QByteArray& input) = 0;
        virtual void finishTurn(RunId run, Turn turns) = 0;
        /// Also when a member is first known to be gone.
        virtual void changeRoster() = 0;

        /// It is alone and seeking. Its waiting inputs have been dropped.
        virtual void startOver() = 0;
        /// Seeking has found nobody.
        virtual void settleAlone() = 0;
        virtual void findRoomFull() = 0;
        /// It has been admitted, and needs that member's state as of this turn. Waiting inputs have been
        /// dropped.
        virtual void join(PeerId welcomer, TermId term, Turn turns) = 0;
        /// False while it is busy with the last newcomers, so that the next ones share a welcome.
        virtual bool canWelcome() const = 0;
        virtual void welcome(const QList<Newcomer>& newcomers, TermId term, Turn turns) = 0;
        /// Our digest differs from the leader's. Starting over follows.
        virtual void drift(PeerId leader) = 0;
    };

    Lockstep(PeerId self, QByteArray info, bool watches, Host& host);

    /// Says Goodbye, and seeks. Call it to join, to rejoin, to leave, and to change between member and
    /// watcher.
    void startOver(bool watches, Time now);
    /// For when the channel knows that nobody else can be heard.
    void stopSeeking();

    void receive(PeerId from, const LockstepMessage& message, Time now);
    /// The channel has reported that this peer is gone.
    void lose(PeerId peer, Time now);
    /// Sends and applies all that it can. Call it after `submit`, and every 50 ms.
    void advance(Time now);

    /// At most `maxInputBytes`.
    void submit(QByteArray input) { m_inputs.push(std::move(input)); }
    void dropInputs();
    std::optional<qsizetype> withdrawPartlySent() { return m_inputs.withdrawPartlySent(); }
    std::optional<SendingProgress> sendingProgress() const { return m_inputs.progress(); }

    /// The host reports its digest after each turn. It may do so late, as when it applies inputs in the
    /// background.
    void reportDigest(RunId run, DigestReport digestReport);
    /// Until its inputs are confirmed, it asks for the others' reports instead of waiting for the next ones.
    void hastenConfirmation() { m_run.isHastening = true; }

    /// A watcher's has no members until it has been admitted.
    const Roster& roster() const { return m_run.roster; }
    /// A watcher that has found nobody still listens, but no longer counts as seeking.
    bool isSeeking() const { return m_role == Role::Seeking && m_seeking.until; }
    /// Of a member that the roster still lists.
    bool isGone(PeerId peer) const { return m_run.gone.contains(peer); }
    bool isPresent(PeerId peer) const { return roster().find(peer) && !isGone(peer); }
    /// The leader, if this instance's inputs have been waiting for it for long enough to notice.
    PeerId awaited() const;
    std::optional<Time> roundTripTo(PeerId peer) const;
    /// Whether another member has applied the last of our inputs.
    bool isShared() const;
    /// Whether that is so, or none is awake to.
    bool isConfirmed() const;
    /// Whether anyone may yet take our inputs: a member, a newcomer, another leader, or someone who has
    /// fallen silent so lately that our own link may be the cause.
    bool hasCompany() const;
    bool isCheckedEqual() const;

private:
    enum class Role { Seeking, Following, Leading };

    /// All that lasts from one start or admission to the next.
    struct Run {
        Roster roster;
        Turn turns = 0;
        Turn turnsWithOwnInputs = 0;
        Assembler assembler;
        Agreement agreement;
        /// Members said to be gone, and when, whom a turn has yet to remove.
        std::map<PeerId, Time> gone;
        std::map<PeerId, LinkDelay> links;
        bool isAllEqual = false;
        bool isHastening = false;
    };

    struct Seeking {
        /// Nothing once a watcher has found nobody.
        std::optional<Time> until = Time::max();
        Time nextCallAt = Time::max();
        std::map<PeerId, Time> greeted;
        bool hasFoundRoomFull = false;
    };

    struct Election {
        /// When to stop waiting for the deputy, or for a better candidate.
        Time deadline{};
        /// Only silence was held against the leader, which may yet speak again.
        bool isDoubtful = false;
    };

    /// For one term.
    struct Following {
        Time heardAt{};
        PeerId deputy{};
        Turn appliedByLeader = -1;
        qint64 proposals = 0;
        std::optional<Election> election;
        /// With the turns that each has.
        std::map<PeerId, Turn> candidates;
    };

    struct Reporting {
        Time sentAt{};
        Time nextAt{};
        /// A report is owed as soon as the state includes so many turns.
        std::optional<Turn> owedAt;
        bool wasEqual = false;
        Time askedAt{};
    };

    /// For one term.
    struct Leading {
        Followers followers;
        Time nextBeatAt{};
        qsizetype nextLink = 0;
        std::optional<Time> rollCalledAt;
        Turn rollCalledAfter = -1;
        /// When it last had an input of its own, or else claimed the lead.
        std::optional<Time> editedAt;
        /// When it last heard someone who has not left the room, but is not among its followers.
        std::optional<Time> outsiderHeardAt;
        /// Those that arrive while it `holdsTurns`.
        std::deque<std::pair<PeerId, Parcel>> proposed;
        /// The turns with its own inputs that no follower has yet said it has received, with their sizes.
        std::deque<std::pair<Turn, qsizetype>> unreceipted;
        qsizetype unreceiptedBytes = 0;
        qsizetype bytesSinceAsking = 0;
        std::map<PeerId, Hello> hellos;
        /// The watchers that it has lately admitted, whom no roster lists.
        std::map<PeerId, std::pair<Ticket, Time>> watchers;
    };

    // Lockstep.cpp
    void setTime(Time now);
    void run();
    void startOver(bool disbands = false);
    Roster rosterAlone();
    void beginRun(Roster roster, Turn turns);
    void applyTurn(const Packet& packet);
    void noteGone(PeerId peer);
    void hear(PeerId from, const Goodbye& goodbye);
    void hear(PeerId from, const Heartbeat& heartbeat);
    quint64 freshId();
    /// What must hold of one's own part in the room. That of the whole room is stated above.
    void checkInvariants() const;

    // Joining.cpp
    void seek();
    void greet(PeerId leader, const Heartbeat& heartbeat);
    void hear(PeerId from, const Seek& seek);
    void hear(PeerId from, const Occupied& occupied);
    void hear(PeerId from, const Hello& hello);
    void hear(PeerId from, const Admission& admission);
    void hear(PeerId from, const Decline& decline);
    bool hasWaitingMember() const;
    void admitNewcomers();

    // Following.cpp
    /// Whether it is the next message from our leader. One from a claimant is kept, and a gap means starting
    /// over.
    bool isInTurn(PeerId from, const LeaderHeader& header, const LockstepMessage& message);
    void hear(PeerId from, const Packet& packet);
    void hearLeader(const Heartbeat& heartbeat);
    void follow();
    void report(Time nextIn, bool wantsHeartbeat = false);
    Time reportInterval() const;

    // Leading.cpp
    void hear(PeerId from, const Proposal& proposal);
    void hear(PeerId from, const Report& report);
    Followers::Follower* followerIn(TermId term, PeerId from, qint64 proposals);
    void lead();
    bool holdsTurns() const;
    void sendOwnInputs();
    void makeTurn(Packet packet);
    void beat();
    Heartbeat nextHeartbeat();
    void callRoll();
    LeaderHeader header() const { return {roster().term, m_run.turns, m_run.agreement.latest()}; }

    // Succession.cpp
    void considerYielding(PeerId proposer);
    void yieldTo(PeerId heir);
    void hear(PeerId from, const Yield& yield);
    void hear(PeerId from, const LeadClaim& claim);
    void hear(PeerId from, const Candidacy& candidacy);
    void loseLeader(bool isDoubtful);
    void elect();
    PeerId bestCandidate() const;
    bool followClaim();
    void claim(const QList<Standing>& standings);
    void enterTerm(TermId term, PeerId leader);
    Time electionStep() const;
    void challenge(PeerId rival, const Heartbeat& heartbeat);
    void hear(PeerId from, const Challenge& challenge);

    const PeerId m_self;
    const QByteArray m_info;
    Host& m_host;
    Role m_role = Role::Seeking;
    bool m_watches;
    Ticket m_ticket{};
    RunId m_runId{};
    InputQueue m_inputs;
    Claims m_claims;
    Run m_run;
    Seeking m_seeking;
    Following m_following;
    Reporting m_reporting;
    Leading m_leading;
    quint64 m_idsMade = 0;
    Time m_now{};
    std::optional<Time> m_wokeAt;
};

} // namespace diorama
