// One instance's part in the election: it is the keeper if it can get the claim, and a reader otherwise.
#pragma once

#include "core/base/CallQueue.h"
#include "core/library/election/Keeper.h"
#include "core/library/election/Reader.h"
#include "core/library/election/TakeoverTimer.h"
#include "core/library/election/View.h"
#include "core/os/FolderWatch.h"

namespace diorama {

/// After it has failed as the keeper, an instance leaves the lock to the others for this long.
inline constexpr std::chrono::seconds restAfterFailure{5};

class Candidate {
public:
    using Show = std::function<void(const LibraryView&)>;

    explicit Candidate(Show show);

    void setVisibility(Visibility visibility);
    /// It is asked of each new keeper until one answers.
    void ask(const LibraryRequest& request);

private:
    void reconsider();
    void keep(Claim claim, LibraryRoleState::Takeover takeover);
    void follow(const Generation& generation);
    void resign(const IndexFault& fault);
    void take(const LibraryNews& news);
    void awaitTakeover();
    void displace();
    void stand(LibraryRoleState standing);

    Show m_show;
    LibraryView m_view;
    Visibility m_visibility = Visibility::Unknown;
    QList<LibraryRequest> m_unanswered;
    /// The one that it reads.
    Generation m_generation;
    /// Someone was frozen with the database locked, so its generation is of no more use.
    std::optional<Generation> m_jammed;
    bool m_hasWithdrawn = false;
    TakeoverTimer m_takeover;
    QTimer m_takeoverAlarm;
    QTimer m_retry;
    QTimer m_rest;
    CallQueue m_callQueue;
    FolderWatch m_generations;
    std::unique_ptr<Reader> m_reader;
    std::unique_ptr<Keeper> m_keeper;
};

} // namespace diorama
