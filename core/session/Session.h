// One instance in one room, from entering it to leaving. The editor and the scripted peer both use just this.
// The work is done on threads of its own, so a busy caller never holds up the room.
#pragma once

#include "core/net/RoomAddress.h"
#include "core/session/Identity.h"
#include "core/session/SessionEvent.h"

#include <QHash>

namespace diorama {

struct SessionOptions {
    RoomAddress room;
    Person me;
    /// What the room starts from if it has no scene, neither with its members nor in this machine's journals.
    std::optional<Model> seed;
    /// Whether to take up this machine's journals of the room. A file's own room does so only as a recovery.
    bool resumes = true;
    /// As a watcher, it gets every turn, is not waited for, and has its Edits refused. It seeds nothing.
    bool watches = false;
    HostRank hostRank = HostRank::Script;
    /// It becomes the owner if it is the first in the room, and this machine has stored nothing of it.
    bool owns = false;
    KeyPair keys = storedKeys();
};

enum class Unsaved {
    /// It is not offered as a recovery. A private room's journal is deleted; any other room stays stored.
    GiveUp,
    /// As after a crash, for when nobody could be asked.
    Keep,
};

class Session : public SharedModel {
    Q_OBJECT

public:
    /// Starts to enter the room. Edits submitted before `ready` wait for it.
    explicit Session(SessionOptions options);
    /// Calls `leave`, and waits for that: up to 2 s for its Edits to be confirmed, and for as long as
    /// another member is fetching assets from it. If it is rejoining with Edits that the room lacks, it waits
    /// for that.
    ~Session() override;

    /// Its secret may change: see `moved`.
    const RoomAddress& room() const { return m_room; }
    const SessionStatus& status() const { return m_status; }
    bool isReady() const { return m_isReady; }

    RoomPresence& roomPresence() { return m_roomPresence; }
    /// Of someone who is here or was, in a room with owners. Otherwise null.
    PublicKey keyOf(PeerId peer) const;
    /// Goes on under another secret of the same room, as someone does who was away when it moved.
    void moveTo(const RoomAddress& room);

    /// Changes between member and watcher; `status().isWatching` follows. Waiting Edits still apply.
    void setWatching(bool watches);

    /// Tries a lost relay now, not at the next retry.
    void reconnect();
    /// Takes back one's own large Edit while it is still being sent. It is settled as refused.
    void cancelTransfer();

    /// Tells the journal that a scene with this digest is in that file, and so is not unsaved work.
    void noteSaved(const QString& file, Digest sceneDigest);

    /// `assetsSettled` follows, once every asset that the room names and a member holds is in the store.
    void awaitAssets();

    /// `caughtUp` follows, once the company shows all that was asked of it and heard before.
    void catchUp();

    /// Stops a `leave` from waiting for a join, or for the others to fetch the assets that only this machine
    /// holds.
    void cutHandoverShort();
    /// Leaves without blocking; `left` follows. A session that never became ready gives up nothing.
    void leave(Unsaved unsaved = Unsaved::GiveUp);

signals:
    /// Once, after `changed`, when it holds the room's whole scene or has settled alone. That includes a
    /// relay that cannot be reached: see `status().link`.
    void ready(diorama::SceneOrigin sceneOrigin);
    void statusChanged();
    /// Its offline work has been merged into the room, or could not be. It also follows `ready` if this
    /// person has conflicts from an earlier time that are still open.
    void merged(const diorama::MergeReport& report);
    void noticed(const diorama::Notice& notice);
    void assetsProgressed(const diorama::AssetProgress& progress);
    void assetsSettled();
    void caughtUp();
    /// After `changed`, when the scene has become another by a rejoin and not by Edits.
    void rejoined(const diorama::Patch& patch);
    /// `room()` has another secret.
    void moved();
    void left();

private:
    void send(const Submission& submission) override;
    WallTime wallTime() const override;

    void take(SessionEvent event);
    void takePresence(PresenceUpdate news);
    Result<> checkBoardKey(const QString& key) const;

    class Threads;

    RoomAddress m_room;
    SessionStatus m_status;
    bool m_isReady = false;
    RoomPresence m_roomPresence;
    QHash<quint64, PublicKey> m_keysOfPeers;
    std::unique_ptr<Threads> m_threads;
};

} // namespace diorama
