// The Edit that answers conflicts.
#pragma once

#include "core/edit/EditTraits.h"
#include "core/edit/merge/Conflict.h"

namespace diorama {

/// Closes open conflicts. In favour of the work that was set aside, that makes a step. A conflict whose
/// version can no longer be had stays open, and if that is so of all, the Edit is refused.
struct Resolve {
    static constexpr std::string_view name = "resolve";
    static constexpr Scope scope = Scope::Model;
    QList<ConflictId> conflicts;
    bool usesMine = false;

    static Resolve keepingTheirs(const QList<Conflict>& conflicts);
    static Resolve usingMine(const QList<Conflict>& conflicts);

    static Resolve read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

} // namespace diorama
