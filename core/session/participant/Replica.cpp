#include "core/session/participant/Replica.h"

#include "core/edit/Invariants.h"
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
    if (isPacked(delivery.input)) {
        const auto work = [delivery](Model& model) {
            const Result<Submission> submission = fromInput(delivery.input, delivery.sender);
            return submission ? checkedUpdate(model, *submission)
                              : refusalOfUnreadable(delivery, submission.error());
        };
        performInBackground(work, {});
    } else if (const Result<Submission> submission = fromInput(delivery.input, delivery.sender)) {
        perform(*submission, delivery.input);
    } else if (const std::optional<Outcome> refusal = refusalOfUnreadable(delivery, submission.error())) {
        m_observer(*refusal, {});
    }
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
