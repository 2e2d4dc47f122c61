// A place where two versions of the scene disagreed. The room's was kept, and the other is a click away.
#pragma once

#include "core/edit/Patch.h"
#include "core/edit/history/Label.h"

namespace diorama {

enum class ConflictId : quint64 {};

struct Conflict {
    enum class Cause {
        /// Both set the field or entry, to different values.
        BothChanged,
        /// The parent chosen offline is gone, or would make a cycle.
        CannotReparent,
        /// These two are about a whole subtree, and name its top node.
        DeletedInRoom,
        DeletedOffline,
        /// One key names nodes of two kinds.
        DifferentKinds,
    };

    Cause cause = Cause::BothChanged;
    /// Null if the room deleted it.
    NodeRef theirs;
    /// Null if it was deleted offline.
    NodeRef mine;
    /// For BothChanged and CannotReparent.
    std::optional<Field> field;
    /// For a field that is a map.
    std::optional<QString> entry;
    /// For DeletedInRoom: what brings back the nodes under `mine`.
    Patch below;

    /// These three are set when it enters a Model.
    ConflictId id{};
    /// Who made the change that was kept; empty if that is no longer known.
    QString otherAuthor;
    /// Where `mine` came from: Merge for offline work, or else the verb of the step that brought it. It
    /// is Open for a node that a file lacks, where nobody can tell whether it was deleted or is newer.
    Verb source = Verb::Merge;

    const Node& node() const { return theirs ? *theirs : *mine; }

    /// `Crate: Position is 2, 1, 0 in the room, and was 0, 1, 0 here`. Plain text.
    QString text() const;
};

} // namespace diorama
