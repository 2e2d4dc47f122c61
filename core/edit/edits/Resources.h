// The Edits that add and delete materials and prefabs with regard to what others do meanwhile.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

/// Passes over a resource that is there, with all under it. So two people who paste it at once get one.
struct AddResources {
    static constexpr std::string_view name = "addResources";
    static constexpr Scope scope = Scope::Scene;
    /// Parents first.
    QList<NodeRef> nodes;

    static AddResources read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

/// Refused if anything that stays uses one of them.
struct DeleteUnused {
    static constexpr std::string_view name = "deleteUnused";
    static constexpr Scope scope = Scope::Scene;
    QList<Key> keys;

    static DeleteUnused read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
