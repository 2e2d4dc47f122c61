#include "core/store/journal/Scribe.h"

#include "core/store/journal/Records.h"

namespace diorama {

Scribe::Writing Scribe::write(const JournalNews& news) {
    m_model = news.model ? news.model : m_model;
    updateWaiting(news);
    if (!m_model || (!m_hasBegun && m_model->isBlank() && !hasWaiting())) {
        return {};
    }
    m_hasBegun = true;

    const auto records = m_snapshotBytes > 0 && !isOvergrown() ? recordsOf(news) : std::nullopt;
    Writing writing{records ? *records : journalStart(*m_model), !records};
    if (writing.startsAfresh) {
        m_snapshotBytes = writing.bytes.size();
        m_recordBytes = 0;
        m_lastWrittenWaiting = {};
    }
    for (const Submission& waiting : m_waiting) {
        if (waiting.id > m_lastWrittenWaiting) {
            writing.bytes += journalRecord(waiting);
            m_lastWrittenWaiting = waiting.id;
        }
    }
    m_recordBytes += writing.startsAfresh ? 0 : writing.bytes.size();
    return writing;
}

bool Scribe::isOvergrown() const {
    // Records are not compressed, so this is about where replaying them takes as long as the snapshot.
    constexpr qsizetype leastBytes = qsizetype{4} << 20;
    return m_snapshotBytes > 0 && m_recordBytes > std::max(leastBytes, 4 * m_snapshotBytes);
}

void Scribe::updateWaiting(const JournalNews& news) {
    m_waiting.insert(m_waiting.end(), news.submitted.begin(), news.submitted.end());
    for (const Outcome& outcome : news.outcomes) {
        const auto own =
            outcome.isMine ? std::ranges::find(m_waiting, outcome.id, &Submission::id) : m_waiting.end();
        if (own != m_waiting.end()) {
            m_waiting.erase(own);
        }
    }
}

std::optional<QByteArray> Scribe::recordsOf(const JournalNews& news) const {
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
