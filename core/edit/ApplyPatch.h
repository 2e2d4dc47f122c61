// Lays changes that were made to another version of the scene over this one, value by value.
#pragma once

#include "core/edit/Transaction.h"
#include "core/edit/history/History.h"

#include <functional>

namespace diorama {

/// What to do where a value is no longer the one that the change started from.
enum class LaterWork { Overwrite, Keep };

struct PatchOrigin {
    const History& history;
    /// The scene that the patch was made on, or led to. Without it, the present scene stands in for that, and
    /// the history for nodes that are gone. It is asked for only in a trial run.
    std::function<Scene()> scene;
};

/// It deletes no node that has children which the patch does not know of, and never pairs one version's
/// parent with another's transform: Relocation.h says where such a node goes.
Result<> overlay(Transaction& transaction, const Patch& patch, LaterWork laterWork,
                 const PatchOrigin& origin);

/// Whether the scene has the node as the change left it: under its new parent, or else with all the values
/// that it changed.
bool isInEffect(const Change& change, const Scene& scene);

} // namespace diorama
