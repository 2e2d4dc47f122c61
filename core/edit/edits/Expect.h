// The Edit that changes nothing, and refuses its Batch if what that was worked out from has changed. It is
// for a command that copies or replaces things, and would otherwise drop a change that got in first.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

struct Expect {
    static constexpr std::string_view name = "expect";
    static constexpr Scope scope = Scope::Scene;
    QList<Key> keys;
    /// With none, it is about all values of the nodes and of all under them.
    std::optional<Field> field;
    Digest digest{};

    static Expect asIn(const Scene& stored, const QList<Key>& keys, std::optional<Field> field = {});

    static Expect read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
