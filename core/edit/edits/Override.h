// The Edit that changes what one instance says about its parts.
#pragma once

#include "core/edit/EditTraits.h"
#include "core/scene/Overrides.h"

namespace diorama {

/// If the instance was unpacked while this was on its way, it changes the nodes that the parts have become.
/// So it does for a part that was taken out, which is removed while a stored copy has its key. Any overrides
/// that the instance still has for such a part go to the copy too, also if this sets and clears none.
struct Override {
    static constexpr std::string_view name = "override";
    static constexpr Scope scope = Scope::Scene;
    Key instance = noKey;
    QList<PartOverride> set;
    /// These are taken away, unless someone has given them another value meanwhile.
    QList<PartOverride> cleared;

    static Override read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
