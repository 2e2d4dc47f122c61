// What a session tells its user, apart from the Model.
#pragma once

#include "core/edit/Model.h"
#include "core/hosting/HostStatus.h"

namespace diorama {

enum class Link { Local, Connecting, Connected, Offline };

struct MemberStatus {
    PeerId peer{};
    Person person;
    bool isSelf = false;
    /// It leads, and our Edits have been waiting for it for long enough to notice.
    bool isAwaited = false;
    /// From here, in milliseconds; unknown for oneself, and at first.
    std::optional<int> roundTrip;
    /// See MemberInfo.h.
    QByteArray card;

    bool operator==(const MemberStatus&) const = default;
};

struct Transfer {
    enum class Direction { Receiving, Sending };

    /// Receiving the room's scene, or sending one's own large Edit.
    Direction direction = Direction::Receiving;
    qint64 doneBytes = 0;
    /// Zero until it is known.
    qint64 totalBytes = 0;

    bool operator==(const Transfer&) const = default;
};

struct SessionStatus {
    Link link = Link::Connecting;
    /// Why the link is offline.
    QString linkProblem;
    HostStatus host;
    /// Looking for the others, or fetching their scene.
    bool isJoining = true;
    bool isWatching = false;
    /// Oldest first; oneself included, unless watching.
    QList<MemberStatus> members;
    /// The member who orders the Edits just now.
    PeerId leader{};
    /// Every member's digest has been found equal to ours, at a recent turn.
    bool isCheckedEqual = false;
    std::optional<Transfer> transfer;
    /// Why the journal cannot be written, for as long as that lasts.
    QString diskProblem;
    /// From another version, or malformed.
    qint64 ignoredMessages = 0;

    bool operator==(const SessionStatus&) const = default;
};

/// Where the scene came from when a session became ready.
enum class SceneOrigin {
    /// The room had no scene, and there was no seed.
    Empty,
    /// The room had no scene, and now has the seed.
    Seeded,
    /// From this machine's journal, with nobody else there.
    Resumed,
    /// From the members who were there.
    Joined,
};

/// Something that the user should be told once.
struct Notice {
    enum class Topic { OtherVersion, Secret, RoomFull, Drift, Journal, Bug };

    Topic topic;
    QString text;
    /// A report or a recovery file that the text speaks of.
    QString file;
};

struct MergeReport {
    QList<Conflict> conflicts;
    /// Why nothing could be merged, if so.
    QString failure;
    /// With conflicts or a failure, the scene from before the merge. That of conflicts goes when they are
    /// settled.
    QString recoveryFile;
    /// If the failure is that the room holds another project: this instance's own, for `offerToCombine`.
    std::shared_ptr<const Model> otherProject;
    /// The room's rules forbid some of this person's work, and the rest is in the room.
    bool isForbidden = false;
};

} // namespace diorama
