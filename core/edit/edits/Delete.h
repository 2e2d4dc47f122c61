// The Edit that deletes nodes.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

/// Takes all that lies under them too.
struct Delete {
    static constexpr std::string_view name = "delete";
    static constexpr Scope scope = Scope::Scene;
    QList<Key> keys;

    static Delete read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
