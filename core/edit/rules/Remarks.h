// Who may write what in notes, in a room with owners. A *remark* is a note's own words, or a reply.
#pragma once

#include "core/edit/Model.h"
#include "core/edit/rules/RoomRules.h"

namespace diorama {

/// Whether it only adds, changes or deletes that person's own note, or their own replies.
bool isOwnRemark(const Change& change, const Person& person);

/// Whether `checkRemarks` has anything to look at.
bool concernsRemarks(const Patch& patch);

/// For a new step that does not just restore earlier values. A new remark bears its writer's name, unless it
/// is a copy of one that the room has or had. Nobody changes who wrote one or when, and only its writer
/// changes its words. An owner may delete it too, and a note goes with what it is pinned to.
///
/// A file or the clipboard may bring remarks by people whom the room does not know, and an owner's by anyone.
Result<> checkRemarks(const RoomRules& rules, const Actor& actor, const Scene& before, const History& history,
                      const Patch& patch, Verb verb);

} // namespace diorama
