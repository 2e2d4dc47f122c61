// A place where offline work and the room's disagreed. The room's was kept, and the other is a click away.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

struct Conflict {
    enum class Cause {
        /// Both set the field, to different values.
        BothChanged,
        /// The parent chosen offline is gone, or would make a cycle.
        CannotReparent,
        DeletedInRoom,
        DeletedOffline,
        /// One key names nodes of two kinds.
        DifferentKinds,
    };

    Cause cause;
    /// Null if the room deleted it.
    NodeRef theirs;
    /// Null if it was deleted offline.
    NodeRef mine;
    /// For BothChanged and CannotReparent.
    std::optional<Field> field;

    const Node& node() const { return theirs ? *theirs : *mine; }

    /// `Crate: Position is 2, 1, 0 in the room, and was 0, 1, 0 here`. Plain text.
    QString text() const;
};

/// The one step that settles them all in favour of the offline work.
Edit usingMine(const QList<Conflict>& conflicts);

} // namespace diorama
