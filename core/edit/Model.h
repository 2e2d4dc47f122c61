// All that the members of a room hold in common. A value, cheap to copy.
#pragma once

#include "core/edit/history/History.h"
#include "core/edit/merge/Conflict.h"
#include "core/edit/merge/Lineage.h"
#include "core/edit/merge/Stamps.h"

namespace diorama {

class RoomRules;

/// A conflict that nobody has settled. It is part of the Model, so it reaches the disk together with the
/// merge that caused it, and outlasts any crash.
struct OpenConflict {
    Conflict conflict;
    /// Who is shown it: whoever brought the work that was set aside. If that was another person's work, the
    /// conflict is listed for its author too, under the same id, and either can settle it for both.
    PersonId owner{};
    /// The Edit that caused it, and the Model's revision then. A side that has both and lacks it has settled
    /// it.
    EditId cause;
    RevisionId revision{};
};

struct Model {
    /// Of the history's current step.
    Scene scene;
    History history;
    /// For the scene of the history's head.
    Stamps stamps;
    Seen seen;
    Lineage lineage;
    QList<OpenConflict> conflicts;
    /// It was begun from nothing, for whatever the room holds, and has not been put away as a project since.
    /// So it merges with anything: two people who start in an empty room at once share no past either.
    bool isProvisional = true;
    /// Null in a room of equals. They are outside the history, and in no scene file.
    std::shared_ptr<const RoomRules> rules;

    /// With no history. It is stamped with the scene's digest, so all who start from one file share a past.
    static Model startingFrom(const Scene& scene, HistoryCap cap = {});
    static EditId stampOfFile(Digest scene) { return {PeerId{quint64(scene)}, 1}; }

    /// Whether nothing has ever been put in it.
    bool isBlank() const { return scene.isEmpty() && history.size() == 0; }

    /// Of the scene, the place in the history, the way that led there, and the rules.
    Digest digest() const;

    /// Fails for a step that is not there, or a history that is damaged.
    Result<Scene> sceneAt(StepId step) const;
    QList<Conflict> conflictsOf(PersonId owner) const;

    /// Records a step whose patch the scene already shows.
    void recordApplied(Step step);

    enum class Travel { UndoOrRedo, Jump };
    /// Moves the scene and the history to a step, or to the start.
    Result<Patch> travel(StepId target, Travel kind, EditId cause, const QString& author);

    /// Notes in the lineage that the head has moved.
    void addRevision(EditId cause, const QString& author, RevisionId parent, RevisionId otherParent = {});
};

} // namespace diorama
