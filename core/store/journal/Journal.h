// Keeps an instance's Model on disk, on a thread of its own. No call but the destructor waits for the disk.
#pragma once

#include "core/store/journal/JournalWriter.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace diorama {

class Journal {
public:
    /// Called on the journal's thread when writing starts to fail, and with no reason when it works again.
    using ProblemHandler = std::function<void(const QString& reason)>;

    Journal(JournalPlace place, OrphanedJournals orphaned, ProblemHandler onProblem);
    /// Writes what is left.
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    void noteSubmitted(const QList<Submission>& submissions);
    void noteApplied(const Model& model, const QList<Outcome>& outcomes, bool isContinuous);
    /// An empty name keeps the last one.
    void noteSaved(const QString& file, Digest sceneDigest);
    void noteBegunBlind(bool isBegunBlind);
    /// The room has moved to another secret. The journal stays in its folder, where it is found by its note.
    void noteAddress(const QString& address);
    /// See JournalWriter. It may be called on any thread.
    void holdUntil(JournalWriter::Precondition precondition);
    void setEnding(JournalEnding ending) { m_ending = ending; }

private:
    struct Mail {
        /// More than one only where a rejoin lies between them.
        QList<JournalNews> news{JournalNews()};
        std::optional<std::pair<QString, Digest>> saved;
        std::optional<bool> isBegunBlind;
        std::optional<QString> address;
        QList<JournalWriter::Precondition> preconditions;
    };

    void post(const std::function<void(Mail&)>& add);
    void run();

    JournalWriter m_writer;
    const ProblemHandler m_onProblem;
    JournalEnding m_ending = JournalEnding::Interrupted;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<Mail> m_mail;
    bool m_isEnding = false;
    std::thread m_thread;
};

} // namespace diorama
