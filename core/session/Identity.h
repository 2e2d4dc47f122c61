// What this machine's user is known by, across windows and days. It lies in the data folder, and is made when
// it is first asked for. If it cannot be stored there, it lasts only for the session.
#pragma once

#include "core/base/Ids.h"
#include "core/edit/rules/Signing.h"

namespace diorama {

PersonId storedPersonId();
KeyPair storedKeys();

} // namespace diorama
