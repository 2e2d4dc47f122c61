// Every way to change the Model. An Edit carries finished numbers, worked out by its author (see
// core/authoring), and may have gone stale by the time that it applies.
//
// To add one, write it in edits/ and list it here. EditTraits.h says what it must provide.
#pragma once

#include "core/edit/edits/Add.h"
#include "core/edit/edits/Amend.h"
#include "core/edit/edits/Batch.h"
#include "core/edit/edits/Delete.h"
#include "core/edit/edits/Expect.h"
#include "core/edit/edits/Merge.h"
#include "core/edit/edits/Open.h"
#include "core/edit/edits/Override.h"
#include "core/edit/edits/Owning.h"
#include "core/edit/edits/Pack.h"
#include "core/edit/edits/Place.h"
#include "core/edit/edits/Reparent.h"
#include "core/edit/edits/Resolve.h"
#include "core/edit/edits/Resources.h"
#include "core/edit/edits/Revert.h"
#include "core/edit/edits/Set.h"
#include "core/edit/edits/Travel.h"
#include "core/edit/merge/TransformTable.h"

#include <variant>

namespace diorama {

using EditVariant = std::variant<Add, Duplicate, Delete, Place, Set, Reparent, Batch, Open, Amend, Revert,
                                 Reapply, Resolve, Undo, Redo, Jump, Checkpoint, Merge, Override, Pack,
                                 Unpack, AddResources, DeleteUnused, Expect, Rule, JoinRules, RevertAll>;

struct Edit : EditVariant {
    using EditVariant::EditVariant;

    const EditVariant& variant() const { return *this; }

    /// These ask the Edit that it holds: see EditTraits.h.
    std::string_view name() const;
    Label label(const Patch& patch) const;
    qsizetype cost(const Model& model) const;
    Targets targets() const;
};

/// An Edit on its way to the Model.
struct Submission {
    EditId id;
    Person author;
    Edit edit;
    /// What its numbers were worked out from: see Premise.h. Zero if they depend on nothing.
    Digest premise{};
    /// The nodes behind the premise, as the author saw them. They stay on the author's machine.
    QList<NodeRef> basis;
    /// The number of the author's Edit that must apply first, if one was still on its way.
    quint64 follows = 0;
    /// The transforms that its author has worked out for it: see merge/TransformTable.h.
    TransformTable::Answers answers;
    /// When its author made it.
    WallTime time{};
    /// Its author's key. For an Edit that has come from the room, it is null unless the signature held.
    PublicKey signer;
    /// The rules as its author knew them. They stay on the author's machine.
    std::shared_ptr<const RoomRules> madeUnder;
};

} // namespace diorama
