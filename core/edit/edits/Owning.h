// The Edits of a room with owners. rules/ApplyRules.cpp applies them.
#pragma once

#include "core/edit/EditTraits.h"
#include "core/edit/rules/Ruling.h"

#include <memory>

namespace diorama {

class RoomRules;
struct OtherSide;

/// An owner's decisions, which count together or not at all. With none, it only makes its author known.
struct Rule {
    static constexpr std::string_view name = "rule";
    static constexpr Scope scope = Scope::Model;

    QByteArray roomId;
    QList<Ruling> rulings;

    static Rule read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

/// The rules that a newcomer brings, ahead of its work: see rules/Reunion.h.
struct JoinRules {
    static constexpr std::string_view name = "joinRules";
    static constexpr Scope scope = Scope::Model;

    /// Null if the room was one of equals before someone claimed it.
    std::shared_ptr<const RoomRules> rules;
    /// The newcomer's. Never null.
    std::shared_ptr<const OtherSide> side;

    static JoinRules read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

/// An owner's one step that takes back all that a person has done, undos too: see rules/TakeBack.h.
struct RevertAll {
    static constexpr std::string_view name = "revertAll";
    static constexpr Scope scope = Scope::Model;

    PersonId of{};
    /// This step stays. Null for the start.
    StepId since;

    static RevertAll read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

} // namespace diorama
