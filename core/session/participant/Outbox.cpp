#include "core/session/participant/Outbox.h"

#include "core/session/wire/Input.h"

namespace diorama {

void Outbox::push(Submission submission, bool isQuick) {
    Entry& entry = m_entries.emplace_back(Entry{std::move(submission), {}});
    if (isQuick) {
        entry.input = toInput(entry.submission);
        return;
    }
    m_background([this, submission = entry.submission]() -> Sequel {
        return [this, id = submission.id, input = toInput(submission)] {
            const auto isIt = [&](const Entry& waiting) { return waiting.submission.id == id; };
            if (const auto found = std::ranges::find_if(m_entries, isIt); found != m_entries.end()) {
                found->input = input;
            }
        };
    });
}

std::optional<QByteArray> Outbox::handOn() {
    if (m_handedOn == std::ssize(m_entries) || m_entries[size_t(m_handedOn)].input.isEmpty()) {
        return std::nullopt;
    }
    return m_entries[size_t(m_handedOn++)].input;
}

std::optional<Submission> Outbox::take(qsizetype index) {
    if (index >= m_handedOn) {
        return std::nullopt;
    }
    --m_handedOn;
    const auto entry = m_entries.begin() + index;
    Submission submission = std::move(entry->submission);
    m_entries.erase(entry);
    return submission;
}

QList<Submission> Outbox::takeAll() {
    QList<Submission> submissions;
    for (Entry& entry : std::exchange(m_entries, {})) {
        submissions.append(std::move(entry.submission));
    }
    m_handedOn = 0;
    return submissions;
}

} // namespace diorama
