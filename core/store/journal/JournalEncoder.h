// Decides what goes into a journal, and when it starts afresh from a snapshot. It does no I/O.
//
// What is always true of a journal:
//  1. It is a snapshot, and then the records that lead on from there. Replaying it gives the last Model
//  written.
//  2. Along its records, the Model forgets no Edit that it has seen. This is checked before every write.
//  3. Waiting Edits are written once each, in the order of their ids. This is checked before every write.
//  4. An old journal is deleted only once all its Edits are in another. `takeUpOrphans` checks this.
#pragma once

#include "core/edit/Update.h"

#include <deque>

namespace diorama {

/// What has happened since the journal was last written.
struct JournalNews {
    std::optional<Model> model;
    QList<Outcome> outcomes;
    /// Whether the outcomes alone lead from the last Model to this one. They do not through a rejoin.
    bool isContinuous = true;
    QList<Submission> submitted;
};

class JournalEncoder {
public:
    struct Writing {
        QByteArray bytes;
        /// They are a new journal, and not the end of the present one.
        bool startsAfresh = false;
    };

    /// Nothing is written until there is a Model with something in it or waiting for it.
    /// It fails for a Model that could not be read again, and the last journal then stays as it is.
    Result<Writing> write(const JournalNews& news);
    /// Whether the records have outgrown the snapshot, so that writing again would start afresh.
    bool isOvergrown() const;
    /// The last writing did not reach the disk.
    void forgetWritten() { m_snapshotBytes = 0; }

    const std::optional<Model>& model() const { return m_model; }
    bool hasWaiting() const { return !m_waiting.empty(); }

private:
    void updateWaiting(const JournalNews& news);
    std::optional<QByteArray> recordsOf(const JournalNews& news) const;

    std::optional<Model> m_model;
    std::deque<Submission> m_waiting;
    EditId m_lastWrittenWaiting;
    /// Zero while there is no journal to append to.
    qsizetype m_snapshotBytes = 0;
    qsizetype m_recordBytes = 0;
    bool m_hasBegun = false;
};

} // namespace diorama
