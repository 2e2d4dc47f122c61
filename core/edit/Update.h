// The one way in which a Model changes.
#pragma once

#include "core/edit/Edit.h"
#include "core/edit/Model.h"

namespace diorama {

struct Outcome {
    enum class Effect {
        /// It no longer fits: see `refusal`.
        Refused,
        /// The Model had seen it already, by way of a merge.
        Repeated,
        /// Its premise no longer holds, it lacks an answer, or it has overtaken an earlier Edit of its
        /// author's. Or it is not signed for this room, which has got owners since it was sent.
        /// The Model takes no note of it, and the author's session sends it again. No window or script sees
        /// this.
        Stale,
        /// It fits, and changes nothing.
        Nothing,
        NewStep,
        /// An undo, redo or jump, from `origin` to `target`.
        Travel,
        /// `target` was named.
        Checkpoint,
        /// A Merge brought steps or changes, and needed no step of its own to join them.
        CaughtUp,
    };

    EditId id;
    Person author;
    std::string_view editName;
    Effect effect = Effect::Nothing;
    /// A clause in this instance's language, such as `there is nothing to undo`.
    QString refusal;
    Patch patch;
    StepId origin;
    StepId target;
    /// Of a checkpoint.
    QString title;
    /// Those that a Merge or an Amend has opened.
    QList<Conflict> conflicts;
    /// Set by the session.
    bool isMine = false;
    /// It was refused by the room's rules.
    bool isForbidden = false;
    /// Whether it has changed the rules, and to what.
    bool changesRules = false;
    std::shared_ptr<const RoomRules> rules;
};

/// The same in every build: it reads no clock, does no floating-point arithmetic, and trusts no input.
Outcome update(Model& model, const Submission& submission);

/// The author's trial run, in which it does the arithmetic that `update` will need.
TransformTable::Answers answersFor(Model model, const Submission& submission);

} // namespace diorama
