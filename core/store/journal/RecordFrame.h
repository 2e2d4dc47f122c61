// The heading of a journal, and the frame around each record. They are the same in every version.
#pragma once

#include "core/base/Result.h"

#include <optional>

namespace diorama {

enum class RecordType : char {
    Snapshot = 'M',
    Step = 'S',
    Travel = 'T',
    Named = 'C',
    Seen = 'N',
    Waiting = 'W',
    Rules = 'R'
};

struct JournalRecord {
    RecordType type;
    QByteArrayView body;
};

QByteArray journalHeading(int version);
/// Takes the heading off `rest`, and returns its version.
std::optional<int> takeHeading(QByteArrayView& rest);

/// The body must be under 4 GiB.
QByteArray framed(RecordType type, QByteArrayView body);
/// Takes the next record off `rest`; nothing if it is not sound.
std::optional<JournalRecord> takeRecord(QByteArrayView& rest);

} // namespace diorama
