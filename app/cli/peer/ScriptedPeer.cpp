#include "app/cli/peer/ScriptedPeer.h"

#include "core/assets/SceneAssets.h"
#include "core/os/CommandLine.h"
#include "core/store/SceneFile.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <array>

namespace diorama {

ScriptedPeer::ScriptedPeer(const SessionOptions& options, bool stays)
    : m_session(options), m_stays(stays), m_members(options.watches ? 0 : 1, m_session.peer()) {
    connect(&m_session, &Session::ready, this, [this] {
        m_events.ready(m_session.model().scene);
        followStatus();
        m_presenceReporter.emplace(m_session.roomPresence(), m_events);
        advance();
    });
    connect(&m_session, &Session::settled, this, qOverload<const Outcome&>(&ScriptedPeer::report));
    connect(&m_session, &Session::noticed, this, qOverload<const Notice&>(&ScriptedPeer::report));
    // Queued, so that all the outcomes that came with it are printed before the next line's answer.
    connect(&m_session, &Session::changed, this, &ScriptedPeer::advance, Qt::QueuedConnection);
    connect(&m_session, &Session::statusChanged, this, &ScriptedPeer::followStatus);
    connect(&m_session, &Session::merged, this, qOverload<const MergeReport&>(&ScriptedPeer::report));
    connect(&m_session, &Session::rejoined, &m_events, &Events::rejoined);
    connect(&m_session, &Session::caughtUp, this, &ScriptedPeer::answerBoard);
    connect(&m_session, &Session::assetsSettled, this, &ScriptedPeer::save);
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
    while (m_session.isReady() && !m_save && !m_boardQuestion &&
           m_session.waitingCount() < (m_held ? 1 : maxWaiting)) {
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
    ScriptLine parsed = readScriptLine(*line, m_session, m_meshes.lookup());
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
        m_events.scene(model.scene, id);
        break;
    case Question::Topic::History:
        m_events.history(model.history, id);
        break;
    case Question::Topic::People:
        m_events.people(m_session.roomPresence().otherPeers(), id);
        break;
    case Question::Topic::Board:
        m_boardQuestion = id;
        m_session.catchUp();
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
    const bool isBookkeeping = outcome.editName == Merge::name || outcome.editName == Settle::name;
    if (outcome.effect == Outcome::Effect::Refused) {
        if (isFromScript && !isBookkeeping) {
            m_events.rejected(outcome.refusal, line.id);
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
        const QString text = tr("The scene on this machine was not merged, because %1. It is kept in %2.")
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

void ScriptedPeer::followStatus() {
    if (!m_session.isReady()) {
        return;
    }
    const SessionStatus& status = m_session.status();
    if (std::exchange(m_linkProblem, status.linkProblem).isEmpty() && !m_linkProblem.isEmpty()) {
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
