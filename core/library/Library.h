// An instance's share in this user's model library. One instance, the keeper, indexes for all; see
// docs/library.md. Nothing here waits: the election runs on a thread of its own.
#pragma once

#include "core/base/CallQueue.h"
#include "core/base/EventLoopThread.h"
#include "core/base/Result.h"
#include "core/library/election/View.h"

#include <QObject>

#include <memory>

namespace diorama {

class Candidate;

/// A setting for all of this user's instances; on unless it is turned off.
bool takesOverFromHiddenKeeper();
void setTakesOverFromHiddenKeeper(bool takesOver);

class Library : public QObject {
    Q_OBJECT

public:
    Library();
    ~Library() override;

    const LibraryView& view() const { return m_view; }
    /// Whether the index is complete, with all that this instance has asked for.
    bool isComplete() const { return m_view.status.isComplete && m_view.answered == m_asked; }

    void setVisibility(Visibility visibility);

    Result<> addFolder(const QString& path);
    /// As the status names it. The files stay where they are.
    void removeFolder(const QString& path) { ask(LibraryRequest::Kind::RemoveFolder, path); }
    /// For changes that no system tells of, as on a network drive.
    void rescan() { ask(LibraryRequest::Kind::Rescan); }
    /// For whoever has found the index damaged.
    void checkIndex() { ask(LibraryRequest::Kind::CheckIndex); }

signals:
    void changed();

private:
    void ask(LibraryRequest::Kind kind, const QString& path = {});

    LibraryView m_view;
    qint64 m_asked = 0;
    CallQueue m_callQueue;
    std::unique_ptr<EventLoopThread<Candidate>> m_candidate;
};

} // namespace diorama
