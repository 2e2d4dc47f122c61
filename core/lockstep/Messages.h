// What the instances in a room say to each other to stay in step. See docs/protocol.md.
#pragma once

#include "core/base/Ids.h"

#include <QByteArray>
#include <QList>

#include <chrono>
#include <optional>
#include <variant>

namespace diorama {

/// On any steady clock.
using Time = std::chrono::milliseconds;
/// The round trip from one instance to the relay, once it has been measured.
using LinkDelay = std::optional<Time>;

/// One leader's time in the lead.
enum class TermId : quint64 {};
/// An instance takes a new one each time that it starts over, so that an answer to an earlier Hello is known
/// as one.
enum class Ticket : quint64 {};

/// Turns are numbered from 0, and on through changes of leader, so the count of applied turns is also the
/// next turn's number.
using Turn = qint64;

inline constexpr PeerId everyone{0};
inline constexpr PeerId nobody{0};
inline constexpr qsizetype maxMembers = 200;
inline constexpr qsizetype maxWatchers = 150;
/// Small enough that a leader on a slow link is still heard from within a time-out.
inline constexpr qsizetype maxParcelBytes = qsizetype{16} * 1024;
/// How much of its inputs an instance may have on their way. Others' inputs never queue behind more.
inline constexpr qsizetype windowBytes = 8 * maxParcelBytes;
inline constexpr qsizetype maxInputBytes = qsizetype{256} * 1024 * 1024;
inline constexpr qsizetype linksInHeartbeat = 16;

struct Member {
    PeerId peer{};
    Ticket ticket{};
    /// Who it is, for showing. Opaque here.
    QByteArray info;
};

struct Roster {
    TermId term{};
    PeerId leader{};
    /// Oldest first.
    QList<Member> members;
    /// A watcher has been let in, so even a member who is alone must run turns.
    bool isWatched = false;

    const Member* find(PeerId peer) const {
        const auto found = std::ranges::find(members, peer, &Member::peer);
        return found == members.end() ? nullptr : &*found;
    }

    /// -1 for someone who is not a member.
    qsizetype indexOf(PeerId peer) const { return find(peer) ? find(peer) - members.constData() : -1; }
};

/// A piece of an input that is too large for one turn. One with a `total` of zero takes back those before it.
struct InputPiece {
    qsizetype offset = 0;
    qsizetype total = 0;
    QByteArray bytes;

    bool isLast() const { return total > 0 && offset + bytes.size() >= total; }
};

/// What one author puts into one turn: whole inputs, or a part.
struct Parcel {
    QList<QByteArray> inputs;
    std::optional<InputPiece> part;

    qsizetype bytes() const {
        qsizetype sum = part ? part->bytes.size() : 0;
        for (const QByteArray& input : inputs) {
            sum += input.size();
        }
        return sum;
    }
};

struct RosterChange {
    QList<PeerId> left;
    QList<Member> joined;
    bool addsWatchers = false;
};

/// The digest of an instance's state after so many turns.
struct DigestReport {
    Turn turns = 0;
    Digest digest{};
};

/// What each of a leader's messages to its room begins with.
struct LeaderHeader {
    TermId term{};
    /// How many turns came before this message. A follower that has applied another number has missed one.
    Turn turns = 0;
    std::optional<DigestReport> digestReport;
};

/// One turn, from the leader to everyone.
struct Packet {
    LeaderHeader header;
    PeerId author{};
    Parcel parcel;
    std::optional<RosterChange> change;
    /// Some followers answer with a Report, by which the leader paces its own inputs.
    bool wantsReceipt = false;
};

struct Heartbeat {
    LeaderHeader header;
    qsizetype members = 1;
    LinkDelay link;
    /// Who takes over if the leader goes.
    PeerId deputy{};
    /// Every follower has found its digest equal to the leader's.
    bool isAllEqual = false;
    /// Every follower answers at once.
    bool isRollCall = false;
    /// Of a few members, from this one of the roster on. They come round in turn, for showing.
    qsizetype firstLink = 0;
    QList<LinkDelay> links;
};

/// What a leader knows of a member, for its heir.
struct Standing {
    /// How much longer it may stay silent.
    Time patience{};
    LinkDelay link;
    bool isEqual = false;
};

/// The leader has made its last turn, and names the next leader.
struct Yield {
    LeaderHeader header;
    PeerId heir{};
    /// In the roster's order.
    QList<Standing> standings;
};

/// Its sender leads from here on, in a term that continues another after the header's turns.
struct LeadClaim {
    LeaderHeader header;
    TermId previous{};
};

/// A follower's inputs, for the leader to put into a turn.
struct Proposal {
    TermId term{};
    /// How many it has sent before in this term.
    qint64 number = 0;
    Parcel parcel;
};

/// A follower's heartbeat, to the leader alone.
struct Report {
    TermId term{};
    /// How many Proposals it has sent in this term, so that the loss of the last one is noticed.
    qint64 proposals = 0;
    Turn received = 0;
    /// The turns that its state includes; nothing while it awaits its welcome.
    std::optional<Turn> applied;
    bool isEqual = false;
    LinkDelay link;
    /// It will report again within this time.
    Time nextIn{};
    bool wantsHeartbeat = false;
};

/// Its sender has lost the leader and the deputy, and offers to lead.
struct Candidacy {
    TermId term{};
    Turn turns = 0;
};

/// From one leader to another in the same room: so many are with me.
struct Challenge {
    /// The addressee's.
    TermId term{};
    qsizetype support = 1;
};

/// Its sender has left the roster that it held this ticket for.
struct Goodbye {
    Ticket ticket{};
    /// From a leader.
    PeerId deputy{};
    /// From a leader that has lost a Challenge: its followers start over too.
    bool disbands = false;
};

/// Is anyone here? A leader answers with a heartbeat.
struct Seek {};

/// To a seeker, from a follower whose leader is silent: the room has members, and will soon have a leader.
struct Occupied {};

struct Hello {
    Ticket ticket{};
    QByteArray info;
    bool watches = false;
};

/// The answer to a Hello. The newcomer follows from this turn on, and a welcome brings the state before it.
struct Admission {
    Ticket ticket{};
    Roster roster;
    Turn turns = 0;
};

/// The answer to an Admission that came too late, as when two leaders answered one seeker.
struct Decline {
    TermId term{};
    Ticket ticket{};
};

using LockstepMessage = std::variant<Packet, Heartbeat, Yield, LeadClaim, Proposal, Report, Candidacy,
                                     Challenge, Goodbye, Seek, Occupied, Hello, Admission, Decline>;

} // namespace diorama
