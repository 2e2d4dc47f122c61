// What each kind of Edit must say about itself. The compiler checks it for every kind that Edit.h lists.
#pragma once

#include "core/edit/Patch.h"
#include "core/edit/history/Label.h"

#include <concepts>

namespace diorama {

class History;
class Json;
class JsonWriter;
class Transaction;
struct Model;

enum class Scope {
    /// It changes only nodes, so it makes a step and may be part of a Batch.
    Scene,
    /// It acts on the history or the conflicts, and Update.cpp has a function for it.
    Model,
};

struct Refusal {
    QString reason;
    /// All that it acts on has been deleted or overwritten, which a Batch forgives.
    bool isTargetGone = false;
};

/// Empty if the Edit fits.
using Verdict = std::optional<Refusal>;

/// The nodes that an Edit's author means to act on. A window selects the new ones, and checks the locks of
/// the others.
struct Targets {
    QList<NodeRef> made;
    QList<Key> moved;
    /// With all that lies under them.
    QList<Key> deleted;
};

/// An Edit that costs this much or more is not applied on a thread that has to stay responsive.
inline constexpr qsizetype manyNodes = 2000;

template <typename T>
concept AnyEdit = requires(const T& edit, const Json& json, JsonWriter& out, const Patch& patch,
                           const Model& model) {
    // As scripts and the wire spell it.
    { T::name } -> std::convertible_to<std::string_view>;
    { T::scope } -> std::convertible_to<Scope>;
    // Its members as they travel, in a JSON object that also holds its name.
    { T::read(json) } -> std::same_as<T>;
    edit.write(out);
    // What the history calls the step that it made. `labelFor` adds the subject and the count.
    { edit.label(patch) } -> std::same_as<Label>;
    // The most nodes that applying it can touch, or `manyNodes` if that is not known.
    { edit.cost(model) } -> std::same_as<qsizetype>;
};

template <typename T, Scope scope>
inline constexpr bool hasScope = T::scope == scope;

template <typename T>
concept SceneEdit = AnyEdit<T> && hasScope<T, Scope::Scene> &&
    requires(const T& edit, Transaction& transaction, const History& history) {
    // It trusts none of its members, and does no floating-point arithmetic. After a refusal the transaction
    // is dropped.
    { edit.apply(transaction, history) } -> std::same_as<Verdict>;
    { edit.targets() } -> std::same_as<Targets>;
};

template <typename T>
concept ModelEdit = AnyEdit<T> && hasScope<T, Scope::Model>;

} // namespace diorama
