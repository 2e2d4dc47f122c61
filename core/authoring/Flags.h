// Hide Others, Show All and Unlock All.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// For a field that is on or off. It names just the nodes that it changes, and is nothing if there are none.
/// Parts go back to what their prefabs say, and no prefab changes unless it is opened.
std::optional<Edit> settingOnAll(const Scene& shown, Field field, bool isOn);

/// Hides all but the nodes, what is under them and what they hang from. Cuts stay, or their openings would
/// close. It is nothing if all else is hidden already.
std::optional<Edit> hidingOthers(const Scene& shown, const QList<Key>& keys);

} // namespace diorama
