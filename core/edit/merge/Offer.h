// A newcomer's Model, less all that the room already had when the newcomer was welcomed.
#pragma once

#include "core/edit/Model.h"
#include "core/edit/merge/TransformTable.h"

namespace diorama {

struct Offer {
    /// A scene, as a step that the room has or is offered, and the way on from there.
    struct Anchor {
        StepId step;
        /// What the newcomer took that step's scene to be. If the room finds otherwise, the offer is stale.
        Digest scene{};
    };

    struct OfferedStep {
        History::Entry entry;
        Digest parentScene{};
    };

    /// What the newcomer has noted on a step that the room has too.
    struct Annotation {
        StepId step;
        StepId redo;
        QList<Naming> namings;
        std::optional<QString> undoneBy;
    };

    /// The room began with a file that was saved from the newcomer's history, which therefore goes in front.
    /// That needs a history which the offer holds by itself. If someone has brought the room some of its
    /// steps already, they stay where they are and the rest follow them.
    struct EarlierStart {
        Digest scene{};
        /// The offered step that the file was saved from.
        StepId savedFrom;
    };

    Seen seen;
    /// Two projects that someone has asked to combine. Nothing of the newcomer's counts as seen by the room.
    bool isUnrelated = false;
    bool isProvisional = false;
    std::optional<EarlierStart> earlierStart;
    QList<OfferedStep> steps;
    QList<Annotation> annotations;
    QList<Revision> revisions;
    RevisionId tip{};

    /// The scene of the newcomer's head is that of this step, with the bridge applied.
    Anchor head;
    Patch headBridge;
    History::Position position;

    /// Of the nodes that have a stamp which the room had not seen, or that an offered revision made.
    Stamps stamps;
    QList<OpenConflict> conflicts;
    TransformTable::Answers answers;
};

} // namespace diorama
