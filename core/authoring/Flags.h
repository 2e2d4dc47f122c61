// Show All and Unlock All.
#pragma once

#include "core/edit/Edit.h"

namespace diorama {

/// For a field that is on or off. It names just the nodes that it changes, which may be none.
Set settingOnAll(const Scene& scene, Field field, bool isOn);

} // namespace diorama
