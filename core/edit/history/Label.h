// What a step did, stored as an id and arguments so that each reader sees it in their own language.
#pragma once

#include "core/edit/EditId.h"
#include "core/scene/Field.h"

#include <string_view>

namespace diorama {

/// Journals store these numbers, so a new verb goes at the end.
enum class Verb : quint8 {
    Change,
    Add,
    Duplicate,
    Delete,
    Move,
    Rotate,
    Scale,
    Place,
    Set,
    Rename,
    Reparent,
    Reorder,
    Open,
    Merge,
    Revert,
    UseMine,
    TakeFileChanges,
    Cut,
    Paste,
    Group,
    Ungroup,
    Align,
    Distribute,
    Array,
    Mirror,
    Drop,
    Hide,
    Show,
    Lock,
    Unlock,
    Import,
    Reload,
    Replace,
    Reapply,
    MakePrefab,
    Unpack,
    MakeUnique,
    Override,
    RevertOverride,
    ApplyOverride,
    LinkCopies,
    Update,
    Sculpt,
    Paint,
    Scatter,
    Settle,
    Resize,
    RevertAll,
    /// What was done apart from the room's rules is taken back.
    Overrule,
};

inline constexpr Verb lastVerb = Verb::Overrule;

struct Label {
    Verb verb = Verb::Change;
    /// The node's name if there is just one; for Open, the file's, and for RevertAll, the person's.
    QString subject;
    /// Stands in for an empty name.
    Kind kind = Kind::Group;
    /// The nodes that were acted on, not counting those that only came along with a parent.
    qsizetype count = 0;
    /// For Set.
    Field field = Field::Name;
    /// The step that a Revert took back, or that a Reapply made again.
    StepId reverted;

    /// `Move Crate`, `Delete 3 objects`. Plain text, with users' names in it.
    QString text() const;
};

std::string_view nameOf(Verb verb);
std::optional<Verb> verbNamed(std::string_view name);

} // namespace diorama
