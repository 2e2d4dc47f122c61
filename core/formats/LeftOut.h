// Tells of what a scene has and no export does.
#pragma once

#include "core/formats/Package.h"

namespace diorama {

/// Adds one notice for the hidden objects and the sun, if there are any.
void noticeHiddenAndSun(Package& package, bool keepsSun);

} // namespace diorama
