// The Edit that gives nodes another parent, or another place among their siblings.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

struct Reparent {
    static constexpr std::string_view name = "reparent";
    static constexpr Scope scope = Scope::Scene;
    struct Move {
        Key key = noKey;
        double order = 0;
        /// Within the new parent. Left out for a node that only changes its order.
        std::optional<Transform> transform;
    };
    Key parent = noKey;
    QList<Move> moves;

    static Reparent read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
