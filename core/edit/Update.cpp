#include "core/edit/Update.h"

#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "core/edit/Labelling.h"
#include "core/edit/Merging.h"

namespace diorama {
namespace {

/// One Submission being applied.
class Updater {
public:
    Updater(Model& model, const Submission& submission, Outcome& outcome)
        : m_model(model), m_submission(submission), m_outcome(outcome) {}

    void operator()(const Undo& undo) {
        const History::Entry* entry = m_model.history.find(undo.step);
        if (undo.step.isNull()) {
            refuse(Text::tr("there is nothing to undo"));
        } else if (!entry || undo.step != m_model.history.current()) {
            refuse(Text::tr("that step is no longer the last one"));
        } else {
            travel(entry->parent);
        }
    }

    void operator()(const Redo& redo) {
        const History::Entry* entry = m_model.history.find(redo.step);
        if (redo.step.isNull()) {
            refuse(Text::tr("there is nothing to redo"));
        } else if (!entry || entry->parent != m_model.history.current()) {
            refuse(Text::tr("that step is no longer the next one"));
        } else {
            travel(redo.step);
        }
    }

    void operator()(const Jump& jump) { travel(jump.step); }

    void operator()(const Checkpoint& checkpoint) {
        if (!m_model.history.find(checkpoint.step)) {
            refuse(Text::tr("that step is not in the history"));
            return;
        }
        m_model.history.setCheckpoint(checkpoint.step, checkpoint.title.left(maxTextLength));
        m_outcome.effect = Outcome::Effect::Checkpoint;
        m_outcome.target = checkpoint.step;
    }

    void operator()(const Merge& merge) {
        if (merge.whole && m_model.isBlank()) {
            takeOver(*merge.whole);
            return;
        }
        auto merged = mergeInto(m_model, merge);
        if (!merged) {
            refuse(merged.error());
            return;
        }
        m_outcome.conflicts = std::move(merged->conflicts);
        if (!merged->patch.isEmpty()) {
            m_model.history.record(stepOf(std::move(merged->patch)));
        }
    }

    void operator()(const auto& /*anyOtherEdit*/) {
        Transaction transaction(m_model.scene);
        if (const auto refusal = change(transaction, m_model.history, m_submission.edit)) {
            refuse(refusal->reason);
        } else if (Patch patch = transaction.commit(); !patch.isEmpty()) {
            m_model.recordApplied(stepOf(std::move(patch)));
        }
    }

private:
    void refuse(const QString& reason) {
        m_outcome.effect = Outcome::Effect::Refused;
        m_outcome.refusal = reason;
    }

    void takeOver(const Model& whole) {
        const QList<EditId> seen = m_model.seen.latest();
        m_model = whole;
        for (EditId id : seen) {
            m_model.seen.add(id);
        }
        m_outcome.effect = Outcome::Effect::Restored;
        m_outcome.patch = difference({}, whole.scene);
    }

    void travel(StepId target) {
        auto patch = m_model.travel(target, m_submission.id);
        if (!patch) {
            refuse(patch.error());
            return;
        }
        m_outcome.effect = Outcome::Effect::Travel;
        m_outcome.target = target;
        m_outcome.patch = std::move(*patch);
    }

    Step stepOf(Patch patch) {
        m_outcome.effect = Outcome::Effect::NewStep;
        m_outcome.target = m_submission.id;
        m_outcome.patch = patch;
        return {m_submission.id, m_submission.author, labelFor(m_submission.edit, patch), std::move(patch)};
    }

    Model& m_model;
    const Submission& m_submission;
    Outcome& m_outcome;
};

/// An import travels as the batch that adds its nodes.
std::string_view nameForScripts(const Edit& edit) {
    const auto* batch = std::get_if<Batch>(&edit.variant());
    return batch && batch->verb == Verb::Import ? nameOf(Verb::Import) : edit.name();
}

} // namespace

Outcome update(Model& model, const Submission& submission) {
    Outcome outcome{.id = submission.id,
                    .author = submission.author,
                    .editName = nameForScripts(submission.edit),
                    .origin = model.history.current()};
    if (model.seen.has(submission.id)) {
        outcome.effect = Outcome::Effect::Repeated;
        return outcome;
    }
    std::visit(Updater(model, submission, outcome), submission.edit.variant());
    model.seen.add(submission.id);
    return outcome;
}

} // namespace diorama
