// A SharedModel with no session behind it, on which a test decides when Edits apply and plays the other
// people.
#pragma once

#include "core/edit/Premise.h"
#include "core/session/SharedModel.h"

namespace diorama::test {

class SoloModel : public SharedModel {
public:
    explicit SoloModel(const Scene& scene = {}) : SharedModel(PeerId{1}, {PersonId{1}, "Ada"}) {
        publish({Model::startingFrom(scene), {}, {}});
    }

    /// Applies all that wait, and those that they cause.
    void settle() {
        while (!m_sent.isEmpty()) {
            apply(m_sent.takeFirst());
        }
    }

    /// Ben's Edit applies at once, ahead of any of Ada's that wait.
    Outcome editAsOther(Edit edit) {
        return apply({.id = {PeerId{2}, ++m_otherNumber},
                      .author = {PersonId{2}, "Ben"},
                      .edit = std::move(edit),
                      .time = othersClock});
    }

    WallTime clock{};
    WallTime othersClock{};

private:
    WallTime wallTime() const override { return clock; }
    void send(const Submission& submission) override { m_sent.append(submission); }

    Outcome apply(const Submission& submission) {
        Model next = model();
        Outcome outcome = updateReworking(next, submission);
        outcome.isMine = submission.id.peer == peer();
        publish({next, outcome.patch, {outcome}});
        return outcome;
    }

    QList<Submission> m_sent;
    quint64 m_otherNumber = 0;
};

} // namespace diorama::test
