#include "core/session/threads/Runner.h"

#include "core/base/Overloaded.h"
#include "core/hosting/HostedChannel.h"
#include "core/net/SwitchingChannel.h"
#include "core/session/Governing.h"
#include "core/session/participant/MemberInfo.h"
#include "core/session/presence/RoomTitle.h"
#include "core/session/threads/Reports.h"
#include "core/session/threads/StoredWork.h"
#include "core/store/BaselineFiles.h"

namespace diorama {
namespace {

void runOn(JobRunner& jobs, Job job) {
    jobs.run(std::move(job), [](const Continuation& continuation) { continuation(); });
}

} // namespace

Runner::Runner(PeerId peer, SessionOptions options, Mailbox<Request>& requests, Mailbox<SessionEvent>& events)
    : m_room(options.room), m_peer(peer), m_me(options.me), m_keys(options.keys),
      m_hostRank(options.hostRank), m_requests(requests), m_events(events),
      m_bugReporter({m_room.storageName(), m_room.toString(), peer},
                    [&events](const Notice& notice) { events.post(notice); }),
      m_roomPresence(
          sideContext(), peer, options.me, [this](PresenceUpdate news) { tellPresence(std::move(news)); },
          cardFor(peer, m_keys)) {
    StoredWork stored = options.resumes ? takeUpStoredWork(m_room, options.me) : StoredWork();
    OrphanedJournals& orphaned = stored.journals;
    m_lender = stored.lender;
    // A scene that someone takes along, or keeps for themselves, is under nobody's rules.
    if (options.seed) {
        options.seed->rules.reset();
    }
    if (m_room.isPrivate()) {
        orphaned.model.rules.reset();
    }
    // Before any channel is opened, so that an old link takes no new work to those who were left behind.
    if (const RulesRef& rules = orphaned.model.rules) {
        adoptAddress(addressAfterMoves(m_room, *rules, m_keys));
    }
    m_isBegunBlind = m_room.isLink() && orphaned.model.isProvisional;
    const QList<Model> otherProjects = std::exchange(orphaned.otherProjects, {});
    const QList<Model> overruled = std::exchange(orphaned.overruled, {});
    m_journalProblems = orphaned.problems;
    if (options.seed && options.seed->history.size() == 0) {
        m_seedDigest = options.seed->scene.digest();
    }
    Participant::Start start{peer,
                             options.me,
                             std::exchange(orphaned.model, {}),
                             std::move(options.seed),
                             m_room.isLink(),
                             options.watches,
                             [this](const Model& own) { return keepOwnApart(own); },
                             m_keys,
                             options.owns};

    const auto showProblem = [&requests](const QString& reason) {
        requests.post([reason](Runner& runner) {
            runner.m_diskProblem = reason;
            runner.showStatus(runner.m_givenStatus);
        });
    };
    m_journal = std::make_unique<Journal>(JournalPlace{m_room.storageName(), m_room.toString(), peer},
                                          std::move(orphaned), showProblem);
    m_journal->noteBegunBlind(m_isBegunBlind);
    for (const Model& project : otherProjects) {
        m_otherProjects.append({{},
                                otherProjectReason(),
                                keepApart(project, *m_journal),
                                std::make_shared<const Model>(project)});
    }
    for (const Model& own : overruled) {
        m_otherProjects.append({{}, overruledReason(), keepApart(own, *m_journal), nullptr, true});
    }
    Owner& owner = *this;
    auto channel = std::make_unique<SwitchingChannel>(makeRoomChannel());
    m_channel = channel.get();
    QObject::connect(m_channel, &Channel::up, [this] { m_isMoving = false; });
    QObject::connect(m_channel, &Channel::down, [this] { m_isMoving = false; });
    m_participant = std::make_unique<Participant>(std::move(start), std::move(channel), owner);
}

std::unique_ptr<Channel> Runner::makeRoomChannel() {
    m_hostedChannel = nullptr;
    if (!HostedChannel::suits(m_room)) {
        return makeChannel(m_room, m_peer);
    }
    auto channel = std::make_unique<HostedChannel>(m_room, m_peer, m_me.name, m_hostRank);
    QObject::connect(channel.get(), &HostedChannel::hostChanged, [this](const HostStatus& host) {
        m_host = host;
        // Later, since the channel may be in the middle of telling the Participant.
        m_requests.post([](Runner& runner) { runner.showStatus(runner.m_givenStatus); });
    });
    m_hostedChannel = channel.get();
    return channel;
}

void Runner::tellPresence(PresenceUpdate news) {
    if (const auto* board = std::get_if<BoardValues>(&news); board && m_hostedChannel) {
        m_hostedChannel->setTitle(roomTitleOn(*board, m_room.name()));
    }
    m_events.post(std::move(news));
}

QString Runner::keepOwnApart(const Model& own) {
    const std::optional<RoomAddress> lender = std::exchange(m_lender, {});
    if (lender) {
        moveBaselines(m_room.storageName(), lender->storageName(), lender->toString());
    }
    return keepApart(own, *m_journal, lender.value_or(RoomAddress::untitled()));
}

void Runner::run() {
    const Mailbox<Request>::Reader reader(m_requests, [this](Request request) { take(std::move(request)); });
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [this] {
        m_participant->tick();
        m_assets.tick();
        advancePresence();
    });
    m_presenceTimer.setSingleShot(true);
    m_presenceTimer.setTimerType(Qt::PreciseTimer);
    m_presenceTimer.callOnTimeout([this] { advancePresence(); });
    ticker.start(tickInterval);
    m_loop.exec();
}

void Runner::noteSaved(const QString& file, Digest sceneDigest) {
    m_journal->noteSaved(file, sceneDigest);
    if (!file.isEmpty() && std::exchange(m_isBegunBlind, false)) {
        m_participant->regardAsProject();
    }
}

void Runner::leave(Unsaved unsaved) {
    if (unsaved == Unsaved::GiveUp) {
        m_journal->setEnding(m_room.isPrivate() ? JournalEnding::Deleted : JournalEnding::Closed);
    }
    m_roomPresence.sendNavs();
    m_assets.whenHandedOver([this] { m_participant->leave(); });
}

void Runner::setWatching(bool watches) {
    m_wantsToWatch = watches;
    const auto change = [this] { m_participant->setWatching(m_wantsToWatch); };
    // Nobody fetches from a watcher.
    watches ? m_assets.whenHandedOver(change) : change();
}

void Runner::catchUp() {
    m_roomPresence.tellNews();
    m_events.post(CaughtUp());
}

void Runner::advancePresence() {
    if (m_roomPresence.advance() && !m_presenceTimer.isActive()) {
        m_presenceTimer.start(presenceTickInterval);
    }
}

void Runner::awaitAssets() {
    m_assets.whenSettled([this] { m_events.post(AssetsSettled()); });
}

SessionContext Runner::sideContext() {
    return {[this](PeerId to, const Message& message) { m_participant->context().send(to, message); },
            [this](quint64 token) { return m_participant->context().sideChannel(token); },
            [this] { return now(); }, [this](Job job) { runOn(m_assetJobs, std::move(job)); },
            [this] { return m_participant->context().lamportTime(); }};
}

AssetFetcher::Listeners Runner::assetListeners() {
    return {[this](const AssetProgress& progress) { m_events.post(progress); },
            [this](const QString& reason) {
                notice({Notice::Topic::Journal, reason, {}});
            }};
}

void Runner::take(Request request) {
    std::visit(Overloaded{
                   [this](const QList<Submission>& submissions) {
                       if (!m_participant->refusesEdits()) {
                           m_journal->noteSubmitted(submissions);
                       }
                       m_participant->submit(submissions);
                   },
                   [this](const PresenceRequest& request) {
                       m_roomPresence.take(request);
                       advancePresence();
                   },
                   [this](const std::function<void(Runner&)>& action) { action(*this); },
               },
               request);
}

Time Runner::now() const {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

void Runner::runInBackground(Job job) {
    runOn(m_jobs, std::move(job));
}

void Runner::publish(ModelUpdate update) {
    m_events.post(update, [](ModelUpdate& last, ModelUpdate next) {
        last.model = std::move(next.model);
        last.patch.append(std::move(next.patch));
        last.outcomes.append(std::move(next.outcomes));
        last.isContinuous &= next.isContinuous;
    });
    if (update.model.rules != m_roomPresence.attendance().rules()) {
        m_roomPresence.setRules(update.model.rules);
        followRulesSoon();
    }
    m_assets.follow(update);
    followConflicts(update.model);
    noteSceneReachedRoom();
    if (!m_participant->isWatching()) {
        m_journal->noteApplied(update.model, update.outcomes, update.isContinuous);
    }
}

void Runner::keepOwnWork(const Model& own) {
    m_journal->noteApplied(own, {}, false);
}

void Runner::becomeReady(SceneOrigin sceneOrigin) {
    if (sceneOrigin == SceneOrigin::Seeded && m_seedDigest) {
        noteSaved({}, *m_seedDigest);
    }
    m_roomPresence.tellNews();
    m_events.post(sceneOrigin);
    for (const QString& problem : std::as_const(m_journalProblems)) {
        notice({Notice::Topic::Journal, problem, {}});
    }
    for (const MergeReport& report : std::exchange(m_otherProjects, {})) {
        m_events.post(report);
    }
    m_earlierConflicts = m_conflicts;
    // Later, so that those of a merge that is about to be reported are not told twice.
    m_requests.post([](Runner& runner) {
        for (const MergeReport& report : reportsOf(std::exchange(runner.m_earlierConflicts, {}))) {
            runner.m_events.post(report);
        }
    });
}

void Runner::showStatus(const SessionStatus& status) {
    SessionStatus whole = m_givenStatus = status;
    for (qsizetype index = 0; m_roomPresence.attendance().rules() && index < status.members.size(); ++index) {
        MemberStatus& member = whole.members[index];
        member.person = m_roomPresence.attendance().identify(member.peer, member.person, member.card).person;
    }
    whole.link = m_isMoving ? Link::Connecting : whole.link;
    whole.diskProblem = m_diskProblem;
    whole.host = m_host;
    if (whole != m_status) {
        if (std::exchange(m_status, whole).isJoining != whole.isJoining) {
            followRulesSoon();
        }
        noteSceneReachedRoom();
        m_events.post(whole);
        m_assets.setMembers(whole.members);
        m_roomPresence.follow(status);
        advancePresence();
    }
}

/// Having been in the room is not enough. Windows that wait in an empty room and begin only when its relay is
/// down mean to work together, and their journals must merge after a crash as their Models would have without
/// it.
void Runner::noteSceneReachedRoom() {
    const bool isInRoom = m_status.link == Link::Connected && !m_status.isJoining && !m_status.isWatching;
    if (isInRoom && m_status.members.size() > 1) {
        m_lender.reset();
    }
    if (m_isBegunBlind && isInRoom && !m_participant->model().isBlank()) {
        m_isBegunBlind = false;
        m_journal->noteBegunBlind(false);
    }
}

void Runner::reportMerge(const OwnMerge& merge) {
    m_earlierConflicts.removeIf([&](const OpenConflict& open) { return open.cause == merge.id; });
    if (merge.report.conflicts.isEmpty()) {
        m_events.post(merge.report);
        return;
    }
    m_jobs.run([&events = m_events, merge] {
        MergeReport report = merge.report;
        report.recoveryFile = keepSceneBefore(merge.id, merge.own);
        events.post(report);
    });
}

/// The recovery file of a merge goes with the last of its conflicts.
void Runner::followConflicts(const Model& model) {
    if (std::exchange(m_roomsConflicts, model.conflicts).constData() == model.conflicts.constData()) {
        return;
    }
    QList<OpenConflict> own = model.conflicts;
    own.removeIf([this](const OpenConflict& open) { return open.owner != m_me.id; });
    QSet<EditId> closed;
    for (const OpenConflict& open : std::exchange(m_conflicts, own)) {
        closed.insert(open.cause);
    }
    for (const OpenConflict& open : std::as_const(own)) {
        closed.remove(open.cause);
    }
    for (EditId merge : m_participant->isWatching() ? QSet<EditId>() : closed) {
        m_jobs.run([merge] { removeSceneBefore(merge); });
    }
}

void Runner::reportDrift(const DriftReport& report) {
    // A bug that strikes at every rejoin must not fill the disk.
    constexpr int maxDriftReports = 10;
    if (++m_driftsReported <= maxDriftReports) {
        m_jobs.run([&events = m_events, report] { events.post(fileDriftReport(report)); });
    }
}

bool Runner::hearSideMessage(PeerId from, const SideMessage& sideMessage) {
    if (sideMessage.topic != "assets") {
        const bool isSound = m_roomPresence.hear(from, sideMessage);
        advancePresence();
        return isSound;
    }
    std::optional<AssetMessage> message = readAssetMessage(sideMessage);
    if (message) {
        // Later, because answering calls back into the Participant.
        m_requests.post([from, message = *message](Runner& runner) { runner.m_assets.hear(from, message); });
    }
    return message.has_value();
}

} // namespace diorama
