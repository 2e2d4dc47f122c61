// Puts one instance's journal and its note on disk. Every call waits for the disk.
#pragma once

#include "core/store/journal/JournalEncoder.h"
#include "core/store/journal/Orphans.h"

#include <QDeadlineTimer>

namespace diorama {

struct JournalPlace {
    QString storageName;
    /// Kept in the note, for entering the room again.
    QString address;
    PeerId peer{};
};

enum class JournalEnding {
    /// As after a crash: its unsaved work is offered as a recovery.
    Interrupted,
    Closed,
    Deleted,
};

class JournalWriter {
public:
    using Precondition = std::function<Result<>()>;

    /// Deletes the orphaned journals once it has written a snapshot, which holds all that they did.
    JournalWriter(JournalPlace place, OrphanedJournals orphaned);

    void noteBegunBlind(bool isBegunBlind);
    void noteAddress(const QString& address) { m_note.address = address; }
    void noteSaved(const QString& file, Digest sceneDigest);
    /// For work whose only copy is in this journal or its orphans, and which must first be stored elsewhere.
    /// Each write tries that, and nothing on disk is replaced or deleted until it has succeeded.
    void holdUntil(Precondition precondition) { m_preconditions.append(std::move(precondition)); }
    /// After a failure, the next call writes all that is missing.
    Result<> write(const JournalNews& news);
    void end(JournalEnding ending);

private:
    Result<> put(const JournalEncoder::Writing& writing);
    Result<JournalFiles> ownFiles();
    Result<> updateNote();

    const JournalPlace m_place;
    std::vector<OrphanedJournals::Orphan> m_superseded;
    QList<Precondition> m_preconditions;
    JournalEncoder m_encoder;
    std::optional<JournalFiles> m_files;
    std::optional<FileLock> m_lock;
    JournalNote m_note;
    std::optional<JournalNote> m_writtenNote;
    QDeadlineTimer m_nextRecount;
};

} // namespace diorama
