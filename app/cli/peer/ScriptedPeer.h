// A member with no window: it acts on the lines of standard input in order, and prints what happens.
#pragma once

#include "app/cli/peer/PresenceReporter.h"
#include "app/cli/peer/ProblemsAnswer.h"
#include "app/cli/peer/Script.h"
#include "app/cli/peer/edits/StoredMeshes.h"
#include "core/evaluate/ResourceProblems.h"
#include "core/os/InputLines.h"

#include <QHash>
#include <QTimer>

namespace diorama {

class ScriptedPeer : public QObject {
    Q_OBJECT

public:
    /// Ends the event loop when it has left the room.
    ScriptedPeer(const SessionOptions& options, bool stays);

    /// Takes no more lines, and leaves once its Edits are settled; asked twice, it does not wait for that.
    void stop();

private:
    void advance();
    void act(const Result<QByteArray>& line);
    void answer(const ScriptLine& line);
    void answer(const Question& question, const QByteArray& id);
    void save();
    void answerBoard();
    void answerProblems();
    void report(const Outcome& outcome);
    void report(const MergeReport& merge);
    void report(const Notice& notice);
    void reportProblems();
    void followStatus();
    void followRole();
    bool isAboutToMove() const;
    void awaitFollowers();
    void checkFollowers();

    Events m_events;
    Session m_session;
    std::optional<PresenceReporter> m_presenceReporter;
    InputLines m_input;
    const bool m_stays;
    bool m_isStopping = false;
    /// A line that is no Edit, which waits for the Edits before it.
    std::optional<ScriptLine> m_held;
    /// The Edit of an owner's line, which the lines after it wait for.
    EditId m_ruling;
    /// It runs while the lines after a removal wait for these members to follow to the new secret. A second
    /// removal, or leaving, would otherwise go on without them.
    QTimer m_followersTimer;
    QList<PeerId> m_followers;
    struct WaitingSave {
        Scene scene;
        QString path;
        QByteArray id;
    };
    /// It waits for assets, and the lines after it wait for it.
    std::optional<WaitingSave> m_save;
    /// The id of a question that waits for the board's writes before it.
    std::optional<QByteArray> m_boardQuestion;
    /// The id of a question that waits for assets.
    std::optional<QByteArray> m_problemsQuestion;
    ProblemsAnswer m_problemsAnswer;
    struct SentLine {
        QByteArray id;
        QByteArray editName;
        /// They are printed only if the Edit applies.
        QList<ScriptNotice> notices;
    };
    /// Those whose Edits are waiting.
    QHash<EditId, SentLine> m_sentLines;
    StoredMeshes m_meshes;
    Evaluator m_evaluator{Definitions::Kept};
    ResourceProblemWatch m_problems;
    /// As last printed.
    QList<PeerId> m_members;
    std::optional<RoomRole> m_role;
    QString m_linkProblem;
    QString m_diskProblem;
};

} // namespace diorama
