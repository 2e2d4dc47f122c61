// The instance that holds the claim. It indexes on a thread of its own, so that it can always answer its
// readers: it tells them its progress and visibility, and takes their requests.
#pragma once

#include "core/base/CallQueue.h"
#include "core/base/EventLoopThread.h"
#include "core/library/election/Claim.h"
#include "core/library/election/Messages.h"
#include "core/os/LocalSockets.h"

#include <QTimer>

namespace diorama {

class Indexer;

class Keeper {
public:
    struct Listener {
        /// With the number of files that have been parsed since the last call.
        std::function<void(const LibraryNews&, qint64)> advanced;
        /// It does nothing after this, and should be destroyed.
        std::function<void(const IndexFault&)> failed;
    };

    Keeper(Claim claim, Visibility visibility, Listener listener);
    /// Abandons what is not stored yet, and gives the lock back.
    ~Keeper();

    bool isCurrent() const { return m_claim->isCurrent(); }
    void setVisibility(Visibility visibility);
    void carryOut(const LibraryRequest& request);

private:
    void admit(QLocalSocket* reader);
    void publish(const std::optional<LibraryNews>& news = {});

    Listener m_listener;
    std::optional<Claim> m_claim;
    Visibility m_visibility;
    std::optional<LibraryNews> m_latest;
    LocalListener m_server;
    QList<QLocalSocket*> m_readers;
    QTimer m_heartbeat;
    CallQueue m_callQueue;
    std::stop_source m_stop;
    std::unique_ptr<EventLoopThread<Indexer>> m_indexer;
};

} // namespace diorama
