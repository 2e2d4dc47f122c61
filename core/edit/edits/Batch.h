// The Edit that joins others into one step.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

struct Edit;

/// One step. A part whose nodes are all gone is passed over; any other refusal refuses the whole.
struct Batch {
    static constexpr std::string_view name = "batch";
    static constexpr Scope scope = Scope::Scene;
    /// Only those whose scope is the scene.
    QList<Edit> edits;
    /// What the history calls it, if not what its parts suggest.
    std::optional<Verb> verb;

    static Batch read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
