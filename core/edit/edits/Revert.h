// The Edits that make a new step out of an old one.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

/// A new step that takes back an earlier one, wherever nothing has overwritten it since.
struct Revert {
    static constexpr std::string_view name = "revert";
    static constexpr Scope scope = Scope::Scene;
    StepId step;

    static Revert read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

/// A new step that makes an undone step's changes again, over whatever has happened since.
struct Reapply {
    static constexpr std::string_view name = "reapply";
    static constexpr Scope scope = Scope::Scene;
    StepId step;

    static Reapply read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
