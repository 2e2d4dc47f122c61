#include "app/cli/peer/ScriptedPeer.h"

#include "core/assets/SceneAssets.h"
#include "core/formats/land/HeightDecoder.h"
#include "core/os/CommandLine.h"
#include "core/session/Governing.h"
#include "core/store/SceneFile.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace diorama {

ScriptedPeer::ScriptedPeer(const SessionOptions& options, bool stays)
    : m_session(options), m_stays(stays), m_members(options.watches ? 0 : 1, m_session.peer()) {
    const HeightPictureSource heights =
        heightsFromBlobs([](const AssetName& name) { return Blobs::ofThisMachine().read(name); });
    m_evaluator.readHeightsFrom(heights);
    connect(&m_session, &Session::assetsProgressed, this, [this, heights](const AssetProgress& progress) {
        if (progress.stage == AssetProgress::Stage::Stored && m_evaluator.stored().hasLand()) {
            m_evaluator.readHeightsFrom(heights);
        }
    });
    connect(&m_session, &Session::ready, this, [this, owns = options.owns] {
        m_events.ready(m_session.model().scene);
        if (owns && m_session.role() != RoomRole::Owner) {
            const QString text =
                tr("This peer is no owner of the room, since it was not the first to reach it.");
            printError(text);
            m_events.notice("notOwner", text, {});
        }
        followRole();
        followStatus();
        reportProblems();
        m_presenceReporter.emplace(m_session.roomPresence(), m_events);
        advance();
    });
    connect(&m_session, &Session::changed, this, &ScriptedPeer::reportProblems);
    connect(&m_session, &Session::changed, this, &ScriptedPeer::followRole);
    connect(&m_session, &Session::moved, this, [this] { m_events.moved(m_session.room()); });
    connect(&m_session, &Session::settled, this, qOverload<const Outcome&>(&ScriptedPeer::report));
    connect(&m_session, &Session::noticed, this, qOverload<const Notice&>(&ScriptedPeer::report));
    // Queued, so that all the outcomes that came with it are printed before the next line's answer.
    connect(&m_session, &Session::changed, this, &ScriptedPeer::advance, Qt::QueuedConnection);
    connect(&m_session, &Session::statusChanged, this, &ScriptedPeer::followStatus);
    connect(&m_session, &Session::statusChanged, this, &ScriptedPeer::checkFollowers);
    m_followersTimer.setSingleShot(true);
    m_followersTimer.callOnTimeout(this, &ScriptedPeer::advance);
    connect(&m_session, &Session::merged, this, qOverload<const MergeReport&>(&ScriptedPeer::report));
    connect(&m_session, &Session::rejoined, &m_events, &Events::rejoined);
    connect(&m_session, &Session::caughtUp, this, &ScriptedPeer::answerBoard);
    connect(&m_session, &Session::assetsSettled, this, [this] { m_save ? save() : answerProblems(); });
    connect(&m_session, &Session::left, &QCoreApplication::quit);
    connect(&m_input, &InputLines::arrived, this, &ScriptedPeer::advance);
}

void ScriptedPeer::stop() {
    if (std::exchange(m_isStopping, true) || !m_session.isReady()) {
        m_session.leave();
        m_session.cutHandoverShort();
    }
    advance();
}

void ScriptedPeer::advance() {
    // Enough to keep the turns full. The rest of a long script stays in its pipe.
    constexpr qsizetype maxWaiting = 1024;
    // After someone else's Edit the draft is made anew from all that wait, so lines are taken many at a time.
    if (m_session.waitingCount() > maxWaiting / 4) {
        return;
    }
    while (m_session.isReady() && !m_save && !m_boardQuestion && !m_problemsQuestion && m_ruling.isNull() &&
           !m_followersTimer.isActive() && m_session.waitingCount() < (m_held ? 1 : maxWaiting)) {
        if (const std::optional<ScriptLine> held = std::exchange(m_held, {})) {
            answer(*held);
        } else if (const auto line = m_isStopping ? std::nullopt : m_input.take()) {
            act(*line);
        } else {
            if (m_session.waitingCount() == 0 && (m_isStopping || (m_input.hasEnded() && !m_stays))) {
                m_session.leave();
            }
            return;
        }
    }
}

void ScriptedPeer::act(const Result<QByteArray>& line) {
    if (!line) {
        m_held = {{}, Rejection{line.error()}};
        return;
    }
    if (const QByteArray text = line->trimmed(); text.isEmpty() || text == "\xef\xbb\xbf") {
        return;
    }
    ScriptLine parsed = readScriptLine(*line, m_session, m_evaluator, m_meshes.lookup());
    if (auto* wanted = std::get_if<ScriptEdit>(&parsed.request)) {
        m_sentLines.insert(m_session.submit(std::move(wanted->edit)),
                           {parsed.id, wanted->name, wanted->notices});
    } else {
        m_held = std::move(parsed);
    }
}

void ScriptedPeer::answer(const ScriptLine& line) {
    if (const auto* question = std::get_if<Question>(&line.request)) {
        answer(*question, line.id);
    } else if (const auto* sending = std::get_if<Sending>(&line.request)) {
        const Result<> sent = (*sending)(m_session);
        sent ? m_events.sent(line.id) : m_events.rejected(sent.error(), line.id);
    } else if (const auto* owners = std::get_if<OwnerLine>(&line.request)) {
        if (const Result<Edit> edit = owners->make(m_session)) {
            m_ruling = m_session.submit(*edit);
            m_sentLines.insert(m_ruling, {line.id, {}, {}});
        } else {
            m_events.rejected(edit.error(), line.id);
        }
    } else {
        m_events.rejected(std::get<Rejection>(line.request).reason, line.id);
    }
}

void ScriptedPeer::answer(const Question& question, const QByteArray& id) {
    const Model& model = m_session.model();
    switch (question.topic) {
    case Question::Topic::Status:
        m_events.status(m_session, m_members.size(), id);
        break;
    case Question::Topic::Scene:
        m_evaluator.follow(model.scene);
        m_events.scene(m_evaluator.shown(), id);
        break;
    case Question::Topic::History:
        m_events.history(model.history, id);
        break;
    case Question::Topic::People:
        m_events.people(m_session, id);
        break;
    case Question::Topic::Board:
        m_boardQuestion = id;
        m_session.catchUp();
        break;
    case Question::Topic::Problems:
        m_problemsQuestion = id;
        m_session.awaitAssets();
        break;
    case Question::Topic::Save:
        m_save = {model.scene, question.path, id};
        m_session.awaitAssets();
    }
}

void ScriptedPeer::answerBoard() {
    m_events.board(m_session.roomPresence().board(), *std::exchange(m_boardQuestion, {}));
    advance();
}

void ScriptedPeer::answerProblems() {
    m_events.problems(m_problemsAnswer.of(m_session.model().scene), *std::exchange(m_problemsQuestion, {}));
    advance();
}

void ScriptedPeer::save() {
    const WaitingSave waiting = *std::exchange(m_save, {});
    m_events.save(writeSceneFile(waiting.path, waiting.scene).and_then([&]() -> Result<> {
        m_session.noteSaved(QFileInfo(waiting.path).absoluteFilePath(), waiting.scene.digest());
        const QString lacking = whatLacksAssets(waiting.scene, Blobs::beside(waiting.path));
        if (lacking.isEmpty()) {
            return {};
        }
        return failure(
            tr("The scene is saved, but assets that no member holds are missing for %1").arg(lacking));
    }),
                  waiting.id);
    advance();
}

void ScriptedPeer::report(const Outcome& outcome) {
    const bool isFromScript = outcome.id.peer == m_session.peer();
    const SentLine line = m_sentLines.take(outcome.id);
    const bool isBookkeeping = outcome.editName == Merge::name || outcome.editName == Resolve::name ||
                               outcome.editName == JoinRules::name;
    m_ruling = outcome.id == m_ruling ? EditId() : m_ruling;
    if (outcome.effect == Outcome::Effect::Refused) {
        if (isFromScript && !isBookkeeping) {
            m_events.rejected(outcome.refusal, line.id);
        }
    } else if (outcome.editName == Rule::name) {
        if (isFromScript) {
            awaitFollowers();
            m_events.sent(line.id);
        }
    } else if (!isBookkeeping || !outcome.patch.isEmpty()) {
        for (const auto& [topic, text, keys] : line.notices) {
            printError(text);
            m_events.notice(topic, text, {}, keys);
        }
        m_events.applied(outcome, m_session.model().history, line.id, line.editName);
    }
}

void ScriptedPeer::report(const MergeReport& merge) {
    m_events.merged(merge);
    if (!merge.failure.isEmpty()) {
        const QString text =
            (merge.isForbidden
                 ? tr("The room has refused some of your work, because %1. It is kept in %2.")
                 : tr("The scene on this machine was not merged, because %1. It is kept in %2."))
                .arg(merge.failure, merge.recoveryFile);
        printError(text);
        m_events.notice("notMerged", text, merge.recoveryFile);
    }
}

void ScriptedPeer::report(const Notice& notice) {
    static constexpr std::array topics{"otherVersion", "secret", "roomFull", "drift", "journal", "bug"};
    // That takes an earlier one back, which a script has read already.
    if (notice.text.isEmpty()) {
        return;
    }
    printError(notice.text);
    m_events.notice(topics.at(size_t(notice.topic)), notice.text, notice.file);
}

void ScriptedPeer::reportProblems() {
    const Scene& stored = m_session.model().scene;
    for (const ResourceProblem& problem :
         m_session.isReady() ? m_problems.follow(stored) : QList<ResourceProblem>()) {
        printError(problem.text(stored));
        m_events.notice("problem", problem.text(stored), {}, problem.affected(stored));
    }
}

void ScriptedPeer::followRole() {
    if (!m_session.isReady() || std::exchange(m_role, m_session.role()) == m_session.role()) {
        return;
    }
    m_events.role(m_role);
    if (m_role == RoomRole::Removed) {
        const QString text = tr("An owner has removed you from this room. You keep the scene as it was.");
        printError(text);
        m_events.notice("removed", text, {});
    }
}

bool ScriptedPeer::isAboutToMove() const {
    const RulesRef& rules = m_session.model().rules;
    return rules && m_session.keys() &&
           addressAfterMoves(m_session.room(), *rules, *m_session.keys()) != m_session.room();
}

void ScriptedPeer::awaitFollowers() {
    if (!isAboutToMove()) {
        return;
    }
    m_followers = m_members;
    m_followers.removeIf([this](PeerId peer) {
        return peer == m_session.peer() ||
               m_session.model().rules->roleOf(m_session.keyOf(peer)) == RoomRole::Removed;
    });
    m_followersTimer.start(std::chrono::seconds(10));
}

void ScriptedPeer::checkFollowers() {
    const SessionStatus& status = m_session.status();
    if (m_followersTimer.isActive() && !isAboutToMove() && status.link == Link::Connected &&
        status.isCheckedEqual &&
        std::ranges::all_of(m_followers, [this](PeerId peer) { return m_members.contains(peer); })) {
        m_followersTimer.stop();
        advance();
    }
}

void ScriptedPeer::followStatus() {
    if (!m_session.isReady()) {
        return;
    }
    const SessionStatus& status = m_session.status();
    if (std::exchange(m_linkProblem, status.linkProblem).isEmpty() && !m_linkProblem.isEmpty() &&
        m_role != RoomRole::Removed) {
        printError(tr("%1 Editing alone, and trying again.").arg(m_linkProblem));
    }
    if (std::exchange(m_diskProblem, status.diskProblem).isEmpty() && !m_diskProblem.isEmpty()) {
        report({Notice::Topic::Journal,
                tr("Edits are not being kept on this machine. %1").arg(m_diskProblem),
                {}});
    }
    if (status.isWatching && status.isJoining) {
        return;
    }
    QList<PeerId> members;
    QStringList names;
    for (const MemberStatus& member : status.members) {
        // Until it has joined them it does not share their scene, and a script would be misled.
        if (member.isSelf || !status.isJoining) {
            members.append(member.peer);
            names.append(member.person.name);
        }
    }
    if (std::exchange(m_members, members) != members) {
        m_events.members(names);
    }
}

} // namespace diorama
