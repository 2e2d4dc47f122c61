// All that the members of a room hold in common. A value, cheap to copy.
#pragma once

#include "core/edit/History.h"
#include "core/edit/Stamps.h"

namespace diorama {

struct Model {
    Scene scene;
    History history;
    Stamps stamps;
    Seen seen;

    /// With no history. It is stamped with the scene's digest, so all who start from one file share a past.
    static Model startingFrom(const Scene& scene);

    /// Whether nothing has ever been put in it.
    bool isBlank() const { return scene.isEmpty() && history.size() == 0; }

    /// Of the scene and of the place in the history.
    Digest digest() const;

    /// Records a step whose patch the scene already shows.
    void recordApplied(Step step);
    /// Moves the scene and the history to a step, or to the start.
    Result<Patch> travel(StepId target, EditId cause);
};

} // namespace diorama
