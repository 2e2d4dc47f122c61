// Keeps the index in step with the folders. Each model is committed as soon as it is parsed, so whoever comes
// next goes on from there. It blocks, and needs a thread of its own.
#pragma once

#include "core/library/indexing/Examiner.h"
#include "core/library/indexing/FolderScan.h"
#include "core/os/FolderWatch.h"

#include <deque>

namespace diorama {

class Indexer {
public:
    struct Listener {
        /// With the number of files that have been parsed since the last call.
        std::function<void(const LibraryNews&, qint64)> advanced;
        /// It does nothing after this.
        std::function<void(const IndexFault&)> failed;
    };

    Indexer(const Claim& claim, std::stop_token stop, Listener listener);

    void carryOut(const LibraryRequest& request);

private:
    /// Rebuilds an index that the step finds damaged, and reports any other fault.
    void attempt(const std::function<void()>& step);
    void open();
    void changeList(const std::function<void(QStringList&)>& change);
    void followList();
    void scanSoon(std::chrono::milliseconds delay);
    void scan();
    void reconcile(const FolderScan& found);
    void store(const Result<Findings>& findings);
    void proceed();
    void report();

    const Claim& m_claim;
    std::stop_token m_stop;
    Listener m_listener;
    bool m_hasFailed = false;
    bool m_isRebuilding = false;

    std::unique_ptr<IndexWriter> m_index;
    /// Where the list of folders is.
    QString m_library;
    QStringList m_folders;
    QHash<QString, KnownFile> m_known;
    Volumes m_volumes;
    QStringList m_away;
    /// The first is with the examiner.
    std::deque<FoundFile> m_queue;
    Examiner m_examiner;

    FolderWatch m_watch;
    QTimer m_scanTimer;
    QTimer m_awayTimer;
    QTimer m_listTimer;
    std::chrono::milliseconds m_scanTime{0};

    LibraryNews m_news;
    std::optional<LibraryStatus> m_reported;
    /// They are answered by the next scan.
    QList<quint64> m_requests;
    qint64 m_parsed = 0;
    QTimer m_reportTimer;
};

} // namespace diorama
