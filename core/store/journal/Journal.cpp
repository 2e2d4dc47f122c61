#include "core/store/journal/Journal.h"

namespace diorama {

Journal::Journal(JournalPlace place, OrphanedJournals orphaned, ProblemHandler onProblem)
    : m_writer(std::move(place), std::move(orphaned)), m_onProblem(std::move(onProblem)),
      m_thread([this] { run(); }) {}

Journal::~Journal() {
    post([this](Mail&) { m_isEnding = true; });
    m_wake.notify_one();
    m_thread.join();
    m_writer.end(m_ending);
}

void Journal::noteSubmitted(const QList<Submission>& submissions) {
    post([&](Mail& mail) { mail.news.back().submitted.append(submissions); });
}

void Journal::noteApplied(const Model& model, const QList<Outcome>& outcomes, bool isContinuous) {
    post([&](Mail& mail) {
        JournalNews& news = mail.news.back().isContinuous ? mail.news.back() : mail.news.emplace_back();
        news.model = model;
        news.outcomes.append(outcomes);
        news.isContinuous = isContinuous;
    });
}

void Journal::noteSaved(const QString& file, Digest sceneDigest) {
    post([&](Mail& mail) { mail.saved = {file, sceneDigest}; });
}

void Journal::noteBegunBlind(bool isBegunBlind) {
    post([&](Mail& mail) { mail.isBegunBlind = isBegunBlind; });
}

void Journal::noteAddress(const QString& address) {
    post([&](Mail& mail) { mail.address = address; });
}

void Journal::holdUntil(JournalWriter::Precondition precondition) {
    post([&](Mail& mail) { mail.preconditions.append(std::move(precondition)); });
}

void Journal::post(const std::function<void(Mail&)>& add) {
    std::unique_lock lock(m_mutex);
    const bool isFirst = !m_mail;
    add(isFirst ? m_mail.emplace(Mail()) : *m_mail);
    lock.unlock();
    if (isFirst) {
        m_wake.notify_one();
    }
}

void Journal::run() {
    // One sync serves all the Edits of this long, and the room is done with a lone one before the disk
    // starts.
    constexpr std::chrono::milliseconds batching{30};
    constexpr std::chrono::milliseconds retrying{1000};
    QString problem;
    for (bool isLast = false; !isLast;) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [&] { return m_mail || !problem.isEmpty(); });
        isLast = m_wake.wait_for(lock, problem.isEmpty() ? batching : retrying, [&] { return m_isEnding; });
        const Mail mail = std::exchange(m_mail, {}).value_or(Mail());
        lock.unlock();

        if (mail.isBegunBlind) {
            m_writer.noteBegunBlind(*mail.isBegunBlind);
        }
        if (mail.address) {
            m_writer.noteAddress(*mail.address);
        }
        if (mail.saved) {
            m_writer.noteSaved(mail.saved->first, mail.saved->second);
        }
        for (const JournalWriter::Precondition& precondition : mail.preconditions) {
            m_writer.holdUntil(precondition);
        }
        Result<> written;
        for (const JournalNews& news : mail.news) {
            written = m_writer.write(news);
        }
        if (written.has_value() != problem.isEmpty()) {
            problem = written ? QString() : written.error();
            m_onProblem(problem);
        }
    }
}

} // namespace diorama
