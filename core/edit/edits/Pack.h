// The Edits that turn a group into an instance of a new prefab, and an instance back into a group. Each works
// on the scene as it finds it, so nothing that someone did just before is left behind.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

/// The group keeps its key, and its children, but for notes, become the definition's.
struct Pack {
    static constexpr std::string_view name = "pack";
    static constexpr Scope scope = Scope::Scene;
    Key group = noKey;
    /// The definition's own node.
    NodeRef prefab;

    /// With the definition where the group is in the world, which its author works out.
    Pack framedIn(const Scene& stored) const;

    static Pack read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

/// The parts become nodes, and keep their keys. Instances that are nested in the prefab stay instances.
struct Unpack {
    static constexpr std::string_view name = "unpack";
    static constexpr Scope scope = Scope::Scene;
    QList<Key> instances;

    static Unpack read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
