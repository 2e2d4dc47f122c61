// The Edit that gives one field of some nodes a value.
#pragma once

#include "core/edit/EditTraits.h"
#include "core/scene/NodeJson.h"

namespace diorama {

/// Passes over nodes whose kind lacks the field. Setting a field of `environmentKey` makes that node.
struct Set {
    static constexpr std::string_view name = "set";
    static constexpr Scope scope = Scope::Scene;
    QList<Key> keys;
    Field field = Field::Name;
    Value value;
    /// Changes just this entry of a map. `value` is then a map that holds it, or an empty one to remove it.
    std::optional<QString> entry;

    static Set read(const Json& object, Rotations rotations = Rotations::Exact);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
