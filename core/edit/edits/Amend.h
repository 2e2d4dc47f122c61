// The Edit that carries a Patch, as Reload, Replace and a file that changed on disk need.
#pragma once

#include "core/edit/EditTraits.h"
#include "core/edit/merge/Conflict.h"

namespace diorama {

/// Lays changes that were made to another version of the scene over this one, field by field. It deletes no
/// node that has children which it does not know of.
struct Amend {
    static constexpr std::string_view name = "amend";
    static constexpr Scope scope = Scope::Scene;
    Patch patch;
    Verb verb = Verb::Change;
    /// What the merge that worked out the patch could not decide. They stay open for the author to settle.
    QList<Conflict> conflicts;

    static Amend read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
