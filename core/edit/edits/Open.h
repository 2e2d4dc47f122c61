// The Edit that brings a scene from a file into the room.
#pragma once

#include "core/edit/EditTraits.h"

namespace diorama {

/// Replaces the scene.
struct Open {
    static constexpr std::string_view name = "open";
    static constexpr Scope scope = Scope::Scene;
    Scene scene;
    QString fileName;
    /// For seeding a room without ever replacing what it has.
    bool onlyIfEmpty = false;

    static Open read(const Json& object);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
