#include "core/store/journal/JournalEncoder.h"

#include "core/base/Invariant.h"
#include "core/base/Text.h"
#include "core/store/journal/Records.h"

namespace diorama {
namespace {

/// Of the records after a snapshot, and of those written at once. With the largest snapshot and the Edits
/// that wait, that keeps a journal under `maxJournalBytes`.
constexpr qsizetype maxRecordBytes = qsizetype{1} << 30;

} // namespace

Result<JournalEncoder::Writing> JournalEncoder::write(const JournalNews& news) {
    const std::optional<Model> before = news.model ? std::exchange(m_model, news.model) : m_model;
    checkInvariant(!before || !news.isContinuous || m_model->seen.hasAll(before->seen),
                   "along a journal's records, the Model forgets no Edit");
    updateWaiting(news);
    if (!m_model || (!m_hasBegun && m_model->isBlank() && !m_model->rules && !hasWaiting())) {
        return Writing();
    }
    m_hasBegun = true;

    // Edits stay records even in a new journal, where they can, so that a torn end costs only the last.
    std::optional<QByteArray> records = before ? recordsOf(news) : std::nullopt;
    if (records && records->size() > maxRecordBytes) {
        records.reset();
    }
    Writing writing{{}, !records || m_snapshotBytes == 0 || isOvergrown()};
    if (writing.startsAfresh) {
        const Result<QByteArray> start = journalStart(records ? *before : *m_model);
        if (!start) {
            forgetWritten();
            return failure(start.error());
        }
        writing.bytes = *start;
        m_snapshotBytes = writing.bytes.size();
        m_recordBytes = -m_snapshotBytes;
        m_lastWrittenWaiting = {};
    }
    writing.bytes += records.value_or(QByteArray());
    for (const Submission& waiting : m_waiting) {
        if (waiting.id > m_lastWrittenWaiting) {
            writing.bytes += journalRecord(waiting);
            m_lastWrittenWaiting = waiting.id;
        }
    }
    m_recordBytes += writing.bytes.size();
    if (m_snapshotBytes + m_recordBytes > maxJournalBytes) {
        forgetWritten();
        return failure(Text::tr("the autosave would take more than %1 GiB").arg(maxJournalBytes >> 30));
    }
    return writing;
}

bool JournalEncoder::isOvergrown() const {
    // Records are not compressed, so this is about where replaying them takes as long as the snapshot.
    constexpr qsizetype leastBytes = qsizetype{4} << 20;
    return m_snapshotBytes > 0 && m_recordBytes > std::clamp(4 * m_snapshotBytes, leastBytes, maxRecordBytes);
}

void JournalEncoder::updateWaiting(const JournalNews& news) {
    for (const Submission& submission : news.submitted) {
        checkInvariant(m_waiting.empty() || m_waiting.back().id < submission.id,
                       "Edits wait in the order of their ids");
        m_waiting.push_back(submission);
    }
    for (const Outcome& outcome : news.outcomes) {
        const auto own =
            outcome.isMine ? std::ranges::find(m_waiting, outcome.id, &Submission::id) : m_waiting.end();
        if (own != m_waiting.end()) {
            m_waiting.erase(own);
        }
    }
}

std::optional<QByteArray> JournalEncoder::recordsOf(const JournalNews& news) const {
    if (!news.isContinuous || !m_model) {
        return std::nullopt;
    }
    QByteArray records;
    for (const Outcome& outcome : news.outcomes) {
        const std::optional<QByteArray> record = journalRecord(outcome, *m_model);
        if (!record) {
            return std::nullopt;
        }
        records += *record;
    }
    return records;
}

} // namespace diorama
