#include "core/session/participant/Replica.h"

#include "core/edit/Invariants.h"
#include "core/edit/rules/RoomRules.h"
#include "core/session/participant/EditCost.h"
#include "core/session/wire/Input.h"

namespace diorama {
namespace {

/// Every member passes over such an input, and only its author hears of it.
std::optional<Outcome> refusalOfUnreadable(const Delivery& delivery, const QString& reason) {
    qCInfo(sessionLog) << "Ignored an Edit from" << toHex(delivery.sender) << reason;
    std::optional<Outcome> outcome = delivery.own;
    if (outcome) {
        outcome->effect = Outcome::Effect::Refused;
        outcome->refusal = reason;
    }
    return outcome;
}

Result<Submission> submissionIn(const Delivery& delivery, const Model& model) {
    Result<Submission> submission = fromInput(delivery.input, delivery.sender);
    if (submission && model.rules && model.rules->id() == delivery.endorsement.roomId) {
        submission->signer = delivery.endorsement.signer;
    }
    return submission;
}

} // namespace

Replica::Replica(Model start, Background background, Observer observer)
    : m_model(std::move(start)), m_background(std::move(background)), m_observer(std::move(observer)) {}

void Replica::run() {
    constexpr int tasksAtOnce = 1000;
    for (int done = 0; !m_isBusy && !m_tasks.empty(); ++done) {
        if (done == tasksAtOnce) {
            // The way round through the background lets heartbeats in and out.
            performInBackground([](Model&) { return std::nullopt; }, {});
            return;
        }
        const Task task = std::move(m_tasks.front());
        m_tasks.pop_front();
        std::visit([this](const auto& next) { perform(next); }, task);
    }
}

void Replica::perform(const Delivery& delivery) {
    if (isSignedInput(delivery.input)) {
        unwrap(delivery);
    } else if (isPacked(delivery.input)) {
        const auto work = [delivery](Model& model) {
            const Result<Submission> submission = submissionIn(delivery, model);
            return submission ? checkedUpdate(model, *submission)
                              : refusalOfUnreadable(delivery, submission.error());
        };
        performInBackground(work, {});
    } else if (const Result<Submission> submission = submissionIn(delivery, m_model)) {
        perform(*submission, delivery.input);
    } else if (const std::optional<Outcome> refusal = refusalOfUnreadable(delivery, submission.error())) {
        m_observer(*refusal, {});
    }
}

/// Its Edits go to the front of the line.
void Replica::unwrap(const Delivery& delivery) {
    const auto check = [this, delivery, roomId = m_model.rules ? m_model.rules->id() : QByteArray()] {
        return [this, sender = delivery.sender,
                input = checkedSignedInput(delivery.input, roomId, delivery.sender)] {
            m_isBusy = false;
            for (auto part = input.parts.rbegin(); part != input.parts.rend(); ++part) {
                if (!isSignedInput(*part)) {
                    m_tasks.emplace_front(Delivery{sender, *part, {}, input.endorsement});
                }
            }
        };
    };
    constexpr qsizetype quicklyCheckedBytes = qsizetype{1} << 20;
    m_isBusy = true;
    delivery.input.size() < quicklyCheckedBytes ? check()() : m_background(check);
}

void Replica::perform(const Submission& submission, const QByteArray& input) {
    if (isQuick(submission.edit, m_model)) {
        m_observer(checkedUpdate(m_model, submission), input);
    } else {
        performInBackground([submission](Model& model) { return checkedUpdate(model, submission); }, input);
    }
}

void Replica::performInBackground(std::function<std::optional<Outcome>(Model&)> work,
                                  const QByteArray& input) {
    m_isBusy = true;
    m_background([this, work = std::move(work), input, model = m_model]() mutable -> Continuation {
        const std::optional<Outcome> outcome = work(model);
        return [this, input, model, outcome] {
            m_isBusy = false;
            m_model = model;
            if (outcome) {
                m_observer(*outcome, input);
            }
        };
    });
}

} // namespace diorama
