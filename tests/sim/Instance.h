// One simulated process: the real Participant and journal, with a simulated clock, channel and disk.
#pragma once

#include "core/session/participant/Participant.h"
#include "core/session/presence/PresenceService.h"
#include "core/store/journal/JournalEncoder.h"
#include "tests/sim/Network.h"

namespace diorama::test {

/// The journals that a machine's ended instances have left, the newest first.
using Disk = QList<QByteArray>;

class Instance : public SharedModel, private Participant::Owner {
public:
    struct Setup {
        QString name;
        PeerId peer{};
        std::optional<Model> seed;
        bool isLinked = true;
        bool watches = false;
        bool owns = false;
        /// A room with owners needs them.
        std::optional<KeyPair> keys;
    };

    /// Takes up what is on the disk, and leaves its own journal there when it ends.
    Instance(Timeline& timeline, Network& network, Disk& disk, const Setup& setup);

    Key add(const QString& name);
    QStringList names() const;

    void crash();
    void leave();
    void setWatching(bool watches);
    void freeze(Time duration);
    void cancelTransfer() { m_participant->cancelTransfer(); }

    bool leads() const { return status.leader == peer(); }
    bool isAlive() const { return m_participant != nullptr; }
    bool isAwake() const { return m_timeline.now() >= m_frozenUntil && m_overdue.empty(); }
    Plug& plug() { return *m_plug; }

    RoomPresence roomPresence{[this](const PresenceRequest& request) { tell(request); }};
    std::optional<SceneOrigin> sceneOrigin;
    SessionStatus status;
    QList<Outcome> outcomes;
    QList<MergeReport> merges;
    /// The Models that could not go into the room.
    QList<Model> keptApart;
    QList<Notice> notices;
    QList<DriftReport> drifts;
    /// What it has noticed that must never happen.
    QStringList faults;
    /// The numbers of its latest Edit, and of the latest that is in its journal.
    quint64 submitted = 0;
    quint64 journaled = 0;
    Time longestJob{3};
    /// How long an Edit takes from the window to the session.
    Time editDelay{};
    /// What its machine's clock says. It stands still.
    WallTime clock{};

private:
    void send(const Submission& submission) override;
    Time now() const override { return m_timeline.now(); }
    WallTime wallTime() const override { return clock; }
    void runInBackground(Job job) override;
    void publish(ModelUpdate update) override;
    void becomeReady(SceneOrigin how) override { sceneOrigin = how; }
    void keepOwnWork(const Model& own) override;
    void showStatus(const SessionStatus& shown) override;
    void notice(const Notice& told) override { notices.append(told); }
    void reportMerge(const OwnMerge& merge) override { merges.append(merge.report); }
    void reportDrift(const DriftReport& report) override { drifts.append(report); }
    bool hearSideMessage(PeerId from, const SideMessage& sideMessage) override;
    void lose(PeerId peer) override { m_exchange.lose(peer); }
    void finishLeaving() override;

    void run(std::function<void()> action);
    void runAfter(Time delay, std::function<void()> action);
    SessionContext sideContext();
    void tell(const PresenceRequest& request);
    void advancePresence();
    void tick();
    void writeJournal();
    void end();

    Timeline& m_timeline;
    Disk& m_disk;
    const std::shared_ptr<Plug> m_plug;
    Time m_frozenUntil{};
    std::deque<std::function<void()>> m_overdue;
    JournalEncoder m_journalEncoder;
    QList<JournalNews> m_news;
    /// Its own once it has written one, and until then those that it took up.
    Disk m_journals;
    /// Made from the patches alone, as a viewport would.
    Scene m_drawn;
    PresenceService m_exchange;
    bool m_isPresencePlanned = false;
    std::unique_ptr<Participant> m_participant;
};

} // namespace diorama::test
