// One instance's part in a room: lockstep and the Model, over a Channel. It has no thread, clock or disk of
// its own, so the simulator runs the very code that a Session does.
#pragma once

#include "core/lockstep/Lockstep.h"
#include "core/lockstep/Spectator.h"
#include "core/session/SharedModel.h"
#include "core/session/participant/Doorkeeper.h"
#include "core/session/participant/DriftWatch.h"
#include "core/session/participant/Joining.h"
#include "core/session/participant/Outbox.h"

namespace diorama {

inline constexpr Time tickInterval{50};
/// How long a leaver waits for its Edits to be confirmed.
inline constexpr Time leavingPatience{2000};

class Participant : private Lockstep::Host, private Spectator::Host {
public:
    /// None of these may call back into the Participant.
    class Owner {
    public:
        virtual ~Owner() = default;
        virtual Time now() const = 0;
        virtual void runInBackground(Job job) = 0;

        virtual void publish(ModelUpdate update) = 0;
        virtual void becomeReady(Arrival arrival) = 0;
        /// Nothing is published during a merge, and the journal needs a Model before it can keep waiting
        /// Edits.
        virtual void keepOwnWork(const Model& own) = 0;
        virtual void showStatus(const SessionStatus& status) = 0;
        virtual void notice(const Notice& notice) = 0;
        /// `before` is this instance's scene from before its own Merge.
        virtual void reportMerge(const Outcome& merge, const Scene& before) = 0;
        virtual void reportDrift(const DriftReport& report) = 0;
        /// Returns false for a malformed one.
        virtual bool hearAside(PeerId from, const Aside& aside) = 0;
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
    };

    /// Opens the channel.
    Participant(Start start, std::unique_ptr<Channel> channel, Owner& owner);
    ~Participant() override;
    Q_DISABLE_COPY_MOVE(Participant)

    void submit(const QList<Submission>& submissions);
    /// Call it every `tickInterval`.
    void tick();
    void reconnect() { m_channel->open(); }
    void cancelTransfer();
    void leave();
    /// A member first waits for its Edits to be confirmed, as it would to leave.
    void setWatching(bool watches);
    bool refusesEdits() const { return m_wantsToWatch; }
    /// The Model is then only the room's, and not to be stored: this instance's own is set aside.
    bool isWatching() const { return m_spectator.has_value(); }

    /// For what travels beside the turns.
    const Line& line() const { return m_line; }
    /// The newest, which the owner may not have been given yet.
    const Model& model() const { return m_replica.model(); }

private:
    /// A Merge or a seed. Until it applies, the owner keeps the Model that it has.
    struct Errand {
        EditId id;
        Scene before;
    };

    // Participant.cpp
    void listen();
    void receive(const QByteArray& bytes);
    void ignore(const QString& reason);
    void changeLink(Link link, const QString& problem);
    void seek();
    void proceed();
    void accept(Submission submission);
    void dispatch(Submission submission);
    void record(Outcome outcome, const QByteArray& input);
    bool publish();
    void noticeOnce(Notice::Topic topic, const QString& text);
    void showStatus();
    void prepareBye();
    bool sayByeIfFree();

    // Membership.cpp
    void send(PeerId to, const LockstepMessage& message) override;
    void deliver(PeerId author, const QByteArray& input) override;
    void finishTurn(RosterId roster, Turn turns) override;
    void enter(const Roster& roster, Lockstep::Entry entry) override;
    void settleAlone() override;
    void drift(PeerId leader) override;
    void findRoomFull() override;
    void enqueue(Task task);
    bool followJoin();
    void adopt(const Model& welcome);
    std::optional<Merge> offerOwnWork(const Model& mine, const Model& room);
    void offerSeed();
    void runErrand(Edit edit, const Scene& before);
    static Outcome unsettled(const Submission& submission);
    void refuse(const Submission& submission, const QString& reason);
    bool needsNoTurns() const { return m_lockstep.roster().members.size() == 1 && !m_isWatched; }

    // Watching.cpp
    void announce(const Watch& watch) override;
    void finishTurn(Spectator::Stretch stretch, Turn turns) override;
    void loseTrack() override;
    void findDrift() override { m_isViewFalse = true; }
    void findNobody() override;
    void hear(PeerId from, const Welcome& welcome);
    void hear(PeerId from, const Watch& watch);
    void welcomeWatchers();
    bool changeRole();
    void startWatching();
    void stopWatching();

    const PeerId m_self;
    const Person m_me;
    const bool m_isOverLink;
    Owner& m_owner;
    const std::unique_ptr<Channel> m_channel;
    Wire m_wire;
    const Line m_line;
    Lockstep m_lockstep;
    Replica m_replica;
    Outbox m_outbox;
    Doorkeeper m_doorkeeper;
    DriftWatch m_driftWatch;
    std::optional<Joining> m_joining;

    bool m_wantsToWatch;
    /// While there is one, lockstep stands still.
    std::optional<Spectator> m_spectator;
    /// The Model from before a watcher's first welcome, which may hold work that the room has not seen.
    std::optional<Model> m_ownWork;
    /// A watcher's Model has been found unlike the members', and no welcome has replaced it yet.
    bool m_isViewFalse = false;
    /// A member that is alone still runs turns, for watchers to overhear.
    bool m_isWatched = false;

    /// Until it is used, or the room turns out to have a scene.
    std::optional<Model> m_seed;
    /// The seed was taken with the relay out of reach, so the room may yet have a scene of its own.
    bool m_isSeededBlindly = false;
    bool m_hasDrifted = false;
    std::optional<Errand> m_errand;
    quint64 m_errandsRun = 0;

    std::optional<Arrival> m_arrival;
    bool m_isReady = false;
    QList<Submission> m_early;

    /// Since the owner was last given the Model.
    QList<Outcome> m_outcomes;
    Scene m_shown;
    /// The outcomes alone do not lead on from the scene that the owner was last shown.
    bool m_isRebased = true;
    std::optional<std::pair<Outcome, Scene>> m_unreportedMerge;

    SessionStatus m_status;
    bool m_isStatusStale = true;
    QList<Notice::Topic> m_noticed;
    bool m_isLeaving = false;
    /// To leave, or to watch.
    std::optional<Time> m_byeBy;
    bool m_hasSaidBye = false;
    bool m_hasLeft = false;
};

} // namespace diorama
