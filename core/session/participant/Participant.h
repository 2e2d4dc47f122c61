// One instance's part in a room: lockstep and the Model, over a Channel. It has no thread, clock or disk of
// its own, so the simulator runs the very code that a Session does. It decides which phase the instance is
// in, and leaves the work of each to its parts.
#pragma once

#include "core/session/participant/Membership.h"
#include "core/session/participant/OwnWork.h"
#include "core/session/participant/Publisher.h"
#include "core/session/participant/RefusedWork.h"

namespace diorama {

inline constexpr Time tickInterval{50};
/// How long a leaver waits that has no Edits for the room, or nobody to give them to, on top of three round
/// trips.
inline constexpr Time leavingTimeout{2000};
/// How long it waits otherwise. It may already have been told that they are applied, and giving them to the
/// room may take a slow transfer, a change of leader or a join.
inline constexpr Time sharingTimeout{120'000};

class Participant {
public:
    /// None of these may call back into the Participant.
    class Owner {
    public:
        virtual ~Owner() = default;
        virtual Time now() const = 0;
        /// Only for the steps that the participant makes itself, such as a merge.
        virtual WallTime wallTime() const = 0;
        virtual void runInBackground(Job job) = 0;

        virtual void publish(ModelUpdate update) = 0;
        virtual void becomeReady(SceneOrigin sceneOrigin) = 0;
        /// A Model for the journal alone, on which the waiting Edits would be replayed after a crash.
        virtual void keepOwnWork(const Model& own) = 0;
        virtual void showStatus(const SessionStatus& status) = 0;
        virtual void notice(const Notice& notice) = 0;
        virtual void reportMerge(const OwnMerge& merge) = 0;
        virtual void reportDrift(const DriftReport& report) = 0;
        /// Returns false for a malformed one.
        virtual bool hearSideMessage(PeerId from, const SideMessage& sideMessage) = 0;
        /// The channel says that it is gone.
        virtual void lose(PeerId peer) = 0;
        virtual void finishLeaving() = 0;
    };

    struct Start {
        PeerId peer{};
        Person me;
        /// From this machine's journals.
        Model model;
        std::optional<Model> seed;
        bool isOverLink = false;
        bool watches = false;
        OwnWork::KeepApart keepApart;
        /// Without them it cannot edit in a room with owners.
        std::optional<KeyPair> keys;
        bool owns = false;
    };

    /// Opens the channel.
    Participant(Start start, std::unique_ptr<Channel> channel, Owner& owner);
    ~Participant();
    Q_DISABLE_COPY_MOVE(Participant)

    /// They are refused at once if it `refusesEdits`. Otherwise they apply, even if it turns to watching
    /// next.
    void submit(const QList<Submission>& submissions);
    bool refusesEdits() const { return m_wantsToWatch; }
    /// Call it every `tickInterval`.
    void tick();
    void reconnect() { m_channel->open(); }
    void cancelTransfer();
    /// A scene that was begun with the room out of reach has been saved, so it is not mixed with another.
    void regardAsProject() { m_ownWork.regardAsProject(); }
    void leave();
    /// Stops a `leave` from waiting for the room to get its Edits.
    void hurry();
    /// A member first waits for its Edits to be confirmed.
    void setWatching(bool watches);
    /// The Model is then only the room's, and not to be stored: this instance's own is set aside.
    bool isWatching() const { return m_phase == Phase::Watching; }

    /// For what travels beside the turns.
    const SessionContext& context() const { return m_context; }
    /// The newest, which the owner may not have been given yet.
    const Model& model() const { return m_replica.model(); }

private:
    /// Work is safe because of two rules. The owner, and so the journal, is only ever given a member's Model
    /// that holds all of this instance's work. And Edits are only ever applied to such a Model.
    ///
    ///     Seeking ──▶ Merging ◀──▶ Editing ──▶ Withdrawing ──▶ Left
    ///        ▲                                     │
    ///        └───────────── Watching ◀─────────────┘
    enum class Phase {
        /// Looking for the room, at first or after watching. Edits wait, and nothing is published.
        Seeking,
        /// It has the room's Model, or has found nobody, and is adding its own work and its seed. Edits wait,
        /// and nothing is published, so offline work never flickers away.
        Merging,
        /// Edits apply. If it loses the room it stays in this phase, editing alone, until its next welcome.
        Editing,
        /// It has said goodbye, and applies what is left of its Edits to its own Model.
        Withdrawing,
        Watching,
        Left,
    };

    void listen();
    void receive(const QByteArray& bytes);
    void ignore(const QString& reason);
    void changeLink(Link link, const QString& problem);
    void seek();
    void findNobody();
    void record(Outcome outcome, const QByteArray& input);
    void noticeOnce(Notice::Topic topic, const QString& text);
    void showStatus();

    void proceed();
    void reviewRefusedWork();
    /// Each of these four returns whether it has given the others more to do.
    bool releaseEdits();
    bool publish();
    bool followJoin();
    bool changePhase();

    bool isMember() const { return m_phase <= Phase::Editing; }
    bool isInRoom() const { return isMember() || isWatching(); }
    bool isFreeToWithdraw() const;
    bool hasAppliedAll() const { return m_replica.isIdle() && m_outbox.isEmpty() && m_refusedWork.isSafe(); }
    void enter(Phase phase);
    void stopWatching();

    const PeerId m_self;
    const Person m_me;
    const bool m_isOverLink;
    Owner& m_owner;
    const std::unique_ptr<Channel> m_channel;
    Wire m_wire;
    const SessionContext m_context;
    Replica m_replica;
    Outbox m_outbox;
    RefusedWork m_refusedWork;
    OwnWork m_ownWork;
    Membership m_membership;
    Publisher m_publisher;

    Phase m_phase = Phase::Seeking;
    /// The channel has come up or failed to. Until then there is nobody to seek, and no finding that nobody
    /// is there.
    bool m_hasTriedLink = false;
    bool m_wantsToWatch;
    std::optional<Time> m_leavingSince;
    /// No other member is known to have all of its work.
    bool m_hasUnsharedEdits = false;
    /// What it watches has been found unlike the members' Model, and no welcome has replaced it yet.
    bool m_isViewFalse = false;
    std::optional<SceneOrigin> m_sceneOrigin;

    SessionStatus m_status;
    bool m_isStatusStale = true;
    QList<Notice::Topic> m_noticed;
};

} // namespace diorama
