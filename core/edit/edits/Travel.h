// The Edits that move through the history or mark a place in it. None makes a step, so their labels are
// empty.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

/// Refused unless the step is the current one, so two people undoing at once take back one step.
struct Undo {
    static constexpr std::string_view name = "undo";
    static constexpr Scope scope = Scope::Model;
    StepId step;

    static Undo read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

/// Refused unless the step follows the current one.
struct Redo {
    static constexpr std::string_view name = "redo";
    static constexpr Scope scope = Scope::Model;
    StepId step;

    static Redo read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

struct Jump {
    static constexpr std::string_view name = "jump";
    static constexpr Scope scope = Scope::Model;
    StepId step;

    static Jump read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

/// Names a step, or with an empty title unnames it. It is no step itself.
struct Checkpoint {
    static constexpr std::string_view name = "checkpoint";
    static constexpr Scope scope = Scope::Model;
    StepId step;
    QString title;

    static Checkpoint read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

Undo undoing(const History& history);
Redo redoing(const History& history);

} // namespace diorama
