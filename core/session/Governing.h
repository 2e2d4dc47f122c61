// An owner's commands, for windows and scripts alike. Each gives the Edit to submit, or says why there is
// none.
#pragma once

#include "core/edit/rules/RoomRules.h"
#include "core/session/Session.h"

namespace diorama {

Result<Edit> ruling(const SharedModel& shared, const QList<Ruling>& rulings);

Result<Edit> givingRole(const SharedModel& shared, const PublicKey& person, RoomRole role);
/// Those who are known keep the roles that they have.
Result<Edit> settingNewcomers(const SharedModel& shared, RoomRole role);
Result<Edit> switchingRule(const SharedModel& shared, Ruling::Topic topic, bool isOn);
/// With no holder, only owners can change them.
Result<Edit> lockingGroups(const SharedModel& shared, const QList<Key>& groups, const PublicKey& holder);
Result<Edit> unlockingGroups(const SharedModel& shared, const QList<Key>& groups);
/// A sealed room also moves to a new secret, which all the others that it knows can read.
Result<Edit> removing(Session& session, const PublicKey& person);

/// Where the room is now, for someone who has it at `room`.
RoomAddress addressAfterMoves(RoomAddress room, const RoomRules& rules, const KeyPair& keys);
/// Whether the room has moved on from that link's secret.
bool hasLeftSecret(const RoomAddress& link, const RoomRules& rules);

} // namespace diorama
