// The session's thread: a Participant with a real clock, channel, background and journal.
#pragma once

#include "core/base/JobRunner.h"
#include "core/base/Mailbox.h"
#include "core/edit/WallClock.h"
#include "core/session/Session.h"
#include "core/session/assets/AssetExchange.h"
#include "core/session/participant/Participant.h"
#include "core/session/presence/PresenceService.h"
#include "core/session/threads/BugReporter.h"
#include "core/store/journal/Journal.h"

#include <QEventLoop>
#include <QTimer>

namespace diorama {

class HostedChannel;
class RelayServer;
class SwitchingChannel;

class Runner : private Participant::Owner {
public:
    using Request = std::variant<QList<Submission>, PresenceRequest, std::function<void(Runner&)>>;

    Runner(PeerId peer, SessionOptions options, Mailbox<Request>& requests, Mailbox<SessionEvent>& events);

    /// Returns when the room has been left.
    void run();

    Participant& participant() { return *m_participant; }
    AssetExchange& assets() { return m_assets; }
    void awaitAssets();
    void catchUp();
    void setWatching(bool watches);
    void noteSaved(const QString& file, Digest sceneDigest);
    void leave(Unsaved unsaved);
    void moveTo(const RoomAddress& room);

private:
    Time now() const override;
    WallTime wallTime() const override { return presentWallTime(); }
    void runInBackground(Job job) override;
    void publish(ModelUpdate update) override;
    void becomeReady(SceneOrigin sceneOrigin) override;
    void keepOwnWork(const Model& own) override;
    void showStatus(const SessionStatus& status) override;
    void notice(const Notice& notice) override { m_events.post(notice); }
    void reportMerge(const OwnMerge& merge) override;
    void reportDrift(const DriftReport& report) override;
    bool hearSideMessage(PeerId from, const SideMessage& sideMessage) override;
    void lose(PeerId peer) override { m_roomPresence.lose(peer); }
    void finishLeaving() override { m_loop.quit(); }

    std::unique_ptr<Channel> makeRoomChannel();
    void adoptAddress(const RoomAddress& room);
    void followRules();
    void followRulesSoon();
    void tellPresence(PresenceUpdate news);
    QString keepOwnApart(const Model& own);
    void take(Request request);
    void advancePresence();
    void noteSceneReachedRoom();
    void followConflicts(const Model& model);
    SessionContext sideContext();
    AssetFetcher::Listeners assetListeners();

    RoomAddress m_room;
    const PeerId m_peer;
    const Person m_me;
    const KeyPair m_keys;
    const HostRank m_hostRank;
    Mailbox<Request>& m_requests;
    Mailbox<SessionEvent>& m_events;
    BugReporter m_bugReporter;
    QEventLoop m_loop;
    /// As the Participant gave it, and as it was passed on.
    SessionStatus m_givenStatus;
    SessionStatus m_status;
    /// The Participant's.
    SwitchingChannel* m_channel = nullptr;
    /// The relay that this instance ran when the room last moved, which the others come back to.
    std::shared_ptr<RelayServer> m_formerRelay;
    /// The new channel has neither come up nor failed, so the Participant's link is still the old one's.
    bool m_isMoving = false;
    /// This person has been removed, and no longer listens.
    bool m_isCutOff = false;
    QString m_diskProblem;
    /// The Participant's, if the room may be hosted by a member.
    HostedChannel* m_hostedChannel = nullptr;
    HostStatus m_host;
    /// As in StoredWork, until the others have accepted that work.
    std::optional<RoomAddress> m_lender;
    /// As in the JournalNote.
    bool m_isBegunBlind = false;
    /// Of a seed that is just what some file holds, and so is not unsaved work.
    std::optional<Digest> m_seedDigest;
    /// What taking up the journals brought to light. It is told once the session is ready.
    QStringList m_journalProblems;
    QList<MergeReport> m_otherProjects;
    /// As of the last update: everyone's, by which an update that changes none is told at once, and this
    /// person's.
    QList<OpenConflict> m_roomsConflicts;
    QList<OpenConflict> m_conflicts;
    /// Those that were open when the session became ready, until they have been reported.
    QList<OpenConflict> m_earlierConflicts;
    int m_driftsReported = 0;
    std::unique_ptr<Journal> m_journal;
    std::unique_ptr<Participant> m_participant;
    AssetExchange m_assets{sideContext(), Blobs::ofThisMachine(), assetListeners()};
    PresenceService m_roomPresence;
    QTimer m_presenceTimer;
    bool m_wantsToWatch = false;
    /// Two threads, so that a snapshot for a newcomer does not hold up an Edit.
    JobRunner m_jobs{2};
    /// Apart, so that a turn never waits behind a large mesh.
    JobRunner m_assetJobs{2};
};

} // namespace diorama
