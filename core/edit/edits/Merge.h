// The Edit that brings work done offline into the room.
#pragma once

#include "core/base/Ids.h"
#include "core/edit/EditTraits.h"

#include <memory>

namespace diorama {

struct Offer;

/// Work done apart from the session: see MakeOffer.h.
struct Merge {
    static constexpr std::string_view name = "merge";
    static constexpr Scope scope = Scope::Model;
    std::shared_ptr<const Offer> offer;
    /// In place of an offer, for a room that is blank.
    std::shared_ptr<const Model> whole;
    /// Of the rulings by which the newcomer has judged its work. If the room has others, it is stale.
    Digest rulings{};

    static Merge read(const Json& object);
    void write(JsonWriter& out) const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
};

} // namespace diorama
