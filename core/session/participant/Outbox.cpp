#include "core/session/participant/Outbox.h"

#include "core/edit/Premise.h"
#include "core/edit/rules/RoomRules.h"
#include "core/lockstep/Messages.h"
#include "core/session/participant/EditCost.h"
#include "core/session/wire/Input.h"

#include <numeric>

namespace diorama {

bool Outbox::isEmpty() const {
    return m_held.empty() && m_encoding.empty() && m_sent.empty() && m_applying.empty() &&
           m_stale.isEmpty() && !m_isReworking;
}

bool Outbox::releaseHeld(Route route) {
    if (!m_stale.isEmpty() && m_encoding.empty() && m_sent.empty() && m_applying.empty()) {
        reworkStale();
    }
    if (m_held.empty() || !m_stale.isEmpty() || m_isReworking) {
        return false;
    }
    for (Submission& submission : std::exchange(m_held, {})) {
        submission.follows = lastOnItsWay(submission.id.peer);
        release(std::move(submission), route);
    }
    return true;
}

void Outbox::release(Submission submission, Route route) {
    submission.signer = publicKey();
    if (route == Route::Direct) {
        applyDirectly(std::move(submission));
        return;
    }
    Encoding& entry = m_encoding.emplace_back(Encoding{std::move(submission), {}});
    if (isQuick(entry.submission.edit, m_replica.model())) {
        entry.input = toInput(entry.submission);
        return;
    }
    m_background([this, submission = entry.submission]() -> Continuation {
        return [this, id = submission.id, follows = submission.follows, premise = submission.premise,
                answers = submission.answers, input = toInput(submission)] {
            // By now it may have gone the direct way, and even have come back in another form.
            const auto isIt = [&](const Encoding& waiting) {
                const Submission& it = waiting.submission;
                return it.id == id && it.follows == follows && it.premise == premise && it.answers == answers;
            };
            if (const auto found = std::ranges::find_if(m_encoding, isIt); found != m_encoding.end()) {
                found->input = input;
            }
        };
    });
}

std::optional<QByteArray> Outbox::nextInput() {
    if (m_encoding.empty() || m_encoding.front().input.isEmpty()) {
        return std::nullopt;
    }
    const auto takeNext = [this] {
        Encoding next = std::move(m_encoding.front());
        m_encoding.pop_front();
        m_sent.push_back(std::move(next.submission));
        ++m_sentCounts.back();
        return next.input;
    };
    m_sentCounts.push_back(0);
    const RulesRef& rules = m_replica.model().rules;
    if (!rules || !m_keys) {
        return takeNext();
    }
    QList<QByteArray> parts;
    qsizetype room = maxParcelBytes - signedInputOverhead - signedPartOverhead;
    do {
        room -= parts.emplace_back(takeNext()).size() + signedPartOverhead;
    } while (!m_encoding.empty() && !m_encoding.front().input.isEmpty() &&
             m_encoding.front().input.size() <= room);
    return signedInput(parts, rules->id(), m_self, *m_keys);
}

QList<Outcome> Outbox::takeDelivered() {
    QList<Outcome> outcomes;
    if (m_sentCounts.empty()) {
        return outcomes;
    }
    for (qsizetype left = m_sentCounts.front(); left > 0; --left) {
        outcomes.append(outcomeOf(m_sent.front()));
        m_applying.push_back(std::move(m_sent.front()));
        m_sent.pop_front();
    }
    m_sentCounts.pop_front();
    return outcomes;
}

std::optional<Submission> Outbox::withdraw(qsizetype index) {
    if (index >= std::ssize(m_sentCounts)) {
        return std::nullopt;
    }
    const auto input = m_sentCounts.begin() + index;
    const auto sent = m_sent.begin() + std::accumulate(m_sentCounts.begin(), input, qsizetype{0});
    Submission submission = std::move(*sent);
    m_sent.erase(sent);
    m_sentCounts.erase(input);
    return submission;
}

void Outbox::redirect() {
    m_sentCounts.clear();
    for (Submission& submission : std::exchange(m_sent, {})) {
        applyDirectly(std::move(submission));
    }
    for (Encoding& entry : std::exchange(m_encoding, {})) {
        applyDirectly(std::move(entry.submission));
    }
}

bool Outbox::takeBack(const Outcome& outcome) {
    if (m_applying.empty() || m_applying.front().id != outcome.id) {
        return false;
    }
    Submission submission = std::move(m_applying.front());
    m_applying.pop_front();
    // A Merge that was in its turn is stale for a reason that only a new offer can mend.
    const bool isOutdatedMerge = submission.edit.name() == Merge::name && submission.follows == 0;
    const bool cannotSign = m_replica.model().rules && !m_keys;
    if (outcome.effect != Outcome::Effect::Stale || isOutdatedMerge || submission.id.peer != m_self ||
        cannotSign) {
        return false;
    }
    m_stale.append(std::move(submission));
    return true;
}

void Outbox::applyDirectly(Submission submission) {
    m_applying.push_back(submission);
    m_replica.enqueue(std::move(submission));
}

void Outbox::reworkStale() {
    m_isReworking = true;
    m_background(
        [this, stale = std::exchange(m_stale, {}), draft = m_replica.model()]() mutable -> Continuation {
            for (Submission& submission : stale) {
                submission = reworkedFor(draft, std::move(submission));
                update(draft, submission);
            }
            return [this, stale] {
                m_isReworking = false;
                m_held.insert(m_held.begin(), stale.begin(), stale.end());
            };
        });
}

quint64 Outbox::lastOnItsWay(PeerId author) const {
    EditId last;
    if (!m_encoding.empty()) {
        last = m_encoding.back().submission.id;
    } else if (!m_sent.empty() || !m_applying.empty()) {
        last = (m_sent.empty() ? m_applying : m_sent).back().id;
    }
    return last.peer == author ? last.number : 0;
}

Outcome outcomeOf(const Submission& own) {
    return {.id = own.id, .author = own.author, .editName = own.edit.name(), .isMine = true};
}

Outcome refusalOf(const Submission& own, const QString& reason) {
    Outcome outcome = outcomeOf(own);
    outcome.effect = Outcome::Effect::Refused;
    outcome.refusal = reason;
    return outcome;
}

} // namespace diorama
