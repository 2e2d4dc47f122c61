// Whether someone may make a change, by their role and the locks. It judges the Patch and not the Edit, so
// that no kind of Edit slips past.
//
// A node belongs to the nearest locked group at or above it, before the change or after it. A lock also holds
// all that would change how its group looks or where it is: the nodes above the group, but for their names
// and order, and the materials, prefabs and types that are used inside it. Anyone who may edit can still pin
// notes of their own there.
#pragma once

#include "core/edit/Patch.h"
#include "core/edit/history/History.h"
#include "core/edit/rules/RoomRules.h"

#include <QMap>

namespace diorama {

/// Nodes that lie in a locked group in another copy of the room, each with that group.
using Enclosures = QMap<Key, Key>;

/// Whether `checkRights` could refuse this person anything.
bool isRestricted(const RoomRules& rules, const Actor& actor);

Result<> checkRights(const RoomRules& rules, const Actor& actor, const Scene& before, const Scene& after,
                     const Patch& patch, const Enclosures& elsewhere = {});

/// Fails for a watcher, and for someone who has been removed.
Result<> checkIsEditor(const Actor& actor);
Result<> checkIsOwner(const Actor& actor);
/// For undoing, redoing or reverting the step, where people may take back only their own.
Result<> checkIsOwnStep(const RoomRules& rules, const Actor& actor, const Step& step);

/// The nearest locked group at or above the node; `noKey` if there is none.
Key lockAround(const RoomRules& rules, const Scene& scene, Key key);

} // namespace diorama
