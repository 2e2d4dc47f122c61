#include "core/edit/Update.h"

#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "core/edit/Premise.h"
#include "core/edit/history/Labelling.h"
#include "core/edit/merge/ApplyMerge.h"
#include "core/edit/merge/OpenConflicts.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {
namespace {

/// What was set aside from a file is not the person's own version, and its step must not say so.
std::optional<Verb> verbForUsing(const QList<Conflict>& conflicts) {
    const Verb source = conflicts.first().source;
    if (source == Verb::Merge ||
        std::ranges::count(conflicts, source, &Conflict::source) < conflicts.size()) {
        return std::nullopt;
    }
    return source == Verb::Open ? Verb::TakeFileChanges : source;
}

/// One Submission being applied.
class Updater {
public:
    Updater(Model& model, const Submission& submission, TransformTable& transforms, Outcome& outcome)
        : m_model(model), m_submission(submission), m_transforms(transforms), m_outcome(outcome) {}

    void operator()(const Undo& undo) {
        const History::Entry* entry = m_model.history.find(undo.step);
        if (undo.step.isNull()) {
            refuse(Text::tr("there is nothing to undo"));
        } else if (!entry || undo.step != m_model.history.current()) {
            refuse(Text::tr("that step is no longer the last one"));
        } else {
            travel(entry->parent, Model::Travel::UndoOrRedo);
        }
    }

    void operator()(const Redo& redo) {
        const History::Entry* entry = m_model.history.find(redo.step);
        if (redo.step.isNull()) {
            refuse(Text::tr("there is nothing to redo"));
        } else if (!entry || entry->parent != m_model.history.current()) {
            refuse(Text::tr("that step is no longer the next one"));
        } else {
            travel(redo.step, Model::Travel::UndoOrRedo);
        }
    }

    void operator()(const Jump& jump) { travel(jump.step, Model::Travel::Jump); }

    void operator()(const Checkpoint& checkpoint) {
        const History::Entry* entry = m_model.history.find(checkpoint.step);
        if (!entry) {
            refuse(Text::tr("that step is not in the history"));
        } else if (entry->checkpoint.isEmpty() && m_model.history.checkpointCount() >= maxCheckpoints) {
            refuse(Text::tr("a history holds at most %L1 checkpoints").arg(maxCheckpoints));
        } else {
            m_outcome.title = checkpoint.title.left(maxTextLength);
            m_model.history.setCheckpoint(checkpoint.step, m_outcome.title, m_submission.id);
            m_outcome.effect = Outcome::Effect::Checkpoint;
            m_outcome.target = checkpoint.step;
        }
    }

    void operator()(const Merge& merge) { applyMerge(m_model, m_submission, merge, m_outcome); }

    void operator()(const Amend& amend) {
        QList<Conflict> conflicts = amend.conflicts;
        for (Conflict& conflict : conflicts) {
            conflict.source = amend.verb;
        }
        const Result<> fits = conflicts.isEmpty() ? Result<>() : checkRoomForConflicts(m_model, conflicts);
        if (!fits) {
            refuse(fits.error());
        } else if (makeStep(m_submission.edit)) {
            m_outcome.conflicts = openConflicts(m_model, conflicts, m_submission);
        }
    }

    void operator()(const Settle& settle) {
        QSet<ConflictId> ids(settle.conflicts.begin(), settle.conflicts.end());
        QList<Conflict> named;
        for (const OpenConflict& open : std::as_const(m_model.conflicts)) {
            if (ids.remove(open.conflict.id)) {
                named.append(open.conflict);
            }
        }
        const bool changesScene = settle.usesMine && !named.isEmpty();
        if (changesScene && !makeStep(changesForMine(named), verbForUsing(named))) {
            return;
        }
        QSet<ConflictId> closed;
        for (const Conflict& conflict : std::as_const(named)) {
            if (!changesScene || hasTakenMine(conflict, m_model.scene)) {
                closed.insert(conflict.id);
            }
        }
        m_model.conflicts.removeIf(
            [&](const OpenConflict& open) { return closed.contains(open.conflict.id); });
        if (changesScene && closed.isEmpty() && m_outcome.effect == Outcome::Effect::Nothing) {
            refuse(whyMineWasNotTaken(named.first(), m_model.scene));
        }
    }

    void operator()(const SceneEdit auto& /*edit*/) { makeStep(m_submission.edit); }

private:
    void refuse(const QString& reason) {
        m_outcome.effect = Outcome::Effect::Refused;
        m_outcome.refusal = reason;
    }

    void travel(StepId target, Model::Travel kind) {
        auto patch = m_model.travel(target, kind, m_submission.id, m_submission.author.name);
        if (!patch) {
            refuse(patch.error());
            return;
        }
        m_outcome.effect = Outcome::Effect::Travel;
        m_outcome.target = target;
        m_outcome.patch = std::move(*patch);
    }

    /// Returns false if it is refused. An Edit that changes nothing makes no step.
    bool makeStep(const Edit& edit, std::optional<Verb> verb = {}) {
        Transaction transaction(m_model.scene, &m_transforms);
        if (const auto refusal = change(transaction, m_model.history, edit)) {
            refuse(refusal->reason);
            return false;
        }
        Step step{.id = m_submission.id, .author = m_submission.author, .patch = transaction.patch()};
        step.bytes = bytesOf(step.patch);
        const Result<> fits =
            checkRoomFor(m_model.scene).and_then([&] { return checkRoomFor(m_model.history, step.bytes); });
        if (!fits) {
            refuse(fits.error());
            return false;
        }
        transaction.keep();
        if (!step.patch.isEmpty()) {
            step.label = labelFor(m_submission.edit, step.patch);
            step.label.verb = verb.value_or(step.label.verb);
            m_outcome.effect = Outcome::Effect::NewStep;
            m_outcome.target = step.id;
            m_outcome.patch = step.patch;
            m_model.recordApplied(std::move(step));
        }
        return true;
    }

    Model& m_model;
    const Submission& m_submission;
    TransformTable& m_transforms;
    Outcome& m_outcome;
};

/// An import travels as the batch that adds its nodes.
std::string_view nameForScripts(const Edit& edit) {
    const auto* batch = std::get_if<Batch>(&edit.variant());
    return batch && batch->verb == Verb::Import ? nameOf(Verb::Import) : edit.name();
}

Outcome updateWith(TransformTable& transforms, Model& model, const Submission& submission) {
    Outcome outcome{.id = submission.id,
                    .author = submission.author,
                    .editName = nameForScripts(submission.edit),
                    .origin = model.history.current()};
    if (model.seen.has(submission.id)) {
        outcome.effect = Outcome::Effect::Repeated;
        return outcome;
    }
    if (!model.seen.has({submission.id.peer, submission.follows}) ||
        (submission.premise != Digest() && submission.premise != premiseOf(submission.edit, model.scene))) {
        outcome.effect = Outcome::Effect::Stale;
        return outcome;
    }
    std::visit(Updater(model, submission, transforms, outcome), submission.edit.variant());
    if (transforms.lacksAnswers()) {
        outcome.effect = Outcome::Effect::Stale;
        outcome.refusal.clear();
    }
    if (outcome.effect != Outcome::Effect::Stale) {
        model.seen.add(submission.id);
    }
    return outcome;
}

} // namespace

Outcome update(Model& model, const Submission& submission) {
    TransformTable transforms(submission.answers);
    return updateWith(transforms, model, submission);
}

TransformTable::Answers answersFor(Model model, const Submission& submission) {
    TransformTable transforms;
    updateWith(transforms, model, submission);
    return transforms.answers();
}

} // namespace diorama
