// This instance's copy of the Model, and the line of Edits that are to be applied to it. Slow ones are
// applied in the background, while those behind them wait.
#pragma once

#include "core/edit/Update.h"
#include "core/session/participant/Background.h"
#include "core/session/wire/SignedInput.h"

#include <deque>

namespace diorama {

/// An input as lockstep has delivered it.
struct Delivery {
    PeerId sender{};
    QByteArray input;
    /// For one's own, which must be settled even if it cannot be read.
    std::optional<Outcome> own;
    /// Of the signed input that it was a part of.
    Endorsement endorsement;
};

/// An Edit to apply, or something to do once all before it are applied.
using Task = std::variant<Delivery, Submission, std::function<void()>>;

class Replica {
public:
    /// The input is empty for an Edit that was applied without being sent.
    using Observer = std::function<void(Outcome outcome, const QByteArray& input)>;

    Replica(Model start, Background background, Observer observer);

    void enqueue(Task task) { m_tasks.push_back(std::move(task)); }
    /// Works through the line, as far as it can without keeping the thread for long.
    void run();
    bool isIdle() const { return m_tasks.empty() && !m_isBusy; }

    const Model& model() const { return m_model; }
    /// Only while it is idle.
    void replace(Model model) { m_model = std::move(model); }

private:
    void perform(const Delivery& delivery);
    void unwrap(const Delivery& delivery);
    void perform(const Submission& submission, const QByteArray& input = {});
    void perform(const std::function<void()>& action) { action(); }
    void performInBackground(std::function<std::optional<Outcome>(Model&)> work, const QByteArray& input);

    Model m_model;
    const Background m_background;
    const Observer m_observer;
    std::deque<Task> m_tasks;
    bool m_isBusy = false;
};

} // namespace diorama
