// Reads COLLADA 1.4 and 1.5, whose files end in `.dae`.
#pragma once

#include "core/formats/PackageBuilder.h"

namespace diorama {

void readDae(PackageBuilder& builder);

} // namespace diorama
