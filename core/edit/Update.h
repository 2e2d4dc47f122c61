// The one way in which a Model changes.
#pragma once

#include "core/edit/Conflict.h"
#include "core/edit/Model.h"

namespace diorama {

struct Outcome {
    enum class Effect {
        /// It no longer fits: see `refusal`.
        Refused,
        /// The Model had seen it already, by way of a merge.
        Repeated,
        /// It fits, and changes nothing.
        Nothing,
        NewStep,
        /// An undo, redo or jump, from `origin` to `target`.
        Travel,
        /// `target` was named.
        Checkpoint,
        /// A Merge gave a blank Model the joiner's scene and history.
        Restored,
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
    /// Of a Merge.
    QList<Conflict> conflicts;
    /// Set by the session.
    bool isMine = false;
};

/// The same in every build: it reads no clock, does no floating-point arithmetic, and trusts no input.
Outcome update(Model& model, const Submission& submission);

} // namespace diorama
