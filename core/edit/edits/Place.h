// The Edit that moves, turns and scales nodes within their parents.
#pragma once

#include "core/edit/EditTraits.h"
#include "core/scene/NodeJson.h"

namespace diorama {

/// Keeps what it does not name, so one person can move a node while another turns it.
struct Placement {
    Key key = noKey;
    std::optional<glm::vec3> position;
    std::optional<glm::quat> rotation;
    std::optional<glm::vec3> scale;

    /// Names just what differs.
    static Placement between(Key key, const Transform& from, const Transform& to);
    Transform appliedTo(Transform transform) const;
};

struct Place {
    static constexpr std::string_view name = "place";
    static constexpr Scope scope = Scope::Scene;
    QList<Placement> placements;

    static Place read(const Json& object, Rotations rotations = Rotations::Exact);
    void write(JsonWriter& out) const;
    Verdict apply(Transaction& transaction, const History& history) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

} // namespace diorama
