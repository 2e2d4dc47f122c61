// The Edits that make new nodes.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

/// Refused whole if a key is taken or a parent is missing.
struct Add {
    static constexpr std::string_view name = "add";
    static constexpr Scope scope = Scope::Scene;
    QList<NodeRef> nodes;

    static Add read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

struct Duplicate {
    static constexpr std::string_view name = "duplicate";
    static constexpr Scope scope = Scope::Scene;
    QList<NodeRef> copies;

    static Duplicate read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
