#include "core/edit/Update.h"

#include "core/base/Text.h"
#include "core/edit/Changes.h"
#include "core/edit/Premise.h"
#include "core/edit/history/Labelling.h"
#include "core/edit/merge/ApplyMerge.h"
#include "core/edit/merge/OpenConflicts.h"
#include "core/edit/rules/ApplyRules.h"
#include "core/edit/rules/Warden.h"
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
    Updater(Model& model, const Submission& submission, TransformTable& transforms, Outcome& outcome,
            const Warden* warden)
        : m_model(model), m_submission(submission), m_transforms(transforms), m_outcome(outcome),
          m_warden(warden) {}

    void run() {
        if (!m_warden || allows(m_warden->checkEdit(m_submission.edit))) {
            std::visit(*this, m_submission.edit.variant());
        }
    }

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

    void operator()(const Merge& merge) {
        if (!m_warden) {
            applyMerge(m_model, m_submission, merge, m_outcome);
            return;
        }
        if (merge.rulings != Digest() && merge.rulings != m_model.rules->rulingsDigest()) {
            m_outcome.effect = Outcome::Effect::Stale;
            return;
        }
        Model merged = m_model;
        Outcome outcome = m_outcome;
        applyMerge(merged, m_submission, merge, outcome);
        if (outcome.effect == Outcome::Effect::Stale ||
            allows(m_warden->checkMerge(merge, merged, outcome.patch))) {
            m_model = std::move(merged);
            m_outcome = std::move(outcome);
        }
    }

    void operator()(const Rule& rule) { own(rule); }
    void operator()(const JoinRules& join) { own(join); }
    void operator()(const RevertAll& revert) { own(revert); }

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

    void operator()(const Resolve& resolve) {
        QSet<ConflictId> ids(resolve.conflicts.begin(), resolve.conflicts.end());
        QList<Conflict> named;
        for (const OpenConflict& open : std::as_const(m_model.conflicts)) {
            if (ids.remove(open.conflict.id)) {
                named.append(open.conflict);
            }
        }
        const bool changesScene = resolve.usesMine && !named.isEmpty();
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

    bool allows(const Result<>& checked) {
        if (!checked) {
            refuse(checked.error());
            m_outcome.isForbidden = true;
        }
        return checked.has_value();
    }

    void own(const auto& edit) {
        const Scene before = m_model.scene;
        if (const Result<> applied = applyOwning(m_model, m_submission, edit, m_transforms); !applied) {
            refuse(applied.error());
        } else if (const StepId reached = m_model.history.current(); reached != m_outcome.origin) {
            m_outcome.effect =
                reached == m_submission.id ? Outcome::Effect::NewStep : Outcome::Effect::Travel;
            m_outcome.target = reached;
            m_outcome.patch = difference(before, m_model.scene);
        }
    }

    void travel(StepId target, Model::Travel kind) {
        if (m_warden && !allows(m_warden->checkTravel(target))) {
            return;
        }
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
        if (m_warden && !allows(m_warden->checkStep(m_submission.edit, step.patch))) {
            return false;
        }
        step.bytes = bytesOf(step.patch);
        step.time = m_submission.time;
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
    /// Null in a room of equals.
    const Warden* const m_warden;
};

/// An import travels as the batch that adds its nodes.
std::string_view nameForScripts(const Edit& edit) {
    const auto* batch = std::get_if<Batch>(&edit.variant());
    return batch && batch->verb == Verb::Import ? nameOf(Verb::Import) : edit.name();
}

/// Its author appears as the room knows them, and is known from then on.
void updateUnderRules(TransformTable& transforms, Model& model, const Submission& submission,
                      Outcome& outcome) {
    if (submission.signer.isNull()) {
        outcome.effect = Outcome::Effect::Stale;
        return;
    }
    const Warden warden(model, model.rules->actorFor(submission.signer, submission.author));
    std::optional<Submission> renamed;
    if (warden.actor().person != submission.author) {
        renamed = submission;
        outcome.author = renamed->author = warden.actor().person;
    }
    Updater(model, renamed ? *renamed : submission, transforms, outcome, &warden).run();
    const bool isStale = outcome.effect == Outcome::Effect::Stale || transforms.lacksAnswers();
    if (!isStale && model.rules && warden.actor().role != RoomRole::Removed &&
        model.rules->wouldIntroduce(submission.signer, submission.author)) {
        model.rules = model.rules->introducing(submission.signer, submission.author);
    }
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
    const RulesRef rules = model.rules;
    if (rules) {
        updateUnderRules(transforms, model, submission, outcome);
    } else {
        Updater(model, submission, transforms, outcome, nullptr).run();
    }
    outcome.changesRules = model.rules != rules;
    outcome.rules = outcome.changesRules ? model.rules : nullptr;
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
