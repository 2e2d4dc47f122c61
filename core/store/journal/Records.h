// The bytes of a journal: a heading, a snapshot, and then a checksummed record for each Edit since. See
// docs/journal.md.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

inline constexpr int journalVersion = 2;
inline constexpr qint64 maxJournalBytes = qint64{8} << 30;

/// The heading and the snapshot.
Result<QByteArray> journalStart(const Model& model);
/// Nothing for an outcome that only a snapshot can hold. `model` is from after it.
std::optional<QByteArray> journalRecord(const Outcome& outcome, const Model& model);
/// For one's own Edit that the room has not yet applied.
QByteArray journalRecord(const Submission& waiting);

struct JournalContents {
    enum class State {
        Whole,
        /// The Model is as of the last sound record.
        TornTail,
        /// Not even the snapshot can be read.
        Damaged,
        NewerVersion,
    };

    State state = State::Damaged;
    /// With the Edits that were still waiting applied.
    Model model;
    /// Only if the rules forbade some of those: the Model with them applied all the same.
    std::optional<Model> refused;
};

JournalContents replayJournal(QByteArrayView bytes);

} // namespace diorama
